"""Ways to reach a position."""

from functools import cache
from random import Random

from bot.engine.base import Setup
from bot.engine.deck import without
from bot.games.five211.game import FIVE211
from bot.games.five211.rules.cards import DECK
from bot.games.five211.rules.state import PUT_AWAY


def dealt(players, cards, at_limit=False):
    """A game whose hands, and then the top of whose stock, are these cards."""
    stack = tuple(cards.split())
    put_away = without(DECK, *stack)[: PUT_AWAY[players]]
    return FIVE211.start(Setup(players, {"bust_at_limit": at_limit}, "test", put_away + stack))


def play_round(rows, at_limit=False, turns=3):
    """Each seat is dealt its row, and shows it from the left. Returns the state and the last event."""
    rows = [row.split() for row in rows]
    spare = iter(without(DECK, *(card for row in rows for card in row))[::-1])
    hands = [card for row in rows for card in (*row, *(next(spare) for _ in range(5 - len(row))))]
    state, event = dealt(len(rows), " ".join(hands), at_limit), None
    for turn in (slice(0, 2), slice(2, 3), slice(3, 4))[:turns]:
        for seat, row in enumerate(rows, 1):
            state, event = FIVE211.play(state, seat, FIVE211.read(f"pick {' '.join(row[turn])}"))
    return state, event


@cache
def whole_game(players, seed=0):
    """Every state of a random game; odd seeds have the house rule."""
    rng = Random(seed)
    states = [FIVE211.start(Setup(players, {"bust_at_limit": seed % 2 == 1}, str(seed)))]
    while waiting := FIVE211.waiting(states[-1]):
        seat = rng.choice(waiting)
        states.append(FIVE211.play(states[-1], seat, rng.choice(FIVE211.moves(FIVE211.view(states[-1], seat))))[0])
    return states

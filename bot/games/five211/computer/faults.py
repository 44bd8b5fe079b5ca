"""What kind of mistake a pick is."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, combinations_with_replacement

from bot.engine.computer import WIN_PASSED_UP, Fault
from bot.engine.deck import Cards
from bot.games.five211.rules.cards import DECK, colour_of, is_kododo
from bot.games.five211.rules.rules import moves, own_index, this_round
from bot.games.five211.rules.scoring import tally
from bot.games.five211.rules.state import PICKS, Pick
from bot.games.five211.rules.view import View

COLOUR_CROWDED = Fault("colour crowded")


def fault(view: View, pick: Pick, best: Pick) -> Fault | None:
    if (sure := sure_wins(view)) and pick not in sure:
        return WIN_PASSED_UP
    return COLOUR_CROWDED if _crowded(view, pick) - _crowded(view, best) else None


@lru_cache(maxsize=8)
def sure_wins(view: View) -> tuple[Pick, ...]:
    """Returns the picks of the game's last turn that win it outright, whatever the rivals hold."""
    if (view.round, view.turn) != (view.rounds, len(PICKS)):
        return ()
    return tuple(pick for pick in moves(view) if is_sure_to_win(view, pick))


def is_sure_to_win(view: View, pick: Pick) -> bool:
    """It must be the game's last turn."""
    return all(_wins(view, pick, cards) for cards in _rival_picks(view))


def _rival_picks(view: View) -> Iterator[Cards]:
    """Which cards score depends on colours and Kododos alone, so the highest unseen card stands for all of its kind."""
    shown = (row for table in (*view.finished, view.table) for row in table.shown)
    unseen = list((Counter(DECK) - Counter(chain(view.hand, *shown))).elements())
    highest = {(colour_of(card), is_kododo(card)): card for card in unseen}
    copies = Counter(highest[colour_of(card), is_kododo(card)] for card in unseen)
    for cards in combinations_with_replacement(copies, view.players - 1):
        if all(cards.count(card) <= copies[card] for card in cards):
            yield cards


def _wins(view: View, pick: Pick, rival_cards: Cards) -> bool:
    """The rival who stands best is given the best of the rivals' cards."""
    own = own_index(view)
    last = (*rival_cards[:own], *pick.cards, *rival_cards[own:])
    points = tally(tuple((*row, card) for row, card in zip(this_round(view), last, strict=True)), view.limits).points
    totals = [score + sum(row[:-1]) for score, row in zip(view.scores, points, strict=True)]
    gains = [row[-1] for row in points]
    return totals.pop(own) + gains.pop(own) > max(totals) + max(gains)


def _crowded(view: View, pick: Pick) -> set[str]:
    """The pick's colours that are then bust, or would be by one more from each rival, or one in each turn left."""
    counts = Counter(map(colour_of, chain(pick.cards, *this_round(view))))
    to_come = max(view.players - 1, len(PICKS) - view.turn + 1)
    return {colour for colour in map(colour_of, pick.cards) if counts[colour] + to_come > view.limits.most}

"""Players who follow the hints, except for one bad habit each."""

from bot.engine.cards import JOKER
from bot.games.five211.rules.cards import colour_of
from bot.games.five211.rules.rules import this_round
from bot.games.rummy.computer import search
from bot.games.rummy.rules.moves import DRAW, TAKE, Add, Discard, Lay, Swap
from bot.games.rummy.rules.plans import last_discard
from bot.games.rummy.rules.turn import after_taking
from bot.games.sequence.computer.reasons import Stops, Wins
from bot.games.sequence.rules.board import JACKS
from bot.games.sequence.rules.moves import PlayCard


def hinted(game, view, rng):
    return game.computer.choose(view, "hard", rng)


def best_of(game, view, is_allowed):
    """The judge's best among the allowed moves, or its best of all if none is allowed."""
    judgement = game.computer.judge(view)
    if is_allowed(judgement.best):
        return judgement.best
    return min(filter(is_allowed, judgement.losses), key=judgement.losses.get, default=judgement.best)


def never_wins(game, view, rng):
    return best_of(game, view, lambda move: game.computer.reason(view, move) != Wins())


def never_blocks(game, view, rng):
    return best_of(game, view, lambda move: not isinstance(game.computer.reason(view, move), Stops))


def wastes_jacks(game, view, rng):
    return best_of(game, view, lambda move: not isinstance(move, PlayCard) or move.card in JACKS)


def best_discard(view):
    cards = [card for card in dict.fromkeys(view.hand) if card != JOKER]
    return last_discard(view) or Discard((next(iter(search._discards(view, cards, cards))),))


def never_opens(game, view, rng):
    move = hinted(game, view, rng)
    if move == TAKE and after_taking(view).took_to_open:
        return DRAW
    return best_discard(view) if isinstance(move, Lay) else move


def never_swaps(game, view, rng):
    move = hinted(game, view, rng)
    return best_discard(view) if isinstance(move, Swap) else move


def throws_jokers(game, view, rng):
    move = hinted(game, view, rng)
    covers = isinstance(move, Discard) and JOKER in view.hand and JOKER not in move.cards
    return Discard((JOKER, *move.cards)) if covers else move


def adds_jokers_at_once(game, view, rng):
    move = hinted(game, view, rng)
    adds = (each for each in game.moves(view) if isinstance(each, Add) and each.card == JOKER)
    return next(adds, move) if isinstance(move, Discard) and len(move.cards) < len(view.hand) else move


def always_busts(game, view, rng):
    """Piles on to the most numerous colour, once that would leave it room for one more card at most."""

    def height(pick):
        colours = [colour_of(card) for row in (pick.cards, *this_round(view)) for card in row]
        return max(colours.count(colour_of(card)) for card in pick.cards)

    highest = max(map(height, game.moves(view)))
    return best_of(game, view, lambda pick: highest < view.limits.most - 1 or height(pick) == highest)

"""The normal player: it weighs each pick by how it shifts the odds of its own points and of its rivals'."""

from operator import mul
from random import Random

from bot.engine.deck import Cards, without
from bot.games.five211.computer.odds import VALUE, Odds, counts_of, odds_for, stakes_of, unpack
from bot.games.five211.rules.rules import moves, own_index, this_round
from bot.games.five211.rules.state import PICKS, Pick
from bot.games.five211.rules.view import View

THRIFT = 0.22
"""This is what each point of a card would have been worth in a later round."""
FOLLOW_UP = 0.25
"""This is how much the cards still in hand count as a stake in this round."""


def worth(odds: Odds, counts: int, own: int, rivals: int, cards: Cards, thrift: float) -> float:
    """Returns the points that a seat expects to gain on the average rival after adding these cards to its stakes."""
    chances = odds.chances(counts + counts_of(cards))
    ours = sum(map(mul, chances, unpack(own + stakes_of(cards))))
    theirs = sum(map(mul, chances, unpack(rivals))) / (odds.players - 1)
    return float(ours - theirs - thrift * sum(map(VALUE.__getitem__, cards)))


def thrift_in(view: View) -> float:
    return THRIFT if view.round < view.rounds else 0


def normal(view: View, rng: Random) -> Pick:
    odds, rows = odds_for(view.players, view.limits), this_round(view)
    counts, stakes = sum(map(counts_of, rows)), [stakes_of(row) for row in rows]
    own = stakes.pop(own_index(view))

    def merit(pick: Pick) -> tuple[float, float]:
        kept = without(view.hand, *pick.cards) if view.turn < len(PICKS) else ()
        follow_up = sum(map(mul, odds.chances(counts + counts_of(pick.cards)), unpack(stakes_of(kept))))
        return worth(odds, counts, own, sum(stakes), pick.cards, thrift_in(view)) + FOLLOW_UP * follow_up, rng.random()

    return max(moves(view), key=merit)

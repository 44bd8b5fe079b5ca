"""Players that look no further than the cards on the table."""

from collections import Counter
from random import Random

from bot.games.five211.rules.cards import colour_of, value_of
from bot.games.five211.rules.rules import moves, own_index, this_round
from bot.games.five211.rules.state import Pick
from bot.games.five211.rules.view import View

WHIM = 6
"""This is the points by which the easy player misjudges a pick, so that a newcomer can beat it."""


def easy(view: View, rng: Random) -> Pick:
    """Piles up points in one colour that has room, whether or not anyone else is playing it, and judges roughly."""
    table, own = _colour_counts(view), this_round(view)[own_index(view)]

    def merit(pick: Pick) -> float:
        counts = table + Counter(map(colour_of, pick.cards))
        piles = [
            sum(value_of(card) for card in own + pick.cards if colour_of(card) == colour)
            for colour in map(colour_of, pick.cards)
            if counts[colour] <= view.limits.most
        ]
        return max(piles, default=0) + rng.uniform(0, WHIM)

    return max(moves(view), key=merit)


def greedy(view: View, rng: Random) -> Pick:
    """High cards of the leading colour that has room."""
    table = _colour_counts(view)

    def merit(pick: Pick) -> tuple[int, int, float]:
        counts = table + Counter(map(colour_of, pick.cards))
        lead = sum(counts[colour] for colour in map(colour_of, pick.cards) if counts[colour] <= view.limits.most)
        return lead, sum(map(value_of, pick.cards)), rng.random()

    return max(moves(view), key=merit)


def _colour_counts(view: View) -> Counter[str]:
    return Counter(colour_of(card) for row in this_round(view) for card in row)

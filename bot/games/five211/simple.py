"""Players that look no further than the cards on the table."""

from collections import Counter
from random import Random

from bot.games.five211.cards import colour_of, value_of
from bot.games.five211.rules import moves, this_round
from bot.games.five211.state import Pick
from bot.games.five211.view import View


def greedy(view: View, rng: Random) -> Pick:
    """High cards of the leading colour that has room."""
    table = Counter(colour_of(card) for row in this_round(view) for card in row)

    def merit(pick: Pick) -> tuple[int, int, float]:
        counts = table + Counter(map(colour_of, pick.cards))
        lead = sum(counts[colour] for colour in map(colour_of, pick.cards) if counts[colour] <= view.limits.most)
        return lead, sum(map(value_of, pick.cards)), rng.random()

    return max(moves(view), key=merit)

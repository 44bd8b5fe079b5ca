"""How likely each colour, or the Kododos, is to score, judged from the counts alone.

For speed, counts and stakes are each one integer with a byte a lane: the five colours, then the Kododos.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import comb

from bot.games.five211.rules.cards import COLOURS, DECK, colour_of, is_kododo, value_of
from bot.games.five211.rules.scoring import top_colour
from bot.games.five211.rules.state import ROUND_CARDS
from bot.games.five211.rules.view import Limits

KODODO_LANE = len(COLOURS)

LANE = {card: COLOURS.index(colour_of(card)) for card in DECK}
VALUE = {card: value_of(card) for card in DECK}
STEP = {card: (1 << 8 * LANE[card]) + (is_kododo(card) << 8 * KODODO_LANE) for card in DECK}
"""This is what a card adds to the counts."""
STAKE = {card: STEP[card] * VALUE[card] for card in DECK}
"""This is what a card gains, by the lane that scores."""

PULL = 0.6
"""This is how much each card of a colour with room draws the next card to it, where any colour has a pull of 1."""
KODODO_RATE = 0.2

Chances = tuple[float, ...]
"""This has a chance for each lane."""


def counts_of(cards: Iterable[str]) -> int:
    return sum(map(STEP.__getitem__, cards))


def stakes_of(cards: Iterable[str]) -> int:
    return sum(map(STAKE.__getitem__, cards))


def unpack(packed: int) -> bytes:
    return packed.to_bytes(KODODO_LANE + 1, "little")


class Odds:
    """The odds at one size of table, remembered as they are worked out."""

    def __init__(self, players: int, limits: Limits) -> None:
        self.players = players
        self.limits = limits
        self._cards = players * ROUND_CARDS
        self.chances = lru_cache(maxsize=20_000)(self._chances)
        self._ranked_chances = cache(self._work_out)

    def _chances(self, counts: int) -> Chances:
        *colours, kododos = unpack(counts)
        exact = self.kododo_chance(sum(colours), kododos)
        return (*(chance * (1 - exact) for chance in self.colour_chances(colours)), exact)

    def kododo_chance(self, shown: int, kododos: int) -> float:
        """Returns the chance that the round ends with exactly the number of Kododos that scores."""
        to_come, missing = self._cards - shown, self.limits.kododos - kododos
        if not 0 <= missing <= to_come:
            return 0
        return comb(to_come, missing) * KODODO_RATE**missing * (1 - KODODO_RATE) ** (to_come - missing)

    def colour_chances(self, colours: list[int]) -> list[float]:
        """Colours differ only in their counts, so each set of counts is worked out once, in rising order."""
        ranked = tuple(sorted(colours))
        chances = self._ranked_chances(ranked)
        return [chances[ranked.index(cards)] for cards in colours]

    def _work_out(self, colours: tuple[int, ...]) -> Chances:
        if sum(colours) == self._cards:
            top = top_colour(colours, self.limits.most)
            return tuple(float(lane == top) for lane in range(len(colours)))
        pulls = [1 + PULL * cards if cards < self.limits.most else 1 for cards in colours]
        chances = [0.0] * len(colours)
        for lane, pull in enumerate(pulls):
            grown = [cards + (each == lane) for each, cards in enumerate(colours)]
            chances = [had + pull * more for had, more in zip(chances, self.colour_chances(grown), strict=True)]
        return tuple(chance / sum(pulls) for chance in chances)


@cache
def odds_for(players: int, limits: Limits) -> Odds:
    return Odds(players, limits)

"""Many rounds at once, as arrays: how they stand, and what they will score.

A card is its place in `KINDS`. Stakes have the lanes of `odds`: the five colours, then the Kododos.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np

from bot.engine.model import Floats, Ints
from bot.games.five211.computer import odds
from bot.games.five211.rules.cards import COLOURS, DECK, is_kododo
from bot.games.five211.rules.state import ROUND_CARDS
from bot.games.five211.rules.view import Limits

KINDS = tuple(dict.fromkeys(DECK))
COLOUR = np.array([odds.LANE[card] for card in KINDS])
VALUE = np.array([odds.VALUE[card] for card in KINDS], np.float32)
KODODO = np.array([int(is_kododo(card)) for card in KINDS])
STAKE = np.array([list(odds.unpack(odds.STAKE[card])) for card in KINDS], np.float32)
FREQUENCY = np.array([DECK.count(card) / len(DECK) for card in KINDS], np.float32)

_NUMBER = {card: number for number, card in enumerate(KINDS)}


@cache
def options(held: int, size: int) -> Ints:
    """Returns each way to pick so many places of a hand, followed by the places that it keeps.

    The first picks the first.
    """
    return np.array([[*each, *sorted(set(range(held)) - set(each))] for each in combinations(range(held), size)])


def numbered(cards: Iterable[str]) -> list[int]:
    return [_NUMBER[card] for card in cards]


def stakes_in(cards: Ints) -> Floats:
    """Returns the summed stakes of the cards along the last axis."""
    if not cards.shape[-1]:
        return np.zeros((*cards.shape[:-1], STAKE.shape[1]), np.float32)
    total: Floats = STAKE.take(cards[..., 0], axis=0)
    for place in range(1, cards.shape[-1]):
        total += STAKE.take(cards[..., place], axis=0)
    return total


@dataclass(frozen=True, slots=True)
class Counts:
    colours: Ints
    """This is the number that `Tables` gives to these five counts."""
    kododos: Ints

    def __getitem__(self, rows: Ints | tuple[slice, None]) -> "Counts":
        return Counts(self.colours[rows], self.kododos[rows])


class Tables:
    """This holds `Odds` as arrays, for every set of counts at one size of table."""

    def __init__(self, players: int, limits: Limits) -> None:
        known, cards, lanes = odds.Odds(players, limits), players * ROUND_CARDS, range(len(COLOURS))
        # Every set of five counts is listed as the gaps between five rising numbers, up to the round's cards.
        counts = np.diff(np.array(list(combinations_with_replacement(range(cards + 1), len(lanes)))), prepend=0)
        digits = (cards + 1) ** np.arange(len(lanes))[::-1]
        keys = counts @ digits
        self._next = np.searchsorted(keys, keys[:, None] + digits).ravel()
        self._shown = counts.sum(1)
        self._chances = np.array([[*known.colour_chances(each), 0] for each in counts.tolist()], np.float32)
        self._exact = np.array(
            [[known.kododo_chance(shown, kododos) for kododos in range(cards + 1)] for shown in range(cards + 1)],
            np.float32,
        )
        self._lead = np.where(counts <= limits.most, counts, 0).astype(np.float32).ravel()

    def added(self, counts: Counts, cards: Ints) -> Counts:
        """Returns the counts after adding the cards along the last axis."""
        colours, kododos = counts.colours, counts.kododos
        for place in range(cards.shape[-1]):
            colours = self._next.take(colours * len(COLOURS) + COLOUR.take(cards[..., place]))
            kododos = kododos + KODODO.take(cards[..., place])
        return Counts(colours, kododos)

    def chances(self, counts: Counts) -> Floats:
        """Returns the chance that each lane will score, along a new last axis."""
        exact = self._kododos_score(counts)
        chances: Floats = self._chances.take(counts.colours, axis=0) * (1 - exact)[..., None]
        chances[..., -1] = exact
        return chances

    def expected(self, counts: Counts, stakes: Floats) -> Floats:
        """Returns the points that stakes will bring; for a finished round, exactly."""
        in_colours = np.einsum("...c,...c->...", self._chances.take(counts.colours, axis=0), stakes)
        points: Floats = in_colours + self._kododos_score(counts) * (stakes[..., -1] - in_colours)
        return points

    def _kododos_score(self, counts: Counts) -> Floats:
        chance: Floats = self._exact.take(self._shown.take(counts.colours) * len(self._exact) + counts.kododos)
        return chance

    def with_room(self, colours: Ints, cards: Ints) -> Floats:
        """Returns how many cards of each card's colour are shown, or 0 if it is bust."""
        shown: Floats = self._lead.take(colours * len(COLOURS) + COLOUR.take(cards))
        return shown


def edges(stakes: Floats) -> Floats:
    """Returns each seat's stakes less those of its average rival. Seats are the first axis."""
    edge: Floats = stakes - (stakes.sum(0) - stakes) / (len(stakes) - 1)
    return edge


@cache
def tables_for(players: int, limits: Limits) -> Tables:
    return Tables(players, limits)

"""Ways in which a seat may play, each as a blend of three ways to rate a pick."""

from dataclasses import dataclass

import numpy as np

from bot.engine.model import Floats, Ints
from bot.games.five211.computer.normal import FOLLOW_UP, THRIFT
from bot.games.five211.computer.rounds import COLOUR, STAKE, VALUE, Counts, Tables, options, stakes_in
from bot.games.five211.rules.state import PICKS

RECKONER, FOLLOWER, LOOSE, PILER, BLIND = range(5)
BLENDS = np.array([[200, 0, 0], [0, 200, 0], [1.6, 0.15, 0.1], [0, 0, 0.6], [0, 0, 0]], np.float32)
"""This has, for each style, the log odds that a point of `reckoning`, of `following` and of `piling` adds to a pick."""
USUAL = np.array([0.3, 0.15, 0.35, 0.15, 0.05], np.float32)
"""This is how likely each style is taken to be, before any pick."""


@dataclass(frozen=True, slots=True)
class Choices:
    """A row for each hand that is to pick."""

    tables: Tables
    turn: int
    final: bool
    """Whether this is the game's last round."""
    counts: Counts
    stakes: Floats
    edge: Floats
    """This is the seat's stakes less those of its average rival."""
    hands: Ints

    def __getitem__(self, rows: Ints) -> "Choices":
        stakes, edge, hands = self.stakes.take(rows, 0), self.edge.take(rows, 0), self.hands.take(rows, 0)
        return Choices(self.tables, self.turn, self.final, self.counts[rows], stakes, edge, hands)

    @property
    def options(self) -> Ints:
        return options(self.hands.shape[1], PICKS[self.turn - 1])

    def tried(self) -> tuple[Ints, Counts]:
        """Returns the cards of each option, and the counts with them."""
        picks = self.hands[:, self.options[:, : PICKS[self.turn - 1]]]
        return picks, self.tables.added(self.counts[:, None], picks)


def reckoning(choices: Choices, picks: Ints, counts: Counts) -> Floats:
    """Rate picks by their expected points, as `normal` does."""
    follow_up, thrift = FOLLOW_UP * (choices.turn < len(PICKS)), 0 if choices.final else THRIFT
    stakes = (choices.edge + follow_up * stakes_in(choices.hands))[:, None] + (1 - follow_up) * stakes_in(picks)
    merits: Floats = choices.tables.expected(counts, stakes) - thrift * _joined(np.add, VALUE.take(picks))
    return merits


def following(choices: Choices, picks: Ints, counts: Counts) -> Floats:
    """High cards of the leading colour that has room."""
    leads = choices.tables.with_room(counts.colours[..., None], picks)
    return _joined(np.add, leads + VALUE.take(picks) / np.float32(16))


def piling(choices: Choices, picks: Ints, counts: Counts) -> Floats:
    """The seat's points in one colour that has room, whatever the others play."""
    lanes, values = COLOUR.take(picks), VALUE.take(picks)
    piles = choices.stakes.take(np.arange(len(picks))[:, None, None] * STAKE.shape[1] + lanes) + values
    if picks.shape[-1] > 1:
        piles += values[..., ::-1] * (lanes == lanes[..., ::-1])
    return _joined(np.maximum, piles * (choices.tables.with_room(counts.colours[..., None], picks) > 0))


_RATINGS = (reckoning, following, piling)


def ratings(choices: Choices) -> Floats:
    """Returns each option's three ratings, along the last axis."""
    tried = choices.tried()
    return np.stack([rate(choices, *tried) for rate in _RATINGS], axis=-1)


def merits(choices: Choices, styles: Ints) -> Floats:
    """Returns each option's log odds of being picked, for the style of its row."""
    total = np.zeros((len(styles), len(choices.options)), np.float32)
    for rate, blend in zip(_RATINGS, BLENDS.T, strict=True):
        weights = blend.take(styles)
        if weights.all():
            total += weights[:, None] * rate(choices, *choices.tried())
        elif (rows := np.flatnonzero(weights)).size:
            some = choices[rows]
            total[rows] += weights[rows, None] * rate(some, *some.tried())
    return total


def _joined(join: np.ufunc, values: Floats) -> Floats:
    """Reduce a last axis of one or two values, which is much quicker by hand than with `reduce`."""
    joined: Floats = values[..., 0] if values.shape[-1] == 1 else join(values[..., 0], values[..., 1])
    return joined

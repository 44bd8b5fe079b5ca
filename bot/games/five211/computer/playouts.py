"""One round, played out many times at once."""

from dataclasses import dataclass, replace

import numpy as np

from bot.engine.model import Floats, Ints
from bot.games.five211.computer.rounds import Counts, Tables, edges, stakes_in
from bot.games.five211.computer.styles import Choices, merits
from bot.games.five211.rules.state import PICKS

WHIMS = np.random.default_rng(0).gumbel(size=(len(PICKS), 1024, 10)).astype(np.float32)
"""This is random noise for each turn.

Adding a row to the options' log odds and taking the best draws one by its odds.
"""


@dataclass(frozen=True, slots=True)
class Playouts:
    """Arrays run over seats, then playouts. The first seat is the one for which they are played."""

    tables: Tables
    turn: int
    final: bool
    counts: Counts
    stakes: Floats
    hands: Ints
    draws: Ints
    styles: Ints
    whims: Ints
    """This is the index of a row of `WHIMS`, so that copies of a playout have the same luck."""

    @property
    def over(self) -> bool:
        return self.turn > len(PICKS)

    def picked(self, seats: slice) -> Ints:
        """Returns the hands of these seats, each with the pick of its style first."""
        choices = self.choices(seats)
        whims = WHIMS[self.turn - 1, :, : len(choices.options)].take(self.whims[seats].ravel(), 0)
        chosen = (merits(choices, self.styles[seats].ravel()) + whims).argmax(1)
        return arranged(choices, chosen).reshape(self.hands[seats].shape)

    def choices(self, seats: slice) -> Choices:
        stakes, edge, hands = self.stakes[seats], edges(self.stakes)[seats], self.hands[seats]
        counts = Counts(np.tile(self.counts.colours, len(hands)), np.tile(self.counts.kododos, len(hands)))
        rows = len(counts.colours), -1
        stakes, edge = stakes.reshape(rows), edge.reshape(rows)
        return Choices(self.tables, self.turn, self.final, counts, stakes, edge, hands.reshape(rows))

    def after(self, hands: Ints) -> "Playouts":
        """Returns the next turn, once the first cards of these hands are shown."""
        size, counts = PICKS[self.turn - 1], self.counts
        for picks in hands[..., :size]:
            counts = self.tables.added(counts, picks)
        stakes = self.stakes + stakes_in(hands[..., :size])
        hands, draws = np.concatenate([hands[..., size:], self.draws[..., :size]], axis=2), self.draws[..., size:]
        return replace(self, turn=self.turn + 1, counts=counts, stakes=stakes, hands=hands, draws=draws)

    def after_each(self, own: Ints) -> "Playouts":
        """Returns a copy of all playouts for each way to arrange the first seat's hand.

        The rivals pick alike in each.
        """
        rows = np.tile(np.arange(self.hands.shape[1]), len(own))
        parts = (each.take(rows, 1) for each in (self.hands, self.draws, self.styles, self.whims))
        copies = Playouts(self.tables, self.turn, self.final, self.counts[rows], self.stakes.take(rows, 1), *parts)
        rivals = self.picked(RIVALS).take(rows, 1)
        return copies.after(np.concatenate([own.reshape(1, len(rows), -1), rivals]))

    def by_style(self) -> "Playouts":
        """Returns the end of the round, with every seat playing in its style."""
        return self if self.over else self.after(self.picked(slice(None))).by_style()

    def gains(self) -> Floats:
        return self.tables.expected(self.counts, self.stakes)


OWN, RIVALS = slice(1), slice(1, None)


def arranged(choices: Choices, chosen: Ints) -> Ints:
    """Returns each hand, with the cards of its chosen option first."""
    starts = np.arange(0, choices.hands.size, choices.hands.shape[1])
    return choices.hands.take(choices.options.take(chosen, 0) + starts[:, None])

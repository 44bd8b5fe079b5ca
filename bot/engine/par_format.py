"""How a game is played for a score, by one person against computers."""

from dataclasses import dataclass
from math import ceil
from typing import Literal


@dataclass(frozen=True)
class Format:
    players: int
    measure: Literal["turns", "points"]
    """The score is the seat's own turns to a win, of which fewer are better, or else its points."""
    pars: range
    """Only these pars make a game of about five minutes that leaves something to decide."""
    margin: int
    """A score is clearly worse than another if it trails by this much."""

    def merit(self, score: int) -> int:
        """More is better."""
        return -score if self.measure == "turns" else score

    def own_turns(self, turns: int) -> int:
        return ceil(turns / self.players)

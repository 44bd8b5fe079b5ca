"""How a game is played for a score, by one person against computers."""

from dataclasses import dataclass
from math import ceil
from typing import Literal


@dataclass(frozen=True)
class Format:
    players: int
    measure: Literal["turns", "points"]
    """The seat's own turns to a win, of which fewer are better; or its points."""
    pars: range
    """Those that make a game of about five minutes, and leave something to decide."""
    margin: int
    """By how much a score is clearly worse than another."""

    def merit(self, score: int) -> int:
        """More is better."""
        return -score if self.measure == "turns" else score

    def own_turns(self, turns: int) -> int:
        return ceil(turns / self.players)

"""Finished games, how each went for each person, and the totals that they add up to."""

from dataclasses import dataclass
from typing import Literal

ALL = ""
"""In place of a game, all games; in place of a month, all time."""

ACTIVE, ACTIVE_DAYS = "active", 60
"""In place of a month: all time, for those who have played lately."""

PEOPLE = ""
"""As opponents, in place of the computers' level."""

Status = Literal["counted", "stopped", "voided"]


@dataclass(frozen=True)
class Finish:
    table_id: int
    guild_id: int
    season: int
    game: str
    month: str
    status: Status
    opponents: str
    """`standings.PEOPLE` if people sat on two sides or more; else the level of the computers."""


@dataclass(frozen=True)
class Result:
    user_id: int
    side: int
    place: int | None
    """Lower is better, and leavers come after everyone else. None if the game was stopped."""
    won: bool
    counts: bool = True
    """Whether it went into their rating, wins and streak."""
    mu_change: float | None = None
    variance_change: float | None = None
    points: int | None = None
    """The change of rating that the result showed."""


@dataclass(frozen=True)
class Player:
    name: str
    streak: int
    best_streak: int


@dataclass(frozen=True)
class Rivalry:
    """How often one person has finished ahead of another, behind them, level with them, or on their team."""

    ahead: int = 0
    behind: int = 0
    level: int = 0
    together: int = 0

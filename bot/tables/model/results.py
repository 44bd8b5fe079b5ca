"""Finished games, how each went for each person, and the totals that they add up to."""

from dataclasses import dataclass
from typing import Literal

ALL = ""
"""This stands for all games in place of a game, and for all time in place of a month."""

ACTIVE, ACTIVE_DAYS = "active", 60
"""`ACTIVE` stands in place of a month, for the all-time totals of those who have played in the last `ACTIVE_DAYS`."""

PEOPLE = ""
"""This stands for opponents who are people, in place of the computers' level."""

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
    """This is `PEOPLE` if people sat on two sides or more, and otherwise the level of the computers."""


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
    """This is the change of rating that the result showed."""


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

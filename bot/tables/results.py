"""Finished games, and how each went for each person."""

from dataclasses import dataclass
from typing import Literal

from bot.tables.model import PublicDetails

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
class PastGame:
    finish: Finish
    details: PublicDetails | None
    """None if they cannot be read."""


@dataclass(frozen=True)
class PastGames:
    """A page of one person's finished games, or with no `user_id` a whole server's, newest first."""

    games: list[PastGame]
    user_id: int | None
    page: int
    has_older: bool

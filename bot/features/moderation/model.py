"""What a moderator can do to a member, and what is noted of it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.engine.errors import Refusal
from bot.message import msg
from bot.tables.model import presence
from bot.tables.model.own_play import has_stake
from bot.tables.model.people import Caller
from bot.tables.model.table import Table, TableInfo
from bot.tables.model.view import TableView

Kind = Literal["forfeit", "bar", "unbar", "void"]
NEWS = "moderation"
"""This is the kind of the posts that tell people. An announcement's subject is an act."""
WIN_VOIDED = "win voided"
"""This kind of announcement tells those whose wins went with a member's results."""
BAR_DAYS = (1, 7, 0)
"""A bar lasts so many days, or with 0 for good."""


class Measure(NamedTuple):
    kind: Kind
    number: int = 0
    """This is the id of the table to forfeit, a bar's days, or how many results are voided."""


@dataclass(frozen=True)
class Act:
    """A measure that a moderator has taken."""

    id: int
    kind: Kind
    done_at: float
    number: int
    ends_at: float | None
    """This is when a bar ends, unless it is for good."""
    moderator: str
    member: str


@dataclass(frozen=True)
class Standing:
    """This is what a moderator needs to know of a member."""

    bar: Act | None
    games: list[TableView]
    """These are the live games in this server's channels that they have not given up."""
    results: int
    """So many of their results count, and this moderator may void them."""
    own_losses: int
    """So many more count, and only another moderator may void them."""


@dataclass(frozen=True)
class Block:
    id: int
    name: str


def may_forfeit(table: TableInfo, moderator_id: int) -> bool:
    return not has_stake(table, moderator_id)


def forfeit(table: Table, moderator: Caller, user_id: int) -> None:
    number = table.number_of(user_id)
    is_playing = table.status == "live" and number is not None and not table.seat(number).gave_up
    if number is None or not is_playing or table.is_private or table.guild_id != moderator.guild_id:
        raise Refusal(msg("They are no longer playing that game."))
    if not may_forfeit(table, moderator.user_id):
        raise Refusal(msg("This game is your own, so only another moderator can forfeit it."))
    presence.give_up(seat := table.seat(number))
    seat.by_moderator = True

"""A server's days, the deal of each, and the attempts at it."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal

from pydantic import BaseModel

from bot.engine.base import Setup
from bot.engine.computer import Level
from bot.engine.options import RULE_SET, Options, RuleValue
from bot.engine.par_format import Format
from bot.games.par import FORMATS, Moves
from bot.i18n import msg

DAILY = "daily"
"""This is the kind of its tables, and of its post."""

ATTEMPT_USED = msg("You used today's attempt before you were forgotten. Tomorrow brings a new deal.")
Progress = Literal["playing", "finished", "resigned", "unfinished"]


@dataclass(frozen=True)
class Deal:
    """A deal is stored whole, so that a new release changes neither its table nor its par.

    A new field needs a default.
    """

    players: int
    options: dict[str, RuleValue]
    rivals: Level
    par: int
    seed: str = field(repr=False)
    par_moves: Moves = field(repr=False)

    @property
    def setup(self) -> Setup:
        return Setup(self.players, self.options, self.seed)


@dataclass(frozen=True, kw_only=True)
class Day:
    """One day's deal, as anyone in the server may know it. Its times are fixed when it is stored."""

    id: int = 0
    """0 until it is stored."""
    guild_id: int
    number: int
    """This is the ordinal of its date."""
    game: str
    starts_at: float
    ends_at: float
    par: int | None = None
    """Par is None until somebody plays."""
    closed: bool = False
    """Once closed, it stays so even if the machine's clock is put back."""
    rule_set: str = ""
    """If its game has several, this is the deal's or, until there is a deal, the server's."""

    @property
    def rules(self) -> Options:
        return {RULE_SET: self.rule_set} if self.rule_set else {}

    @property
    def date(self) -> date:
        return date.fromordinal(self.number)

    @property
    def format(self) -> Format:
        return FORMATS[self.game]

    def is_open(self, now: float) -> bool:
        return not self.closed and now < self.ends_at


@dataclass(frozen=True)
class Attempt:
    table_id: int
    day_id: int
    user_id: int
    ranked: bool
    progress: Progress
    score: int | None
    shared: bool = False


class DailySettings(BaseModel, frozen=True):
    daily_channel_id: int | None = None
    daily_games: tuple[str, ...] = ()
    """These games take turns as the daily deal, or all do if none is listed."""

"""What a person has chosen for themselves, the same in every server."""

from dataclasses import dataclass, field
from typing import Literal

from bot.engine.computer import Level
from bot.engine.marks import Sort
from bot.engine.options import RuleValue
from bot.tables.model.outages import Span
from bot.tables.model.quiet_hours import QuietHours
from bot.tables.model.zones import zone_info

Called = Literal["auto", "dm", "channel"]
"""`auto` is wherever they make their moves. `channel` is the same as DMs off."""


@dataclass(frozen=True)
class PracticeSetup:
    """This is how a person practises one game. What is None is left to the game, or to the server."""

    level: Level = "easy"
    players: int | None = None
    rules: dict[str, RuleValue] | None = None


@dataclass(frozen=True, kw_only=True)
class Preferences:
    """Preferences are stored, so a new field needs a default."""

    called: Called = "auto"
    invitations: bool = True
    zone: str | None = None
    """This is a name that `zones` knows."""
    quiet: tuple[int, int] | None = None
    """These are the local hours at which quiet begins and ends. They need a zone."""
    holidays: tuple[Span, ...] = ()
    """These holidays still count against the allowance. The oldest comes first."""
    confirm_moves: bool = False
    position_in_words: bool = False
    hand_sort: Sort = "melds"
    practice: dict[str, PracticeSetup] = field(default_factory=dict)
    language: str | None = None
    """A chosen language overrides `locale`, which is the last one that Discord sent."""
    locale: str | None = None

    @property
    def quiet_hours(self) -> QuietHours | None:
        return QuietHours(*self.quiet, zone_info(self.zone)) if self.quiet and self.zone else None

    def is_quiet(self, now: float) -> bool:
        return (hours := self.quiet_hours) is not None and hours.around(now) is not None

    def holiday_until(self, now: float) -> float | None:
        return self.holidays[-1].end if self.holidays and now < self.holidays[-1].end else None

    def held_until(self, now: float) -> float | None:
        """If a slow game may not notify them now, because of a holiday or quiet hours: when it may."""
        until, hours = self.holiday_until(now), self.quiet_hours
        night = hours.around(until or now) if hours else None
        return night.end if night else until

"""A night that comes again every week, at the same time on the local clock."""

from datetime import datetime, time, timedelta

from bot.features.nights.model.night import WAITS_FOR_TWO, Night, Weekly
from bot.tables.model.clocks import DAY
from bot.tables.model.zones import zone_info

EMPTY_WEEKS = 3
"""A weekly night rests after so many in a row to which nobody came."""


def weekly_at(start: float, zone: str) -> Weekly:
    local = datetime.fromtimestamp(start, zone_info(zone))
    return Weekly(zone, local.weekday(), local.hour, local.minute)


def next_start(weekly: Weekly, after: float) -> float:
    """A time that the clocks skip comes an hour later, in that week only."""
    today = datetime.fromtimestamp(after, zone := zone_info(weekly.zone)).date()
    day = today + timedelta((weekly.weekday - today.weekday()) % 7)
    starts = (
        datetime.combine(day + timedelta(weeks=ahead), time(weekly.hour, weekly.minute), zone) for ahead in (0, 1)
    )
    return next(start.timestamp() for start in starts if start.timestamp() > after)


def empty_weeks_after(night: Night) -> int:
    return 0 if night.started_at else night.empty_weeks + (not night.excused)


def successor(night: Night, now: float) -> Night | None:
    """Returns next week's night, if this one is to have one."""
    if night.weekly is None or empty_weeks_after(night) >= EMPTY_WEEKS:
        return None
    starts_at = next_start(night.weekly, max(now, night.starts_at + DAY))
    return Night(
        guild_id=night.guild_id,
        channel_id=night.channel_id,
        host=night.host,
        game=night.game,
        minutes=night.minutes,
        weekly=night.weekly,
        empty_weeks=empty_weeks_after(night),
        starts_at=starts_at,
        closes_at=starts_at + WAITS_FOR_TWO,
        clock_from=now,
        is_posted=False,
        announced_by=night.id if night.is_posted else night.announced_by,
    )

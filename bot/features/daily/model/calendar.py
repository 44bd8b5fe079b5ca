"""When days turn, which game each has, and which of them break no streak."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, tzinfo

from bot.features.daily.model.day import Day
from bot.tables.model.clocks import HOUR, MINUTE
from bot.tables.model.outages import Span

EXCUSING_OUTAGE = 10 * MINUTE
"""A day with this much outage in all breaks no streak. An ordinary restart takes less."""
SHORTEST_FULL_DAY = 22 * HOUR
"""Only a change of zone makes a day shorter."""


def day_after(last: Day | None, guild_id: int, zone: tzinfo, games: Sequence[str], now: float) -> Day:
    """Returns the day that it is now, once `last` is over. No change of zone brings a date back."""
    number = max(datetime.fromtimestamp(now, zone).toordinal(), last.number + 1 if last else 0)
    starts_at, ends_at = _span(number, last, zone)
    return Day(guild_id=guild_id, number=number, game=game_of(number, games), starts_at=starts_at, ends_at=ends_at)


def game_of(number: int, games: Sequence[str]) -> str:
    return games[number % len(games)]


def days_off(last: Day, today: Day, zone: tzinfo, outages: Sequence[Span]) -> Iterator[int]:
    """Returns the days from `last` until yesterday on which people could not be expected to play."""
    for number in range(last.number, today.number):
        day = Span(last.starts_at, last.ends_at) if number == last.number else _span(number, last, zone)
        down = sum(max(0, min(day.end, end) - max(day.start, start)) for start, end in outages)
        if down >= EXCUSING_OUTAGE or day.end - day.start < SHORTEST_FULL_DAY:
            yield number


def _span(number: int, last: Day | None, zone: tzinfo) -> Span:
    start, end = (datetime.combine(date.fromordinal(n), time(), zone).timestamp() for n in (number, number + 1))
    if last:
        start = last.ends_at if number == last.number + 1 else max(start, last.ends_at)
    return Span(start, end)

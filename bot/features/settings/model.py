"""Setting quiet hours and taking holidays, within their limits."""

from dataclasses import replace
from math import ceil

from bot.engine.errors import Refusal
from bot.i18n import msg, nmsg
from bot.tables.model.clocks import DAY
from bot.tables.model.outages import Span
from bot.tables.model.preferences import Preferences

LONGEST_QUIET = 10
USUAL_QUIET = (22, 8)
HOLIDAY_DAYS, HOLIDAY_PERIOD = 14, 90


def with_quiet(chosen: Preferences, start: int | None, end: int | None) -> Preferences:
    """An hour that is not given stays as it is. Equal hours turn quiet off."""
    if any(hour is not None and not 0 <= hour <= 24 for hour in (start, end)):
        raise Refusal(msg("An hour is a whole number from 0 to 23, so nothing changed."))
    old_start, old_end = chosen.quiet or USUAL_QUIET
    start, end = old_start if start is None else start, old_end if end is None else end
    if start == end:
        return replace(chosen, quiet=None)
    if not 0 < (end - start) % 24 <= LONGEST_QUIET:
        raise Refusal(msg("Quiet hours last ten hours a day at most, so nothing changed."))
    if chosen.zone is None:
        raise Refusal(msg("Quiet hours need your time zone. Choose it first, under **Quiet hours** in `/settings`."))
    return replace(chosen, quiet=(start % 24, end % 24))


def with_quiet_from(chosen: Preferences, start: int) -> Preferences:
    """The end stays if it can, and else moves to keep their length."""
    old_start, end = chosen.quiet or USUAL_QUIET
    if not 0 < (end - start) % 24 <= LONGEST_QUIET:
        end = (end + start - old_start) % 24
    return with_quiet(chosen, start, end)


def holiday_days_left(chosen: Preferences, now: float) -> int:
    """Returns the longest holiday that could begin now."""
    return max((days for days in range(1, HOLIDAY_DAYS + 1) if _fits(chosen, days, now)), default=0)


def _fits(chosen: Preferences, days: int, now: float) -> bool:
    """A day that was begun counts whole, so that short holidays cannot stall a game for free."""
    since = now + (days - HOLIDAY_PERIOD) * DAY
    begun = [
        start + day * DAY for start, end in chosen.holidays for day in range(max(1, ceil((end - start - 1) / DAY)))
    ]
    return days + sum(start + DAY > since for start in begun) <= HOLIDAY_DAYS


def with_holiday(chosen: Preferences, days: int, now: float) -> Preferences:
    """Start a holiday of so many days, or with 0 end the present one."""
    if not 0 <= days <= HOLIDAY_DAYS:
        raise Refusal(msg("A holiday lasts from 1 to 14 days, so nothing changed."))
    if not days:
        ended = Span(chosen.holidays[-1].start, now) if chosen.holiday_until(now) else None
        return replace(chosen, holidays=(*chosen.holidays[:-1], ended)) if ended else chosen
    if chosen.holiday_until(now):
        raise Refusal(msg("You are on holiday already. End it first, under **Holiday** in `/settings`."))
    if days > (left := holiday_days_left(chosen, now)):
        raise Refusal(
            nmsg(
                "You have {n} day of holiday left, so nothing changed.",
                "You have {n} days of holiday left, so nothing changed.",
                left,
            )
        )
    recent = (span for span in chosen.holidays if span.end > now - (HOLIDAY_PERIOD + 1) * DAY)
    return replace(chosen, holidays=(*recent, Span(now, now + days * DAY)))

"""What a night's host may change. Whoever else had said yes to something else is asked again."""

from bot.engine.errors import Refusal
from bot.features.nights.model import attendance, course
from bot.features.nights.model.night import LENGTHS, REMINDER, Night
from bot.features.nights.model.weekly import weekly_at
from bot.i18n import msg
from bot.tables.model.clocks import MINUTE
from bot.tables.model.timeouts import is_due


def choose_game(night: Night, key: str | None, by: int, now: float) -> None:
    """Those who are at a table learn of the change from their result."""
    night.require_open()
    if key != night.game:
        _tell_the_booked(night, by, now)
    night.game = key
    changed = [index for index in night.unseated if key not in (None, night.players[index].next_game)]
    for index in changed:
        night.players[index].next_game = key or ""
    attendance.ask_to_confirm(night, [index for index in changed if night.players[index].user_id != by])


def lengths(night: Night, now: float) -> list[int]:
    """Returns the lengths, in minutes, that have not passed already."""
    left = night.closes_at - now
    return [each for each in LENGTHS if night.started_at is None or left + (each - night.minutes) * MINUTE > 0]


def choose_length(night: Night, minutes: int, now: float) -> None:
    night.require_open()
    if minutes not in lengths(night, now):
        raise Refusal(msg("The night has lasted longer than that already."))
    if night.started_at:
        night.closes_at += (minutes - night.minutes) * MINUTE
    night.minutes = minutes


def choose_start(night: Night, starts_at: float, by: int, now: float) -> None:
    night.require_open()
    if night.started_at:
        raise Refusal(msg("This game night has already started."))
    course.move_start(night, starts_at)
    _tell_the_booked(night, by, now)
    attendance.ask_to_confirm(night, [index for index in night.who("in") if night.players[index].user_id != by])
    if not is_due(starts_at - REMINDER, now):
        night.confirming = False
        for index in night.who("in"):
            attendance.leave(night, index, "booked")


def _tell_the_booked(night: Night, by: int, now: float) -> None:
    if not night.started_at and set(night.ids_of(night.who("booked"))) - {by}:
        night.call_at = now + MINUTE


def repeat(night: Night, zone: str | None) -> None:
    """Repeat the night at its start's time in this zone or, with no zone, stop repeating it."""
    night.require_open()
    night.weekly = weekly_at(night.starts_at, zone) if zone else None


def end(night: Night) -> None:
    night.excused = True
    course.close(night)


def call_off(night: Night, by: int) -> None:
    """End a night for its host. If it has yet to start, those who were coming are told."""
    if not (night.started_at or night.closed):
        attendance.sit_out(night, by)
        attendance.ask_to_confirm(night, night.who("booked", "in"))
    end(night)


def cancel(night: Night) -> None:
    """End a night for good, because its channel or its server is gone."""
    night.weekly, night.threads = None, []
    end(night)

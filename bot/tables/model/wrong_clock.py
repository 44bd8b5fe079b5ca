"""Mending the times that were stored while the machine's clock was ahead."""

from bot.tables.model import clocks
from bot.tables.model.clocks import FIRST_TURN, MINUTE, PAUSE, SILENCE, SILENCE_WARNING, TURN
from bot.tables.model.table import Seat, Table

TOLERANCE = MINUTE
"""A clock that is being set right may go back by this much, which harms no deadline."""


def is_ahead(time: float | None, now: float) -> bool:
    """Says whether a time that should lie in the past has yet to come."""
    return time is not None and time > now + TOLERANCE


def mend(table: Table, now: float) -> None:
    """Each wait that began in the future begins again now."""
    if not table.is_open:
        return
    idle = SILENCE if table.status == "live" else clocks.idle_time(table)
    holidays = [seat.holiday_until + SILENCE_WARNING for seat in table.seats if seat.holiday_until]
    if table.expires_at and is_ahead(table.expires_at, max([now + idle, *holidays])):
        table.expires_at = now + idle
    if is_ahead(table.paused_until, now + PAUSE):
        table.paused_until = None
    if is_ahead(table.computers_wait_until, now + clocks.DAY):
        table.computers_wait_until = None
    if is_ahead(table.host_seen_at, now):
        table.host_seen_at = now
    for seat in table.seats:
        _mend_seat(table, seat, now)


def _mend_seat(table: Table, seat: Seat, now: float) -> None:
    if is_ahead(seat.notice_at, now):
        seat.notice_at, seat.mention_from = now, 0
    if is_ahead(seat.lobby_called_at, now):
        seat.lobby_called_at = now
    if seat.deadline is None and is_ahead(seat.remind_at, now + SILENCE + clocks.LONGEST_NIGHT):
        seat.remind_at = None
    if is_ahead(seat.clock_from, now):
        seat.clock_from = now
        if seat.deadline is not None:
            clocks.set_deadline(seat, now + max(TURN.get(table.pace, SILENCE_WARNING), FIRST_TURN), now)
            seat.reminded = seat.reminded and table.pace == "untimed"

"""Giving back what an outage took. A table gets it when it is next looked at, so a start need not write them all."""

from bot.tables.model import clocks, turns, wrong_clock
from bot.tables.model.clocks import DAY, HOUR, MINUTE
from bot.tables.model.outages import Outages
from bot.tables.model.table import Seat, Table

GRACE = 5 * MINUTE
LONG_OUTAGE = MINUTE
"""After an outage shorter than this, the people at a live table are still there, and a fresh turn is enough."""


def give_back(table: Table, outages: Outages, now: float) -> None:
    wrong_clock.mend(table, now)
    if not outages.past or not table.is_open:
        return
    start, end = outages.past[-1]
    if table.expires_at is not None:
        lost = 0 if table.status == "lobby" else min(end - start, DAY)
        table.expires_at = max(table.expires_at, end + max(lost, GRACE))
    if table.computers_wait_until is not None:
        table.computers_wait_until = max(table.computers_wait_until, end + turns.chore_time(table))
    for seat in table.seats:
        if spans := outages.since(seat.clock_from or seat.notice_at):
            _extend(table, seat, sum(span.end - span.start for span in spans), end, now)


def as_shown(table: Table, outages: Outages, now: float) -> Table:
    """A slow table may wait a while for its time after a long outage, and shows the new deadline meanwhile."""
    missed = (span for seat in table.seats if seat.deadline for span in outages.since(seat.clock_from))
    if table.is_slow and any(end - start >= LONG_OUTAGE for start, end in missed):
        give_back(table := table.draft(), outages, now)
    return table


def not_reached(table: Table, user_id: int, since: float, now: float) -> None:
    """Give a person back the time since then, in which they could not be told of their turn."""
    for seat in table.seats:
        if seat.user_id == user_id and seat.deadline is not None:
            lost = max(0, now - max(since, seat.clock_from))
            clocks.set_deadline(seat, max(seat.deadline + lost, now + GRACE), now)


def _extend(table: Table, seat: Seat, lost: float, end: float, now: float) -> None:
    if seat.deadline is None:
        return
    least = GRACE if table.is_slow or lost >= LONG_OUTAGE else clocks.turn_time(table)
    ran_out = seat.deadline <= end
    deadline = max(seat.deadline + lost, (now if ran_out else end) + least)
    # Quiet hours may add a night again only after a real outage, or each dropped connection would be a way to stall.
    seat.due_at = seat.due_at + deadline - seat.deadline if seat.due_at and lost < HOUR else deadline
    seat.deadline, seat.clock_from = deadline, end
    if not table.is_slow:
        seat.reminded = seat.reminded and deadline - clocks.reminder_time(table) <= now
        if ran_out:
            clocks.queue_notice(seat, now)
    elif ran_out and seat.reminded and lost >= HOUR:
        clocks.queue_notice(seat, now, seat.notice)

"""What happens when a table's time comes."""

from random import Random

from bot.tables.model import clocks, endings, presence, turns
from bot.tables.model.table import Table

# Timers and the wall clock drift apart by a little; without this a timer could fire just before its time.
_SLACK = 0.01


def run_due(table: Table, rng: Random, now: float) -> None:
    """Everything is checked again here, under the table's lock, so a click that came first wins."""
    if is_due(table.expires_at, now):
        endings.stop(table, "expired" if table.status == "lobby" else "silence", now)
    if is_due(table.paused_until, now):
        table.paused_until = None
    if is_due(table.computers_wait_until, now):
        table.computers_wait_until = None
    due = [number for number in table.waiting if is_due(clocks.next_alarm(table.seat(number)), now)]
    if _everyone_is_silent(table, due):
        endings.stop(table, "silence", now)
        return
    for number in due:
        _run_alarm(table, number, rng, now)


def _everyone_is_silent(table: Table, due: list[int]) -> bool:
    """Says whether everyone has let their last warning pass at an untimed table, so that there is nobody to forfeit
    to.
    """
    present = (number in due and seat.reminded for number, seat in table.numbered() if not seat.by_computer)
    return bool(due) and clocks.forfeits_by_silence(table) and all(present)


def _run_alarm(table: Table, number: int, rng: Random, now: float) -> None:
    seat = table.seat(number)
    if seat.deadline is None:
        clocks.set_deadline(seat, now + clocks.SILENCE_WARNING, now)
        seat.reminded = True
        clocks.queue_notice(seat, now, "last_call")
    elif not (seat.reminded or seat.left):
        seat.reminded = True
        clocks.queue_notice(seat, now, "reminder")
    elif seat.notice == "last_call":
        presence.forfeit(seat, now)
    elif seat.left:
        seat.deadline = seat.remind_at = None
        seat.timeouts = clocks.TIMEOUTS_UNTIL_LAST_CALL
    else:
        turns.finish_turn(table, number, rng)
        presence.count_timeout(table, seat, now)


def is_due(time: float | None, now: float) -> bool:
    return time is not None and time <= now + _SLACK

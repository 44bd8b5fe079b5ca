"""Deadlines, all stored with the table."""

from collections.abc import Callable, Mapping

from bot.tables.model.preferences import Preferences
from bot.tables.model.quiet_hours import QuietHours
from bot.tables.model.table import Notice, Pace, Seat, Table, TableInfo

Clock = Callable[[], float]
"""This is the time, in seconds since 1970."""

MINUTE, HOUR, DAY = 60, 3600, 86400
TURN: dict[Pace, int] = {"live": 90, "relaxed": 5 * MINUTE, "daily": DAY, "three-day": 3 * DAY}
REMINDER: dict[Pace, int] = {
    "live": 30,
    "relaxed": MINUTE,
    "daily": 4 * HOUR,
    "three-day": 8 * HOUR,
    "untimed": 4 * HOUR,
}
"""This is how much waking time is left when the reminder comes."""
FIRST_TURN = 3 * MINUTE
PANEL_ON_ITS_WAY = 15
"""Whoever dealt gets their panel in answer to that tap, and is mentioned only if it has not come in so many seconds."""
PAUSE = 5 * MINUTE
IDLE_LOBBY, IDLE_SLOW_LOBBY = 30 * MINUTE, 3 * DAY
SILENCE = 7 * DAY
SILENCE_WARNING = 2 * DAY
LONGEST_NIGHT = 11 * HOUR
"""Quiet hours last ten hours at most, and one more on the night when the clocks go back."""
TIMEOUTS_UNTIL_AWAY, TIMEOUTS_UNTIL_LAST_CALL = 2, 3

_DEFAULTS = Preferences()


def turn_time(table: TableInfo) -> int:
    return table.policy.turn_seconds or TURN[table.pace]


def reminder_time(table: TableInfo) -> int:
    return table.policy.turn_seconds // 3 or REMINDER[table.pace]


def queue_notice(seat: Seat, now: float, kind: Notice = "turn") -> None:
    """Note that the seat's owner is due a notice."""
    seat.notices, seat.notice_at, seat.notice = seat.notices + 1, now, kind


def put_off_mention(table: Table, user_id: int | None, until: float) -> None:
    if user_id and (number := table.number_of(user_id)):
        table.seat(number).mention_from = until


def stand_in_waits(table: TableInfo, seat: Seat) -> bool:
    """At a slow table with a clock, a stand-in takes a full turn too, so that its owner has time to come back."""
    return seat.presence == "away" and table.is_slow and table.pace != "untimed"


def forfeits_by_silence(table: TableInfo) -> bool:
    """Says whether a silent player forfeits.

    Between people they do, or falling silent would be a way out of a lost game.
    """
    return table.pace == "untimed" and table.is_between_people


def idle_time(lobby: TableInfo) -> int:
    return IDLE_SLOW_LOBBY if lobby.is_slow else IDLE_LOBBY


def keep_alive(table: Table, now: float) -> None:
    if table.status == "lobby":
        table.expires_at = now + idle_time(table)
    else:
        endless = table.status == "live" and table.pace == "untimed"
        table.expires_at = now + SILENCE if endless else None


def update_deadlines(table: Table, now: float, chosen: Mapping[int, Preferences]) -> None:
    """Start a clock for each seat whose turn has begun. One that is running runs on, whatever is undone.

    `chosen` has the preferences of a slow table's people, by user id.
    """
    waiting = table.waiting
    for number, seat in table.numbered():
        own = chosen.get(seat.user_id or 0, _DEFAULTS) if table.status == "live" and not seat.gave_up else _DEFAULTS
        if number not in waiting:
            _clear(seat, None)
        elif seat.turn != table.turn:
            _clear(seat, table.turn)
            _begin_turn(table, seat, own, now)
        _follow_holiday(table, seat, own, now)
        if number in waiting:
            _fit(table, seat, own, now)
        if seat.holiday_until and table.expires_at:
            table.expires_at = max(table.expires_at, seat.holiday_until + SILENCE_WARNING)
    if table.status == "live" and forfeits_by_silence(table):
        table.expires_at = None


def set_deadline(seat: Seat, deadline: float, now: float) -> None:
    seat.deadline = seat.due_at = deadline
    seat.clock_from = now


def _clear(seat: Seat, turn: int | None) -> None:
    seat.turn, seat.reminded = turn, False
    seat.deadline = seat.due_at = seat.remind_at = seat.time_left = None


def _begin_turn(table: Table, seat: Seat, own: Preferences, now: float) -> None:
    if seat.by_computer and not stand_in_waits(table, seat):
        return
    start = max(now, table.paused_until or 0)
    if seat.left and seat.timeouts >= TIMEOUTS_UNTIL_LAST_CALL:
        queue_notice(seat, now, "last_call")
        start = _awake(own, start)
    elif not seat.left and not (seat.notice == "timed_out" and seat.notice_at == now):
        queue_notice(seat, now)
    if table.pace != "untimed":
        first_turn = 2 * table.policy.turn_seconds or FIRST_TURN
        set_deadline(seat, start + max(turn_time(table), 0 if seat.moves else first_turn), now)


def _awake(own: Preferences, now: float) -> float:
    night = own.quiet_hours.around(now) if own.quiet_hours else None
    return night.end if night else now


def _follow_holiday(table: Table, seat: Seat, own: Preferences, now: float) -> None:
    was_until, seat.holiday_until = seat.holiday_until, own.holiday_until(now)
    alarm = seat.deadline or seat.remind_at
    if seat.holiday_until and seat.time_left is None and alarm:
        seat.time_left, seat.deadline, seat.remind_at = max(alarm, seat.due_at or 0) - now, None, None
    elif not seat.holiday_until and seat.time_left is not None:
        left, seat.time_left = max(seat.time_left, REMINDER[table.pace]), None
        end = _awake(own, now) + left
        if forfeits_by_silence(table) and not seat.reminded:
            seat.remind_at = end
        else:
            set_deadline(seat, end, now)
        # Whoever ends a holiday themselves is at hand. Otherwise this notice also serves as a reminder that is due.
        if was_until and was_until <= now:
            queue_notice(seat, now, seat.notice)
            seat.reminded = seat.reminded or (left == REMINDER[table.pace] and seat.deadline is not None)


def _fit(table: Table, seat: Seat, own: Preferences, now: float) -> None:
    """Keep the deadline and the reminder out of quiet hours."""
    hours, lead = own.quiet_hours, reminder_time(table)
    if seat.deadline:
        seat.due_at = seat.due_at or seat.deadline
        seat.deadline = _out_of_quiet(max(seat.deadline, seat.due_at), seat.due_at, hours, lead)
        seat.remind_at = hours.before(seat.deadline, lead) if hours else seat.deadline - lead
        if seat.remind_at <= now:
            seat.reminded = seat.reminded or seat.notice_at == now
    elif forfeits_by_silence(table) and not seat.by_computer and seat.time_left is None:
        seat.remind_at = seat.remind_at or now + SILENCE - SILENCE_WARNING


def _out_of_quiet(deadline: float, due_at: float, hours: QuietHours | None, lead: float) -> float:
    """Move a deadline out of quiet hours. However often the hours are changed, they add one night to a turn at most."""
    night = hours.around(deadline) if hours else None
    later = night.end + min(deadline - night.start, lead) if night else deadline
    return later if later <= due_at + LONGEST_NIGHT else deadline


def pause(table: Table, now: float) -> None:
    table.paused_until = now + PAUSE
    for seat in table.seats:
        if seat.deadline is not None:
            seat.deadline, seat.reminded = seat.deadline + PAUSE, False


def next_alarm(seat: Seat) -> float | None:
    """Returns when the seat's reminder is due or, after that, its timeout."""
    return seat.deadline if seat.reminded or seat.left else seat.remind_at


def next_wake(table: Table) -> float | None:
    times = [table.expires_at, table.paused_until, table.computers_wait_until]
    times += [time for seat in table.seats for time in (next_alarm(seat), seat.holiday_until)]
    return min((time for time in times if time is not None), default=None) if table.is_open else None

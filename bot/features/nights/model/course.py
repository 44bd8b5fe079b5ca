"""What time does to a night: its reminder, its first deal, its end, and outages."""

from bot.features.nights.model import attendance
from bot.features.nights.model.night import REMINDER, WAITS_FOR_TWO, Night
from bot.features.nights.model.weekly import next_start
from bot.tables.model.clocks import DAY, HOUR, MINUTE
from bot.tables.model.outages import Outages
from bot.tables.model.timeouts import is_due
from bot.tables.model.wrong_clock import is_ahead

GATHERING = 30
"""The first tables are dealt so many seconds after two are in."""
PATIENCE = 10 * MINUTE
"""After so long with no word, someone who needs a lesson, or who waited through an outage, is taken to have gone."""
LONGEST_OUTAGE = 3 * HOUR
"""A longer outage does not extend a night, since the evening is over by then."""
EMPTY_FOR = MINUTE
"""A night outlasts its last player by this much, so that a stray tap on `Sit out` can be undone."""
ARCHIVE_AFTER = 2 * MINUTE
"""An archived thread refuses edits, so the last results get this long to arrive."""
NOTED_EVERY = MINUTE
"""A night that is on is stored this often, which tells after a kill when the outage began."""
POST_RESTS = 5
"""The night's message is edited no more often than this, since Discord allows few edits of an old message."""


def give_back(night: Night, outages: Outages, now: float) -> None:
    """Move the night's times on by the outages since it was last stored."""
    if is_ahead(night.clock_from, now):
        _mend_wrong_clock(night, now)
    lost = sum(end - start for start, end in outages.since(max(night.clock_from, night.starts_at)))
    night.clock_from = max(night.clock_from, outages.ongoing_since or now)
    if night.closed or not lost:
        return
    if lost > LONGEST_OUTAGE:
        night.excused = True
        close(night)
        return
    _extend(night, lost)
    if lost > PATIENCE:
        attendance.ask_to_confirm(night, [index for index in night.who("in") if not night.game_of(index)])


def _mend_wrong_clock(night: Night, now: float) -> None:
    if night.confirming:
        night.starts_at += (by := now - night.clock_from)
        _extend(night, by)
        night.first_deal_at = night.retry_at = night.call_at = None
        for player in night.players:
            player.seat_from = player.seat_by = now
    elif night.weekly:
        move_start(night, next_start(night.weekly, now))
    for game in night.games:
        game.ended_at = game.ended_at and min(game.ended_at, now)
    night.ended_at = night.ended_at and min(night.ended_at, now)
    night.clock_from, night.post_changed_at = now, 0


def _extend(night: Night, seconds: float) -> None:
    """A wait for a table is not extended, since nobody loses by its running out."""
    night.closes_at += seconds
    night.empty_since = night.empty_since and night.empty_since + seconds
    for player in night.players:
        player.seat_by += seconds if player.needs_lesson else 0


def move_start(night: Night, starts_at: float) -> None:
    night.starts_at, night.closes_at, night.first_deal_at = starts_at, starts_at + WAITS_FOR_TWO, None


def close(night: Night) -> None:
    """Deal no more tables. Games under way finish."""
    night.closed = True
    night.games = [game for game in night.games if game.table_id]


def advance(night: Night, now: float) -> None:
    if not night.closed and is_due(_closing_time(night), now):
        close(night)
    if not night.undealt:
        night.retry_at = None
    if night.closed:
        night.ended_at = night.ended_at or (None if night.in_play else now)
    elif night.started_at is None:
        _gather(night, now)
    else:
        _notice_who_has_gone(night, now)


def _closing_time(night: Night) -> float:
    if night.started_at is None:
        return max(night.closes_at, night.first_deal_at + MINUTE if night.first_deal_at else 0)
    if night.empty_since is None or night.who("in"):
        return night.closes_at
    return min(night.closes_at, night.empty_since + (PATIENCE if night.who("booked") else EMPTY_FOR))


def _gather(night: Night, now: float) -> None:
    night.is_posted = night.is_posted or is_due(night.starts_at - DAY, now)
    if not night.confirming and is_due(night.starts_at - REMINDER, now):
        night.confirming, night.call_at = True, now
    if is_due(night.call_at, now):
        night.call_at = None
        attendance.ask_to_confirm(night, night.who("booked"))
    if len(night.who("in")) < 2:
        night.first_deal_at = None
    elif night.first_deal_at is None:
        night.first_deal_at = max(night.starts_at, now + GATHERING)
    elif is_due(night.first_deal_at, now):
        night.started_at, night.closes_at = now, now + night.minutes * MINUTE
        for player in night.players:
            player.seat_from = player.seat_by = now


def _notice_who_has_gone(night: Night, now: float) -> None:
    for index in night.unseated:
        if night.players[index].needs_lesson and is_due(night.players[index].seat_by + PATIENCE, now):
            attendance.leave(night, index, "away")
    night.empty_since = None if night.who("in") or night.in_play else night.empty_since or now


def next_wake(night: Night, now: float) -> float | None:
    """Returns when time alone will next change the night. Dealing is not counted."""
    times = [night.post_changed_at + POST_RESTS] if night.post_is_behind else []
    if night.ended_at is not None:
        return min([*times, *([night.ended_at + ARCHIVE_AFTER] if night.threads else [])], default=None)
    coming = [
        night.starts_at - DAY,
        night.starts_at - REMINDER,
        night.starts_at,
        night.first_deal_at or 0,
        night.call_at or 0,
    ]
    coming += [_closing_time(night), *([now + NOTED_EVERY] if is_due(night.starts_at, now) else [])]
    for player in (night.players[index] for index in night.unseated if night.started_at):
        coming += [player.seat_from, player.seat_by]
    return min([*times, *(time for time in coming if not is_due(time, now))], default=now + NOTED_EVERY)

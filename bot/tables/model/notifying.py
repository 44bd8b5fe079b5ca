"""Who is notified that a table waits for them, when, and whether by DM or by a mention. `messaging` only delivers."""

from dataclasses import dataclass
from typing import Literal

from bot.tables.model import presence
from bot.tables.model.clocks import MINUTE
from bot.tables.model.preferences import Called, Preferences
from bot.tables.model.table import Seat, Table, TableInfo

WATCHING_SECONDS = 30
"""Whoever clicked this recently is taken to be looking."""
PATIENCE_SECONDS = 15
"""Someone who is looking at their panel has so many seconds before they are notified anyway."""
COVERS_SECONDS = 600
"""Until it is answered, a slow game's notice covers the others that want the same person within this time."""

Shown = Literal["unknown", "turn", "table", "result"]


@dataclass(frozen=True, slots=True)
class Delivery:
    """This is the stored part of what is known about reaching one player at one table."""

    in_channel: bool = False
    """The player makes their moves on the panel in the table's channel."""
    dm_closed: bool = False
    dm_shows: Shown = "table"
    """This is what their DM says. An old DM is edited only when that is no longer true."""
    told_at: float = 0.0
    """The player was last notified at this time."""


@dataclass(slots=True)
class Reach:
    """This is how one player of one table can be reached at this moment."""

    user_id: int
    delivery: Delivery
    notices_given: int
    clicked_at: float
    takes_dms: bool
    has_dm_panel: bool
    dm_sent_at: float
    has_ephemeral_panel: bool
    channel_works: bool
    mention_queued: bool

    def seat_at(self, table: TableInfo) -> Seat:
        return table.seat(table.number_of(self.user_id) or 0)


def is_due(table: Table, reach: Reach) -> bool:
    return reach.seat_at(table).notices > reach.notices_given and reach.user_id in presence.wanted(table)


def held_until(table: TableInfo, user_id: int, own: Preferences, now: float) -> float | None:
    """Returns until when a slow table may not notify a person, or None if it may now."""
    number = table.number_of(user_id)
    # The table notifies them itself when it ends their holiday, which may be a moment from now.
    on_holiday = table.is_open and number and table.seat(number).holiday_until
    return own.held_until(now) or (now + MINUTE if on_holiday else None)


def notice_time(table: Table, reach: Reach, called: Called, restarted_at: float) -> float:
    """Returns when a due notice goes out. `restarted_at` is 0 unless a restart is to hold it back."""
    seat = reach.seat_at(table)
    if seat.notice_at <= restarted_at and reach.has_dm_panel:
        # Who was watching before the restart is not known, so their panel is not replaced under their finger.
        return restarted_at + PATIENCE_SECONDS
    seen_at = reach.dm_sent_at if _has_just_joined(table, reach, called) else reach.clicked_at
    watching = (reach.has_ephemeral_panel or reach.has_dm_panel) and seen_at > seat.notice_at - WATCHING_SECONDS
    return seat.notice_at + (PATIENCE_SECONDS if watching else 0)


def gets_dms(reach: Reach, called: Called) -> bool:
    in_channel = called == "auto" and reach.delivery.in_channel and reach.channel_works
    return called != "channel" and not in_channel and reach.takes_dms


def goes_by_dm(table: Table, reach: Reach, called: Called) -> bool:
    """Says whether a notice goes by DM. Otherwise it is a mention in the channel."""
    return gets_dms(reach, called) and not (_has_just_joined(table, reach, called) and reach.channel_works)


def _has_just_joined(table: Table, reach: Reach, called: Called) -> bool:
    """Says whether this is a player's first turn at a live or relaxed table, and they have yet to tap anything.

    Such a player has the deal's DM, but joined in the channel a moment ago, so they are notified there.
    """
    seat = reach.seat_at(table)
    first_turn = seat.notices == 1 and seat.notice == "turn" and not seat.clicked
    return first_turn and called == "auto" and not table.is_slow and reach.has_dm_panel


def mention_put_off(table: Table, reach: Reach, now: float) -> float | None:
    """Returns until when a player needs no mention, because they dealt or another message has just named them."""
    seat = reach.seat_at(table)
    with_the_deal = seat.notices == 1 and seat.notice_at <= (table.started_at or 0) + PATIENCE_SECONDS
    return seat.mention_from if with_the_deal and now < seat.mention_from else None


def is_covered(seat: Seat, other: Table, there: Reach, now: float) -> bool:
    """Says whether the notice of a person's other slow game makes this seat's notice needless.

    It never does for a timeout or a last call, and only another reminder covers a reminder.
    """
    other_seat, told_at = there.seat_at(other), there.delivery.told_at
    if seat.notice not in ("turn", "reminder") or (seat.notice == "reminder" and other_seat.notice != "reminder"):
        return False
    unanswered = told_at >= other_seat.notice_at and told_at > there.clicked_at
    return (there.mention_queued and there.channel_works) or (unanswered and abs(now - told_at) < COVERS_SECONDS)


def watches_the_deal(table: Table, user_id: int, tapped_lobby_at: float | None, now: float) -> bool:
    """Says whether a player's first DM may be silent, because they dealt, or have just joined and are not on turn."""
    if tapped_lobby_at is None or tapped_lobby_at < now - WATCHING_SECONDS:
        return False
    return tapped_lobby_at >= (table.started_at or now) or user_id not in presence.wanted(table)


def missed_the_end(table: TableInfo, clicked_at: float, now: float) -> bool:
    """Says whether a slow game ended while the player was not looking, so that its result must notify them."""
    return table.is_slow and clicked_at < (table.ended_at or now) - WATCHING_SECONDS

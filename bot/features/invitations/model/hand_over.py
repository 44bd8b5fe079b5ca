"""Handing a seat at a casual table to a latecomer."""

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.tables.model import own_play, presence
from bot.tables.model.lobby import NotInvited
from bot.tables.model.people import Person
from bot.tables.model.table import Seat, Table, TableInfo


def can_give(table: TableInfo, user_id: int) -> bool:
    try:
        seat_to_give(table, user_id)
    except Refusal:
        return False
    return True


def seat_to_give(table: TableInfo, user_id: int) -> Seat:
    seat = table.seat(presence.own_seat(table, user_id))
    if table.rated or table.is_private or table.policy.only_for:
        raise Refusal(msg("A seat can be handed over only at a casual table."))
    if table.invited_only:
        raise NotInvited
    return seat


def hand_over(table: Table, giver_id: int, taker: Person, now: float) -> None:
    """Give a seat to someone else.

    The giver's name is dropped, since `Forget me` could not find it once they have no seat.
    """
    if taker.user_id in table.people:
        raise Refusal(msg("You already have a seat at this table."))
    own_play.seat_latecomer(table, seat_to_give(table, giver_id), taker.user_id, taker.name)
    presence.heard_from(table, taker.user_id, now)

"""Who is at a live table: pausing, going away, coming back, resigning and abandoning."""

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.tables.model import clocks, endings, own_play
from bot.tables.model.table import Seat, Table, TableInfo

FORFEITED_BY_MODERATOR = msg("A moderator has forfeited this game for you.")


def own_seat(table: TableInfo, user_id: int) -> int:
    """Returns the seat of a person who has not given it up, at a live table."""
    number = table.number_of(user_id)
    if number is None:
        raise Refusal(msg("You are not seated at this table, but you are welcome to watch."))
    if table.status != "live":
        raise Refusal(msg("This game has not started yet.") if table.status == "lobby" else msg("This game is over."))
    if table.seat(number).by_moderator:
        raise Refusal(FORFEITED_BY_MODERATOR)
    if table.seat(number).presence == "resigned":
        raise Refusal(msg("You resigned, so a computer plays your seat."))
    if table.seat(number).gave_up:
        raise Refusal(msg("You did not answer the last call, so you have forfeited this game."))
    return number


def playing_seat(table: TableInfo, user_id: int) -> int:
    number = own_seat(table, user_id)
    if table.seat(number).left:
        raise Refusal(msg("A computer is standing in for you. Tap **I'm back** to play on."))
    return number


def heard_from(table: Table, user_id: int, now: float) -> None:
    """Any sign of life: someone who is playing is never taken for idle."""
    number = table.number_of(user_id)
    if number is not None and table.status == "live":
        seat = table.seat(number)
        seat.clicked, seat.timeouts = True, seat.timeouts if seat.left else 0
        table.acted_by = user_id
        clocks.keep_alive(table, now)


def wanted(table: Table) -> set[int]:
    """Returns the people whom a live table waits for, misses, or has moved for."""
    return {
        seat.user_id
        for number, seat in table.numbered()
        if table.status == "live"
        and seat.user_id is not None
        and (seat.presence == "away" or seat.notice == "timed_out" or (number in table.waiting and not seat.left))
    }


def count_timeout(table: Table, seat: Seat, now: float) -> None:
    seat.timeouts, seat.turn = seat.timeouts + 1, None
    if seat.timeouts >= clocks.TIMEOUTS_UNTIL_AWAY:
        step_away(seat, now)
    elif table.is_slow:
        clocks.queue_notice(seat, now, "timed_out")


def forfeit(seat: Seat, now: float) -> None:
    seat.presence, seat.turn, seat.abandons, seat.timeouts = "forfeited", None, False, seat.timeouts + 1
    clocks.queue_notice(seat, now, "timed_out")


def finish_if_decided(table: Table, now: float) -> None:
    """Whoever has yet to miss a last call forfeits nothing by being away when the game ends."""
    excused = [seat for seat in table.seats if clocks.stand_in_waits(table, seat)]
    for seat in excused:
        seat.presence = "here"
    endings.finish_if_decided(table, now)
    if table.status == "live":
        for seat in excused:
            seat.presence = "away"


def step_away(seat: Seat, now: float) -> None:
    if not seat.left:
        seat.presence, seat.turn = "away", None
        clocks.queue_notice(seat, now, "away")


def left_the_server(table: Table, number: int, now: float) -> None:
    if table.status == "live":
        step_away(table.seat(number), now)


def come_back(table: Table, user_id: int, now: float) -> None:
    seat = table.seat(own_seat(table, user_id))
    if seat.left:
        seat.presence, seat.turn = "here", None
    heard_from(table, user_id, now)


def free_seat(table: TableInfo) -> Seat | None:
    """Returns a seat that a latecomer may take: a computer's that stands in for nobody."""
    open_to_all = table.latecomers and not (table.is_private or table.invited_only or table.policy.only_for)
    if table.status != "live" or table.rated or not open_to_all:
        return None
    return next((seat for seat in table.seats if seat.is_computer), None)


def take_seat(table: Table, user_id: int, name: str, now: float) -> None:
    if user_id in table.people:
        raise Refusal(msg("You already have a seat at this table."))
    seat = free_seat(table)
    if seat is None:
        raise Refusal(msg("No seat is free at this table."))
    own_play.seat_latecomer(table, seat, user_id, name)
    heard_from(table, user_id, now)


def resign(table: Table, user_id: int, now: float) -> None:
    seat = table.seat(own_seat(table, user_id))
    heard_from(table, user_id, now)
    give_up(seat)


def give_up(seat: Seat) -> None:
    seat.presence, seat.turn, seat.abandons = "resigned", None, False


def set_abandon(table: Table, user_id: int, agrees: bool, now: float) -> None:
    if not table.policy.may_abandon:
        raise Refusal(msg("This game cannot be abandoned. You can still **Resign**."))
    table.seat(playing_seat(table, user_id)).abandons = agrees
    heard_from(table, user_id, now)
    # Only here, and not when the last objector leaves: a resignation must not turn into an unrated end.
    if all_abandon(table):
        endings.stop(table, "abandoned", now)


def all_abandon(table: TableInfo) -> bool:
    """Someone who is away may still come back and win, so their yes is needed too.

    Only a casual game does without the yes of someone who has been away for long enough to forfeit.
    """
    asked = (seat for seat in table.seats if seat.user_id and not seat.gave_up)
    return all(seat.abandons or (seat.left and own_play.missed_too_many(seat) and not table.rated) for seat in asked)


def may_pause(table: TableInfo, seat: Seat) -> bool:
    return table.pace == "live" and not seat.has_paused and table.paused_until is None


def pause(table: Table, user_id: int, now: float) -> None:
    seat = table.seat(playing_seat(table, user_id))
    if not may_pause(table, seat):
        paused = table.paused_until is not None
        raise Refusal(
            msg("The clocks are already paused.") if paused else msg("Each player can pause a live table once.")
        )
    seat.has_paused = True
    clocks.pause(table, now)
    heard_from(table, user_id, now)

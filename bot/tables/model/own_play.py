"""Only people's own play decides a result: who forfeits for missed turns, and whose result counts."""

from collections import Counter

from bot.i18n import msg
from bot.tables.model.table import Maker, PublicDetails, Seat, TableInfo
from bot.ui.text import NOBODY

FEWEST_TURNS = 3
"""Nobody gains anything from a side that left before its people had taken so many turns."""
FREE_TURNS = 2
"""A person may always leave so many turns to others."""
OWN_LOSS = msg("Only another admin can void a game of yours that you did not win.")


def count_turn(seat: Seat, made_by: Maker) -> None:
    """Count a turn that has just ended. It belongs to whoever made its last move."""
    seat.turns += 1
    if made_by == "person":
        seat.own_turns += 1
    elif made_by in ("clock", "computer") and not seat.is_computer:
        seat.missed_turns += 1


def turns_held(seat: Seat) -> int:
    """Returns the turns that the seat has finished under its present owner."""
    return seat.turns - seat.earlier_turns


def missed_too_many(seat: Seat) -> bool:
    """Says whether its owner forfeits if the game ends now."""
    return _too_many(seat.missed_turns, turns_held(seat))


def needs_warning(seat: Seat) -> bool:
    """A stand-in can take a turn just after a timeout, so the warning comes two missed turns ahead."""
    return seat.missed_turns > 0 and _too_many(seat.missed_turns + 2, turns_held(seat) + 2)


def seat_latecomer(table: TableInfo, seat: Seat, user_id: int, name: str) -> None:
    """Says whether the game counts for them is fixed now, by how much of a usual game the seat has played without
    them.
    """
    seat.computer_name, seat.taken_after = seat.name if seat.is_computer else NOBODY, table.move_count
    seat.user_id, seat.name, seat.presence, seat.turn, seat.abandons = user_id, name, "here", None, False
    seat.earlier_turns, seat.missed_turns, seat.username, seat.earlier_wins = seat.turns, 0, "", 0
    seat.came_late = _too_many(seat.turns, table.game.usual_turns(len(table.seats), table.options))


def _too_many(by_others: int, turns: int) -> bool:
    return by_others > FREE_TURNS and 3 * by_others > turns


def early_leavers(table: TableInfo) -> set[int]:
    """Returns the sides whose people all left before they had really played."""
    stayed = {side for side, seat in zip(table.sides, table.seats, strict=True) if not seat.left}
    return set(table.sides) - stayed - _sides_that_played(table)


def is_uncontested(table: TableInfo) -> bool:
    """Says whether a finished game between people was won before the winners and a rival side had really played."""
    if not (table.is_between_people and any(seat.left or seat.computer_name for seat in table.seats)):
        return False
    winners = {side for side, seat in zip(table.sides, table.seats, strict=True) if seat.won and not seat.is_computer}
    played = _sides_that_played(table)
    return len(played) < 2 or not winners <= played


def _sides_that_played(table: TableInfo) -> set[int]:
    taken = Counter[int]()
    for side, seat in zip(table.sides, table.seats, strict=True):
        taken[side] += seat.own_turns
    return {side for side, turns in taken.items() if turns >= FEWEST_TURNS}


def is_own_loss(table: PublicDetails, user_id: int) -> bool:
    """Says whether voiding this game would spare the person a loss among people."""
    return has_stake(table, user_id) and not any(seat.user_id == user_id and seat.won for seat in table.seats)


def has_stake(table: PublicDetails, user_id: int) -> bool:
    """Says whether the person was dealt into this game with other people, so that it bears on their wins and streak."""
    people = [seat.user_id for seat in table.seats if not seat.is_computer]
    return table.started_at is not None and user_id in people and len(people) > 1

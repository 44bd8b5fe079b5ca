"""Making moves: by a person, a computer, a clock or the rules themselves."""

from collections.abc import Sequence
from random import Random
from typing import Any

from bot.engine.base import TABLE
from bot.engine.errors import Refusal
from bot.tables.model import own_play, presence
from bot.tables.model.errors import Stale
from bot.tables.model.table import RECENT_EVENTS, MadeMove, Maker, Table, TableInfo

CHORE_SECONDS, SLOWER_CHORE_SECONDS = 10, 60


def make(table: Table, number: int, move: Any, made_by: Maker) -> None:
    turn, was_waiting = table.turn, number in table.waiting
    table.state, event = table.game.play(table.state, number, move)
    table.move_count += 1
    made = MadeMove(table.move_count, turn, number, event, made_by, table.game.write(move))
    table.unsaved += (made,)
    if event is not None:
        table.recent = (*table.recent[1 - RECENT_EVENTS :], made)
    if number != TABLE:
        table.seat(number).moves += 1
    if was_waiting and (table.turn != turn or number not in table.waiting):
        own_play.count_turn(table.seat(number), made_by)


def deciding_seat(table: Table, user_id: int, decision: int) -> int:
    """Returns the seat of a person whose control is current."""
    number = presence.playing_seat(table, user_id)
    if table.decision(number) != decision:
        raise Stale
    return number


def play(table: Table, user_id: int, decision: int, moves: Sequence[Any], now: float) -> None:
    number = deciding_seat(table, user_id, decision)
    for move in moves:
        make(table, number, move, "person")
    table.seat(number).missed_turn = None
    for seat in table.seats:  # Playing on withdraws one's own offer to abandon, and declines anyone else's.
        seat.abandons = False
    presence.heard_from(table, user_id, now)


def play_for_computer(table: Table, seen: Table, number: int, move: Any) -> None:
    """`seen` is the table for which the move was chosen. Raises `Stale` if it must be chosen again."""
    if number != next_computer(table) or table.decision(number) != seen.decision(number):
        raise Stale
    try:
        make(table, number, move, "computer")
    except Refusal:
        if table.move_count == seen.move_count:
            raise
        raise Stale from None


def finish_turn(table: Table, number: int, rng: Random) -> None:
    """Play out the turn of a seat whose time is up."""
    turn = table.seat(number).missed_turn = table.turn
    while number in table.waiting and table.turn == turn:
        make(table, number, move := table.game.timed_out(table.view(number), rng), "clock")
        if table.game.simultaneous:
            table.missed_moves = {**table.missed_moves, number: table.game.write(move)}
    do_chore(table, number, "clock")


def make_obvious_moves(table: Table) -> None:
    """Make computers' chores, and the moves of seats that have nothing to decide."""
    for number, seat in table.numbered():
        if seat.by_computer:
            do_chore(table, number, "computer")
    while forced := _forced(table):
        make(table, *forced, "rules")


def do_chore(table: Table, number: int, made_by: Maker) -> None:
    if table.waiting and (move := table.game.chore(table.view(number))) is not None:
        make(table, number, move, made_by)


def _forced(table: Table) -> tuple[int, Any] | None:
    for number in table.waiting:
        if (move := table.game.forced(table.view(number))) is not None:
            return number, move
    return None


def chore_time(table: TableInfo) -> int:
    return CHORE_SECONDS if table.pace == "live" else SLOWER_CHORE_SECONDS


def wait_for_chores(table: Table, now: float) -> None:
    """A computer's move could cost a person their chore, so once a turn it gives them time to do it."""
    people = (number for number, seat in table.numbered() if not seat.by_computer)
    if not (_ready_computer(table) and any(table.game.chore(table.view(number)) is not None for number in people)):
        table.computers_wait_until = None
    elif table.computers_waited_in != table.turn:
        table.computers_wait_until, table.computers_waited_in = now + chore_time(table), table.turn


def next_computer(table: Table) -> int | None:
    return _ready_computer(table) if table.computers_wait_until is None else None


def _ready_computer(table: Table) -> int | None:
    """A stand-in whose clock is running, or stopped for a holiday, is still waiting for its owner."""
    seats = ((number, table.seat(number)) for number in table.waiting)
    return next((n for n, seat in seats if seat.by_computer and seat.deadline is None and seat.time_left is None), None)

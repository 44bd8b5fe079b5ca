"""Positions in which the seat can go out in this turn, whatever is in the stock."""

from bot.engine.computer import Puzzle
from bot.games.rummy.computer.faults import OUT_PASSED_UP
from bot.games.rummy.computer.offers import any_way_out, out_by_taking
from bot.games.rummy.rules.moves import TAKE, Discard, Draw, Move
from bot.games.rummy.rules.turn import after_taking
from bot.games.rummy.rules.view import View


def puzzle(view: View) -> Puzzle[Move] | None:
    """A puzzle has something to lay before the last discard, and is graded by how much."""
    if view.must_draw:
        way = [TAKE, *(any_way_out(after_taking(view)) or ())] if out_by_taking(view) else []
    else:
        way = any_way_out(view) or []
    return Puzzle(OUT_PASSED_UP, tuple(way), len(way) - 1) if len(way) > 1 else None


def solves(view: View, move: Move) -> bool | None:
    if isinstance(move, Discard):
        return len(move.cards) == len(view.hand)
    return False if isinstance(move, Draw) else None

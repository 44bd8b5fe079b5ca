"""Positions in which a play wins, or must stop a rival's win."""

from collections.abc import Callable

from bot.engine.computer import WIN_PASSED_UP, Judgement, Puzzle
from bot.games.sequence.computer.faults import WIN_LEFT_OPEN, oversight
from bot.games.sequence.rules.legal import legal_moves, plays
from bot.games.sequence.rules.moves import PlayCard, SequenceMove
from bot.games.sequence.rules.view import SequenceView

_GRADES = {WIN_PASSED_UP: 1, WIN_LEFT_OPEN: 2}


def puzzle(view: SequenceView, judge: Callable[[SequenceView], Judgement[SequenceMove]]) -> Puzzle[SequenceMove] | None:
    """There is none if a card could first be drawn, or if the judge would rather take the risk than stop it."""
    if len(options := plays(view)) != len(legal_moves(view)):
        return None
    fault = next(filter(None, (oversight(view, play) for play in options)), None)
    return Puzzle(fault, (best,), _GRADES[fault]) if fault and solves(view, best := judge(view).best) else None


def solves(view: SequenceView, move: SequenceMove) -> bool:
    return isinstance(move, PlayCard) and oversight(view, move) is None

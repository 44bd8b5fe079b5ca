"""Where two games of one deal went different ways."""

from dataclasses import dataclass, field
from typing import Any

from bot.engine.base import AnyGame, Setup
from bot.games.par import SEAT, Moves


@dataclass(frozen=True)
class Parting:
    turn: int
    """Both players had the same seat, and this counts its turns from 1."""
    view: Any
    """Both players saw this view."""
    own: Any
    other: Any


@dataclass
class _Turn:
    decisions: list[tuple[Any, Any]] = field(default_factory=list)
    """These are the first seat's decisions, each as its view and its move."""
    end: Any = None


def parting(game: AnyGame, setup: Setup, own: Moves, other: Moves) -> Parting | None:
    """The first different move of the first turn that ended differently, so that one taken back does not count.

    None if there is none. Raises a `Refusal` if today's rules do not allow one of the games.
    """
    turn = 0
    for mine, theirs in zip(_turns(game, setup, own), _turns(game, setup, other), strict=False):
        turn += bool(mine.decisions)
        if mine.end != theirs.end:
            pairs = zip(mine.decisions, theirs.decisions, strict=False)
            return next((Parting(turn, view, a, b) for (view, a), (_, b) in pairs if a != b), None)
    return None


def _turns(game: AnyGame, setup: Setup, moves: Moves) -> list[_Turn]:
    state, turns = game.start(setup), dict[int, _Turn]()
    for seat, notation in moves:
        turn, move = turns.setdefault(game.turn(state), _Turn()), game.read(notation)
        if seat == SEAT:
            turn.decisions.append((game.view(state, seat), move))
        state = turn.end = game.play(state, seat, move)[0]
    return list(turns.values())

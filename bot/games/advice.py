"""Hints and reviews: what a computer player would do, and why. These run in worker processes."""

from dataclasses import dataclass
from random import Random
from typing import Generic

from bot.games.base import Computer, Level, Move, Regret, View


@dataclass(frozen=True, slots=True)
class Hint(Generic[Move]):
    move: Move
    reason: str


def hint(computer: Computer[Move, View], view: View, level: Level) -> Hint[Move]:
    """A waiting seat's suggested move, always the same for the same view."""
    move = computer.choose(view, level, Random(repr(view)))
    return Hint(move, computer.reason(view, move))


def regret(computer: Computer[Move, View], view: View, played: Move) -> Regret[Move] | None:
    return computer.regret(view, played, Random(repr(view)))

"""Hints: what a computer player would do, and why. These run in worker processes."""

from dataclasses import dataclass
from random import Random
from typing import Generic

from bot.engine.base import Move, View
from bot.engine.computer import BestChance, Close, Computer, Judgement, Level, NoReason

CLOSE = 0.01
"""Moves whose chances are nearer than this are about as good."""


@dataclass(frozen=True, slots=True)
class Hint(Generic[Move]):
    move: Move
    reason: object


def hint(computer: Computer[Move, View], view: View, level: Level = "hard") -> Hint[Move]:
    """Returns a waiting seat's suggested move, which is always the same for the same view.

    A review never faults a move that `hard` suggested.
    """
    if level != "hard":
        move = computer.choose(view, level, Random(repr(view)))
        return Hint(move, computer.reason(view, move) or NoReason())
    judgement = computer.judge(view)
    return Hint(judgement.best, computer.reason(view, judgement.best) or _standing(judgement))


def _standing(judgement: Judgement[Move]) -> Close | BestChance:
    others = [loss for move, loss in judgement.losses.items() if move != judgement.best]
    return Close() if others and min(others) < CLOSE else BestChance()

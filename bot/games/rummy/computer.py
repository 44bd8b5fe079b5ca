"""Rummy's computer players."""

from random import Random

from typing_extensions import override

from bot.games.computer import Computer, Fault, Judgement, Level
from bot.games.rummy import careful, faults, reasons, simple
from bot.games.rummy.moves import Move
from bot.games.rummy.view import View


class RummyComputer(Computer[Move, View]):
    @override
    def choose(self, view: View, level: Level, rng: Random) -> Move:
        if level == "hard":
            from bot.games.rummy.search import costs

            return next(iter(costs(view)))
        return simple.easy(view, rng) if level == "easy" else careful.choose(view)

    @override
    def greedy(self, view: View, rng: Random) -> Move:
        return simple.greedy(view)

    @override
    def reason(self, view: View, move: Move) -> reasons.Reason | None:
        return reasons.reason(view, move)

    @override
    def judge(self, view: View, played: Move | None = None) -> Judgement[Move]:
        from bot.games.rummy.judge import judge

        return judge(view, played)

    @override
    def fault(self, view: View, move: Move, best: Move) -> Fault | None:
        return faults.fault(view, move, best)

    @override
    def chance(self, view: View) -> float:
        from bot.games.rummy.judge import Chances

        return Chances(view).after(0)

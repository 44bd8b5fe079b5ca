"""Rummy's computer players."""

from random import Random

from typing_extensions import override

from bot.engine.computer import Computer, Fault, Judgement, Level, Puzzle
from bot.games.rummy.computer import easy, faults, normal, puzzles, reasons
from bot.games.rummy.rules.moves import Move
from bot.games.rummy.rules.view import View


class RummyComputer(Computer[Move, View]):
    has_puzzles = measures_skill = True

    @override
    def choose(self, view: View, level: Level, rng: Random) -> Move:
        if level == "hard":
            from bot.games.rummy.computer.search import costs

            return next(iter(costs(view)))
        return easy.easy(view, rng) if level == "easy" else normal.choose(view)

    @override
    def greedy(self, view: View, rng: Random) -> Move:
        return easy.greedy(view)

    @override
    def reason(self, view: View, move: Move) -> reasons.Reason | None:
        return reasons.reason(view, move)

    @override
    def judge(self, view: View, played: Move | None = None) -> Judgement[Move]:
        from bot.games.rummy.computer.judge import judge

        return judge(view, played)

    @override
    def fault(self, view: View, move: Move, best: Move) -> Fault | None:
        return faults.fault(view, move, best)

    @override
    def puzzle(self, view: View) -> Puzzle[Move] | None:
        return puzzles.puzzle(view)

    @override
    def solves(self, view: View, move: Move) -> bool | None:
        return puzzles.solves(view, move)

    @override
    def chance(self, view: View) -> float:
        from bot.games.rummy.computer.judge import Chances

        return Chances(view).after(0)

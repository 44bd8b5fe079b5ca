"""5211's computer players."""

from random import Random
from typing import TYPE_CHECKING

from typing_extensions import override

from bot.engine.computer import Computer, Fault, Judgement, Level, Puzzle
from bot.games.five211.computer import easy, faults, normal, puzzles, reasons
from bot.games.five211.rules.state import Pick
from bot.games.five211.rules.view import View

if TYPE_CHECKING:
    from bot.games.five211.computer.judge import Judge


class Five211Computer(Computer[Pick, View]):
    has_puzzles = measures_skill = True

    @override
    def choose(self, view: View, level: Level, rng: Random) -> Pick:
        if level == "hard":
            return _judge(view).best()
        return easy.easy(view, rng) if level == "easy" else normal.normal(view, rng)

    @override
    def greedy(self, view: View, rng: Random) -> Pick:
        return easy.greedy(view, rng)

    @override
    def reason(self, view: View, move: Pick) -> reasons.Reason | None:
        return reasons.reason(view, move)

    @override
    def judge(self, view: View, played: Pick | None = None) -> Judgement[Pick]:
        return _judge(view).judgement()

    @override
    def fault(self, view: View, move: Pick, best: Pick) -> Fault | None:
        return faults.fault(view, move, best)

    @override
    def puzzle(self, view: View) -> Puzzle[Pick] | None:
        return puzzles.puzzle(view)

    @override
    def solves(self, view: View, move: Pick) -> bool | None:
        return faults.is_sure_to_win(view, move)

    @override
    def chance(self, view: View) -> float:
        return _judge(view).chance()


def _judge(view: View) -> "Judge":
    from bot.games.five211.computer.judge import Judge

    return Judge(view)

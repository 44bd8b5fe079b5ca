"""The three levels. `easy` and `normal` rate plays by rules of thumb, and `hard` by chances learnt in self-play."""

from collections.abc import Callable
from random import Random

from typing_extensions import override

from bot.engine.computer import Computer, Fault, Judgement, Level, Puzzle
from bot.games.sequence.computer import easy, faults, puzzles, reasons
from bot.games.sequence.computer.appraisal import Appraisal
from bot.games.sequence.rules.legal import legal_moves, plays
from bot.games.sequence.rules.moves import Forfeit, PlayCard, SequenceMove
from bot.games.sequence.rules.view import SequenceView

Rater = Callable[[SequenceView, list[PlayCard]], list[float]]


class SequenceComputer(Computer[SequenceMove, SequenceView]):
    has_puzzles = measures_skill = True

    @override
    def choose(self, view: SequenceView, level: Level, rng: Random) -> SequenceMove:
        if level == "hard":
            return self.judge(view).best
        return _before_playing(view) or _best_play(view, easy.easy if level == "easy" else _normal, rng)

    @override
    def greedy(self, view: SequenceView, rng: Random) -> SequenceMove:
        return _before_playing(view) or _best_play(view, easy.greedy, rng)

    @override
    def reason(self, view: SequenceView, move: SequenceMove) -> reasons.Reason | None:
        return reasons.reason(view, move)

    @override
    def judge(self, view: SequenceView, played: SequenceMove | None = None) -> Judgement[SequenceMove]:
        from bot.games.sequence.computer.judge import judge

        return judge(view, _before_playing(view), played)

    @override
    def fault(self, view: SequenceView, move: SequenceMove, best: SequenceMove) -> Fault | None:
        return faults.fault(view, move, best)

    @override
    def puzzle(self, view: SequenceView) -> Puzzle[SequenceMove] | None:
        return puzzles.puzzle(view, self.judge)

    @override
    def solves(self, view: SequenceView, move: SequenceMove) -> bool | None:
        return puzzles.solves(view, move)

    @override
    def missed_chore(self, view: SequenceView) -> float:
        from bot.games.sequence.computer.judge import lost_card

        return lost_card(view)


def _before_playing(view: SequenceView) -> SequenceMove | None:
    """Draws and trades come first, since they cost nothing. Forfeits and passes leave no play."""
    first = legal_moves(view)[0]
    if isinstance(first, Forfeit):
        return Forfeit(min(view.hand, key=Appraisal(view).of_card))
    return None if isinstance(first, PlayCard) else first


def _normal(view: SequenceView, options: list[PlayCard]) -> list[float]:
    return list(map(Appraisal(view).of_play, options))


def _best_play(view: SequenceView, rate: Rater, rng: Random) -> PlayCard:
    options = plays(view)
    ratings = rate(view, options)
    best = max(ratings)
    return rng.choice([play for play, rating in zip(options, ratings, strict=True) if rating == best])

"""The computer players."""

from random import Random

from bot.games.base import Computer, Level, Regret
from bot.games.sequence.board import FIVES_THROUGH, JACKS
from bot.games.sequence.legal import legal_moves
from bot.games.sequence.moves import PlayCard, SequenceMove
from bot.games.sequence.view import SequenceView


class SequenceComputer(Computer[SequenceMove, SequenceView]):
    def choose(self, view: SequenceView, level: Level, rng: Random) -> SequenceMove:
        return self.greedy(view, rng)

    def greedy(self, view: SequenceView, rng: Random) -> SequenceMove:
        moves = legal_moves(view)
        if not isinstance(moves[0], PlayCard):
            return moves[0]
        return max((move for move in moves if isinstance(move, PlayCard)), key=lambda m: _worth(view, m) + rng.random())

    def reason(self, view: SequenceView, move: SequenceMove) -> str:
        return "It is a legal move."

    def regret(self, view: SequenceView, played: SequenceMove, rng: Random) -> Regret[SequenceMove] | None:
        return None


def _worth(view: SequenceView, play: PlayCard) -> int:
    worth = -100 * (play.card in JACKS)
    for five in FIVES_THROUGH[play.square]:
        chips = [view.chips[square] for square in five if view.chips[square]]
        if len(set(chips)) == 1:
            worth += 4 ** len(chips)
    return worth

"""Rummy's computer players."""

from random import Random

from bot.games.base import Computer, Level, Regret
from bot.games.rummy import careful, simple
from bot.games.rummy.moves import Move
from bot.games.rummy.view import View


class RummyComputer(Computer[Move, View]):
    def choose(self, view: View, level: Level, rng: Random) -> Move:
        return simple.easy(view, rng) if level == "easy" else careful.choose(view, 2 if level == "hard" else 0)

    def greedy(self, view: View, rng: Random) -> Move:
        return simple.greedy(view)

    def reason(self, view: View, move: Move) -> str:
        return "It is a legal move."

    def regret(self, view: View, played: Move, rng: Random) -> Regret[Move] | None:
        return None

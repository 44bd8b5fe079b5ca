"""5211's computer players."""

from random import Random

from bot.games.base import Computer, Level, Regret
from bot.games.five211 import simple
from bot.games.five211.state import Pick
from bot.games.five211.view import View
from bot.games.five211.words import card_name
from bot.games.phrases import all_of


class Five211Computer(Computer[Pick, View]):
    def choose(self, view: View, level: Level, rng: Random) -> Pick:
        return simple.greedy(view, rng)

    def greedy(self, view: View, rng: Random) -> Pick:
        return simple.greedy(view, rng)

    def reason(self, view: View, move: Pick) -> str:
        return f"Adds {all_of(map(card_name, move.cards))} to the count."

    def regret(self, view: View, played: Pick, rng: Random) -> Regret[Pick] | None:
        return None

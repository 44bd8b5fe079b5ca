"""`python -m training.calibration GAME`: the chances given in games not trained on, against what happened."""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean

from bot.cli.arena_play import share
from bot.engine.base import AnyGame, Setup
from bot.engine.computer import LEVELS, Level
from bot.engine.options import RULE_SET, Options
from bot.games.registry import GAMES

AIM = 0.05
FEWEST_GAMES = 30
_PILOT_GAMES = 5

Forecast = tuple[float, float]
"""A seat's chance, and its share of the win."""


def forecasts(game: AnyGame, players: int, chosen: Options, level: Level, seed: str, rate: float) -> list[Forecast]:
    """Of the lowest waiting seat, at this share of one game's positions, evenly spaced.

    A fixed number from each game would favour short games, and so flatter whoever is ahead.
    """
    rng, options = Random(seed), game.options(players, chosen)
    state, said, due = game.start(Setup(players, options, seed)), [], Random(f"positions {seed}").random()
    while waiting := game.waiting(state):
        view, due = game.view(state, waiting[0]), due + rate
        if due >= 1:
            said.append((waiting[0], game.computer.chance(view)))
            due %= 1
        state, _ = game.play(state, waiting[0], game.computer.choose(view, level, rng))
    outcome, sides = game.outcome(state), game.sides(players, options)
    return [(chance, share(outcome, sides, sides[seat - 1])) for seat, chance in said]


@dataclass(frozen=True, slots=True)
class Tenth:
    games: int
    positions: int
    said: float
    won: float
    error: float
    """Half the width of the gap's 95% interval."""

    @property
    def verdict(self) -> str:
        gap = abs(self.won - self.said)
        if self.games < FEWEST_GAMES:
            return "too few games"
        if gap > AIM:
            return "MISSES" if gap - self.error > AIM else "MISSES, perhaps by luck"
        return "within" if gap + self.error <= AIM else "within, perhaps by luck"


def measure(games: list[list[Forecast]]) -> Tenth:
    """Positions of one game share its result, so the interval counts games.

    It allows for one more game that is as wrong as can be, or a tenth without an upset would seem exact.
    """
    count = sum(map(len, games))
    said, won = (sum(each[part] for game in games for each in game) / count for part in (0, 1))
    spread = sum(sum(result - chance - (won - said) for chance, result in game) ** 2 for game in games)
    upset = max(said, 1 - said) * count / len(games)
    return Tenth(len(games), count, said, won, 1.96 * sqrt(spread + upset**2) / count)


def report(tenths: Mapping[int, Tenth]) -> str:
    lines, misses = ["Chance   Games Positions  Said   Won  Gap, with its 95% interval"], []
    for number, tenth in sorted(tenths.items()):
        name, gap = f"{10 * number}-{10 * number + 10}", round(tenth.won - tenth.said, 3) or 0
        figures = f"{100 * tenth.said:5.1f} {100 * tenth.won:5.1f} {100 * gap:+5.1f} ± {100 * tenth.error:4.1f}"
        lines.append(f"{name:6} {tenth.games:7} {tenth.positions:9} {figures}  {tenth.verdict}")
        if tenth.verdict.startswith("MISSES"):
            misses.append(name)
    return "\n".join([*lines, f"Tenths that miss {100 * AIM:.0f} points: {', '.join(misses) or 'none'}"])


def _usual_length(game: AnyGame, players: int, chosen: Options) -> float:
    """In positions, from games of its own, so that no measured game decides how often it is sampled."""
    lengths = []
    for number in range(_PILOT_GAMES):
        state, rng = game.start(Setup(players, game.options(players, chosen), f"pilot-{number}")), Random(number)
        lengths.append(0)
        while waiting := game.waiting(state):
            state, _ = game.play(state, waiting[0], game.computer.choose(game.view(state, waiting[0]), "normal", rng))
            lengths[-1] += 1
    return fmean(lengths)


def main() -> None:
    parser = ArgumentParser("python -m training.calibration", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--positions", type=int, default=20, help="about how many to take from each game")
    parser.add_argument("--level", choices=LEVELS, default="normal", help="who plays every seat")
    parser.add_argument("--seed", default="calibration", help="the same seed gives the same games")
    parser.add_argument("--rules", help="the rule set, in a game that has several")
    asked = parser.parse_args()
    game, chosen = GAMES[asked.game], {RULE_SET: asked.rules} if asked.rules else {}
    rate = asked.positions / _usual_length(game, asked.players, chosen)
    tenths: dict[int, dict[int, list[Forecast]]] = defaultdict(lambda: defaultdict(list))
    for number in range(asked.games):
        for each in forecasts(game, asked.players, chosen, asked.level, f"{asked.seed}-{number}", rate):
            tenths[min(int(each[0] * 10), 9)][number].append(each)
    print(report({tenth: measure(list(games.values())) for tenth, games in tenths.items()}))


if __name__ == "__main__":
    main()

"""`python -m benchmarks.skill`: whether 20 games put `easy`, `normal` and `hard` in order, by accuracy and by wins.

The three levels play each other in games of two. A club is then drawn from those games: 20 of each level's, at random.
"""

from argparse import ArgumentParser
from collections import defaultdict
from itertools import cycle, islice, permutations
from random import Random
from statistics import fmean
from typing import NamedTuple

from bot.cli.arena_play import share
from bot.engine.base import Setup
from bot.engine.computer import LEVELS, Level
from bot.engine.findings import Made, examine
from bot.engine.review import summarise
from bot.engine.worker import WorkerPool, cores
from bot.features.review.model.progress import LATEST_GAMES
from bot.games.registry import GAMES

CLUBS, AIM = 10_000, 0.9
SEATS = (1, 2)


class Result(NamedTuple):
    level: Level
    accuracy: float | None
    won: float


def play(key: str, seed: str, levels: tuple[Level, ...]) -> list[Result]:
    game, rng, moves = GAMES[key], Random(seed), list[Made]()
    state = start = game.start(Setup(2, game.options(2, {}), seed))
    while waiting := game.waiting(state):
        move = game.computer.choose(game.view(state, waiting[0]), levels[waiting[0] - 1], rng)
        state, _ = game.play(state, waiting[0], move)
        moves.append(Made(waiting[0], game.write(move), "person"))
    findings, wins = examine(game, start, moves, SEATS)[1], [share(game.outcome(state), SEATS, seat) for seat in SEATS]
    return [
        Result(level, summarise(findings, seat, SEATS, won, "played out").accuracy, won)
        for seat, level, won in zip(SEATS, levels, wins, strict=True)
    ]


def in_order(figures: dict[Level, list[float]]) -> float:
    """Returns the share of clubs in which each level is strictly above the one before, in whole percent as shown."""
    rng = Random(0)
    clubs = ([round(100 * fmean(rng.choices(figures[each], k=LATEST_GAMES))) for each in LEVELS] for _ in range(CLUBS))
    return fmean(easy < normal < hard for easy, normal, hard in clubs)


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.skill", description=__doc__)
    parser.add_argument("--games", type=int, default=150, help="how many to play of each game")
    games = parser.parse_args().games
    with WorkerPool(cores()) as pool:
        for key in GAMES:
            seeds, levels = [f"skill-{n}" for n in range(games)], islice(cycle(permutations(LEVELS, 2)), games)
            accuracy: dict[Level, list[float]] = defaultdict(list)
            wins: dict[Level, list[float]] = defaultdict(list)
            for each in (each for results in pool.map(play, [key] * games, seeds, levels) for each in results):
                accuracy[each.level] += [] if each.accuracy is None else [each.accuracy]
                wins[each.level].append(each.won)
            means = ", ".join(f"{level} {fmean(accuracy[level]):.0%} of {len(accuracy[level])}" for level in LEVELS)
            print(
                f"{key}: in order by accuracy {in_order(accuracy):.1%} (target {AIM:.0%}), by wins {in_order(wins):.1%}"
            )
            print(f"  mean accuracy, and games that had one: {means}", flush=True)


if __name__ == "__main__":
    main()

"""Random play in each game, beside RLCard's gin-rummy environment.

A step is what both do for one move: build the mover's view, list its legal moves, and apply one at random. Dealing is
included. The engines take turns in short rounds, timed in CPU seconds, so that a busy machine slows all alike.
"""

from collections.abc import Iterator
from itertools import count, islice
from random import Random
from time import process_time

from benchmarks.load.figures import Figure
from benchmarks.load.testbed import Bench
from bot.engine.base import AnyGame, Setup
from bot.games.registry import GAMES

YARDSTICK = "RLCard gin rummy"
TIMES_THE_YARDSTICK = {"sequence": 1, "rummy": 0.5, "5211": 1}
LONGEST_GAME = 2000
"""Random players can go round in circles."""
ROUNDS = 5
STEPS_BETWEEN_LOOKS = 50


def game_steps(game: AnyGame, rng: Random) -> Iterator[None]:
    for number in count():
        state = game.start(Setup(2, game.options(2, {}), f"engines {number}"))
        for _ in range(LONGEST_GAME):
            if not (waiting := game.waiting(state)):
                break
            state, _event = game.play(state, waiting[0], rng.choice(game.moves(game.view(state, waiting[0]))))
            yield


def rlcard_steps(rng: Random) -> Iterator[None]:
    import rlcard

    environment = rlcard.make("gin-rummy", config={"seed": 0})
    while True:
        state, _ = environment.reset()
        while not environment.is_over():
            state, _ = environment.step(rng.choice(list(state["legal_actions"])))
            yield


def steps_a_second(seconds: float) -> dict[str, float]:
    """By each game's key, and `YARDSTICK`. Each gets so many CPU seconds, after a round to warm up."""
    engines = {YARDSTICK: rlcard_steps(Random(0))} | {key: game_steps(game, Random(0)) for key, game in GAMES.items()}
    rounds = [{name: _round(steps, seconds / ROUNDS) for name, steps in engines.items()} for _ in range(1 + ROUNDS)]
    return {name: sum(rates[name] for rates in rounds[1:]) / ROUNDS for name in engines}


def _round(steps: Iterator[None], seconds: float) -> float:
    began, made = process_time(), 0
    while (spent := process_time() - began) < seconds:
        made += len(list(islice(steps, STEPS_BETWEEN_LOOKS)))
    return made / spent


async def engines(bench: Bench) -> list[Figure]:
    """Random play (view, legal moves, apply). The baseline here is RLCard's gin-rummy environment."""
    rates = steps_a_second(bench.seconds / 30)
    return [
        Figure(f"{game}: steps a second", rates[game], baseline=rates[YARDSTICK], least=share)
        for game, share in TIMES_THE_YARDSTICK.items()
    ]

"""`python -m training.puzzles GAME`: stocks a game with puzzles from self-play, the easiest first."""

import gzip
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from bot.engine.base import AnyGame, Setup
from bot.engine.computer import Fault
from bot.engine.puzzles import Position, position_of
from bot.features.review.store.stock import POSITIONS, stock_file
from bot.games.registry import GAMES

STOCK = 500
FIRST, NEXT = 5, 10
"""The stock begins with so many of the lowest grade, and then so many of the two lowest. The rest is shuffled."""
HARDEST = 6


def puzzles_of(game: AnyGame, seed: str) -> list[Position]:
    """Returns the first puzzle of each kind in one game between `normal` players."""
    rng = Random(seed)
    players = rng.choice([2, *(size for size in game.player_counts if size <= 4)])
    setup = Setup(players, game.options(players, {}), seed)
    state, found = game.start(setup), dict[Fault, Position]()
    while waiting := game.waiting(state):
        if (position := position_of(game, setup, state, waiting[0])) and position.grade <= HARDEST:
            found.setdefault(position.fault, position)
        state, _ = game.play(state, waiting[0], game.computer.choose(game.view(state, waiting[0]), "normal", rng))
    return list(found.values())


def self_play(game: AnyGame) -> Iterator[Position]:
    return (position for number in count() for position in puzzles_of(game, f"puzzles-{number}"))


def in_order(positions: list[Position]) -> list[Position]:
    Random(0).shuffle(positions)
    first = [each for each in positions if each.grade == 1][:FIRST]
    first += [each for each in positions if each.grade <= 2 and each not in first][:NEXT]
    return first + [each for each in positions if each not in first]


def main() -> None:
    parser = ArgumentParser("python -m training.puzzles", description=__doc__)
    parser.add_argument("game", choices=[key for key, game in GAMES.items() if game.computer.has_puzzles])
    game = GAMES[parser.parse_args().game]
    positions = in_order(list(islice(self_play(game), STOCK)))
    stock_file(game.key).write_bytes(gzip.compress(b"\n".join(map(POSITIONS.dump_json, positions)), mtime=0))


if __name__ == "__main__":
    main()

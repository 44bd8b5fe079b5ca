"""The learnt chance of winning of a seat that has just played.

Each five is looked up by what lies on its squares. The results are added up along each line and through each square,
and a hidden layer reads the sums and the largest of those.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engine.model import Floats, Ints, weights_file
from bot.games.sequence.computer.features import CORNER, KINDS, LAST
from bot.games.sequence.rules.board import FIVES, SIDE, SQUARES, Five

WIDTH = 16
"""This is how many numbers describe a square or a line."""


def _line_of(five: Five) -> tuple[int, int]:
    """Returns a key that is the same for all fives of one row, column or diagonal."""
    step, (row, column) = five[1] - five[0], divmod(five[0], SIDE)
    return step, {1: row, SIDE: column, SIDE + 1: column - row, SIDE - 1: column + row}[step]


IN_SQUARE = np.array([[square in five for five in FIVES] for square in SQUARES], np.float32)
IN_LINE = np.array([[line == _line_of(five) for five in FIVES] for line in sorted({*map(_line_of, FIVES)})], np.float32)
SUM_SCALE = 0.125

CONTENTS = [
    kinds for kinds in combinations_with_replacement(range(KINDS), 5) if kinds.count(LAST) < 2 > kinds.count(CORNER)
]
"""This lists what can lie on a five's squares, in any order."""
KEYS = np.array([0, *(6**power for power in range(9)), 2 * 6**8], np.float32)
"""Each kind of square has a number, such that each of `CONTENTS` has its own sum."""
ROW_OF_KEY = np.zeros(4 * 6**8, np.int16)
ROW_OF_KEY[KEYS[CONTENTS].sum(1).astype(np.intp)] = range(len(CONTENTS))


class Layers(NamedTuple):
    """What the network works out for each position. Training needs every step, and play only the last."""

    contents: NDArray[np.int16]
    by_square: Floats
    by_line: Floats
    pooled: Floats
    inner: Floats
    log_odds: Floats


@dataclass(frozen=True, slots=True)
class Network:
    fives: Floats
    """This has, for each of `CONTENTS`, what it adds to its squares, and then to its line."""
    squares: Floats
    facts: Floats
    """This has, for each fact, what it adds to every square, to every line, and to the hidden layer."""
    hidden: Floats
    direct: Floats
    output: Floats

    def log_odds(self, squares: Ints, facts: Ints) -> Floats:
        """Each row of the arguments is one position."""
        return self.layers(squares, facts).log_odds

    def layers(self, squares: Ints, facts: Ints) -> Layers:
        contents = ROW_OF_KEY[(KEYS[squares % KINDS] @ IN_SQUARE).astype(np.intp)]
        fives = self.fives[contents]
        to_squares, to_lines, to_hidden = np.split(self.facts[facts].sum(1), [WIDTH, 2 * WIDTH], axis=1)
        by_square = np.maximum(IN_SQUARE @ fives[:, :, :WIDTH] + self.squares[squares] + to_squares[:, None], 0)
        by_line = np.maximum(IN_LINE @ fives[:, :, WIDTH:] + to_lines[:, None], 0)
        pooled = np.hstack([part for each in (by_square, by_line) for part in (each.sum(1) * SUM_SCALE, each.max(1))])
        inner = np.maximum(pooled @ self.hidden + to_hidden, 0)
        return Layers(contents, by_square, by_line, pooled, inner, pooled @ self.direct + inner @ self.output)


def network_name(players: int, teams: int) -> str:
    return "sequence/two-players" if players == 2 else f"sequence/{'two' if teams == 2 else 'three'}-teams"


@cache
def load_network(name: str) -> Network:
    with np.load(weights_file(name)) as arrays:
        return Network(**{key: array.astype(np.float32) for key, array in arrays.items()})

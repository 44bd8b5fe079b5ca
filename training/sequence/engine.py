"""Compiles self_play.c, and tells it the board."""

import ctypes
import os
import subprocess
from dataclasses import fields
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from bot.games.cards import DECK
from bot.games.model import Floats
from bot.games.sequence.board import FACES, FIVES, JACKS, SQUARES, SQUARES_OF
from bot.games.sequence.computer.features import FACT_SIZES, KINDS, SQUARE_CODES, TWINS
from bot.games.sequence.computer.network import CONTENTS, IN_LINE, IN_SQUARE, KEYS, ROW_OF_KEY, WIDTH, Network
from bot.games.sequence.state import HAND_SIZES

SOURCE = Path(__file__).with_name("self_play.c")
HIDDEN = 32
CARDS = (*(card for card in DECK if card not in JACKS), *JACKS)
"""As the engine numbers them."""
SHAPES = (
    (len(CONTENTS), 2 * WIDTH),
    (SQUARE_CODES, WIDTH),
    (sum(FACT_SIZES), 2 * WIDTH + HIDDEN),
    (4 * WIDTH, HIDDEN),
    (4 * WIDTH,),
    (HIDDEN,),
)
"""Of a network's arrays."""
_SIZES = {
    "WIDTH": WIDTH,
    "HIDDEN": HIDDEN,
    "FIVES": len(FIVES),
    "LINES": len(IN_LINE),
    "CONTENTS": len(CONTENTS),
    "SQUARE_CODES": SQUARE_CODES,
    "FACTS": len(FACT_SIZES),
    "FACT_VALUES": sum(FACT_SIZES),
}
# Not -ffast-math, which would change how the whole process rounds.
_FAST = ["-O3", "-march=native", "-fno-math-errno", "-fno-trapping-math", "-fno-signed-zeros", "-fassociative-math"]


class Engine:
    def __init__(self) -> None:
        sizes = [f"-D{name}={size}" for name, size in _SIZES.items()]
        with TemporaryDirectory() as folder:
            built, compiler = f"{folder}/self_play.so", os.environ.get("CC", "cc")
            flags = [*_FAST, "-shared", "-fPIC", *sizes]
            subprocess.run([compiler, *flags, SOURCE, "-o", built, "-lm"], check=True)
            self.library = ctypes.CDLL(built)
        self.library.set_board(_board().ctypes, ROW_OF_KEY.ctypes)

    def slopes(self, network: Network, tables: list[tuple[int, int]], first_seed: int) -> list[Floats]:
        """The gradient that one game at each table teaches. A table is (players, teams)."""
        weights = flattened(network)
        slopes = np.zeros_like(weights)
        for seed, (players, teams) in enumerate(tables, first_seed):
            table = players, teams, HAND_SIZES[players]
            self.library.self_play(weights.ctypes, *table, ctypes.c_uint64(seed), slopes.ctypes)
        parts = np.split(slopes, np.cumsum([np.prod(shape) for shape in SHAPES[:-1]]))
        return [part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)]


def flattened(network: Network) -> Floats:
    return np.concatenate([getattr(network, field.name).ravel() for field in fields(network)], dtype=np.float32)


def _board() -> np.ndarray:
    """As `Board` in network.h."""
    through = [np.flatnonzero(row) for row in IN_SQUARE]
    parts = [
        FIVES,
        IN_LINE.argmax(0),
        [len(fives) for fives in through],
        [np.pad(fives, (0, 20 - len(fives))) for fives in through],
        KEYS[np.arange(SQUARE_CODES) % KINDS],
        [CARDS.index(face) if face in CARDS else -1 for face in FACES],
        [TWINS.get(square, square) for square in SQUARES],
        [SQUARES_OF[card] or (0, 0) for card in CARDS],
        FACT_SIZES,
    ]
    return np.concatenate([np.array(part, np.int32).ravel() for part in parts])

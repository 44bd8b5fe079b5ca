"""A small learnt model of the chance to win. Only workers and the command line import this, since it loads NumPy."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]


def weights_file(name: str) -> Path:
    """A model's name is its game's folder, a slash, and its own name."""
    folder, own = name.split("/")
    return Path(__file__).parents[1] / "games" / folder / "computer" / "weights" / f"{own}.npz"


@dataclass(frozen=True, slots=True)
class Model:
    """A logistic regression beside one hidden layer. Each row of features is one position."""

    direct: Floats
    hidden: Floats
    hidden_bias: Floats
    output: Floats
    bias: Floats

    def log_odds(self, rows: Floats) -> Floats:
        return rows @ self.direct + np.tanh(rows @ self.hidden + self.hidden_bias) @ self.output + self.bias

    def chances(self, rows: Floats) -> Floats:
        return logistic(self.log_odds(rows))


def logistic(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)


@cache
def load(name: str) -> Model:
    with np.load(weights_file(name)) as arrays:
        return Model(**arrays)

"""Takes a network further by self-play."""

from collections.abc import Sequence
from dataclasses import astuple

import numpy as np

from bot.engine.model import Floats
from bot.games.sequence.computer.network import Network
from training.fitting import Adam
from training.sequence.gradient import slopes
from training.sequence.self_play import Table, self_play

_WARMING_UP = 20


def learn(start: Network, tables: Sequence[Table], steps: int, rate: float) -> Network:
    """Each step learns from one new game at each table. The rate falls to nothing, which averages out their luck."""
    network, adam = trainable(start)
    for step in range(steps):
        examples = self_play(network, tables, f"training-{step}")
        adam.step(slopes(network, examples), rate * min((step + 1) / _WARMING_UP, 1 - step / steps))
    return network


def trainable(start: Network) -> tuple[Network, Adam]:
    """Returns a copy of the network, and an optimiser that changes the copy.

    Steps are in proportion to the weights: fives that matter little are many, so their small rows must change slowly.
    """
    weights: tuple[Floats, ...] = astuple(start)
    return Network(*weights), Adam(weights, [np.sqrt(np.mean(part**2, axis=-1, keepdims=True)) for part in weights])

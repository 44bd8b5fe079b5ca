"""Sequence: a network plays itself, and learns from every few games. It needs a C compiler, GCC or Clang."""

from dataclasses import asdict

import numpy as np

from bot.games.model import WEIGHTS
from bot.games.sequence.computer.network import Network, network_name
from training.sequence.engine import Engine
from training.sequence.learning import Learner

# The games of one step, as (players, teams).
TWO_PLAYERS = [(2, 2)] * 32
TWO_TEAMS = [(players, 2) for players in (4, 4, 4, 4, 6, 8, 10, 12)] * 4
THREE_TEAMS = [(players, 3) for players in (3, 3, 3, 3, 6, 6, 9, 12)] * 4
STEPS = 6000, 2000, 7000, 2500
"""Of each stage of `train`."""
_WARMING_UP = 100


def train() -> None:
    engine, learner = Engine(), Learner(teams=2)
    learn(engine, learner, TWO_PLAYERS, steps=STEPS[0], rate=0.01)
    save(network_name(4, 2), learn(engine, learner, TWO_TEAMS, steps=STEPS[1], rate=0.005))
    save(network_name(2, 2), learn(engine, learner, TWO_PLAYERS, steps=STEPS[2], rate=0.004))
    save(network_name(3, 3), learn(engine, Learner(teams=3), THREE_TEAMS, steps=STEPS[3], rate=0.01))


def learn(engine: Engine, learner: Learner, tables: list[tuple[int, int]], *, steps: int, rate: float) -> Network:
    """The rate falls to nothing, which averages out the luck of the last games."""
    for step in range(steps):
        slopes = engine.slopes(learner.network, tables, learner.steps * len(tables))
        learner.step(slopes, rate * min((step + 1) / _WARMING_UP, 1 - step / steps))
    return learner.network


def save(name: str, network: Network) -> None:
    arrays = {key: array.astype(np.float16) for key, array in asdict(network).items()}
    np.savez_compressed(WEIGHTS / f"{name}.npz", **arrays)

"""Sequence: each shipped network goes on learning from games against itself, and is replaced if it proves no weaker."""

from dataclasses import asdict

import numpy as np

from bot.engine.model import weights_file
from bot.games.sequence.computer.network import Network, load_network, network_name
from training.sequence.learning import learn
from training.sequence.match import paired_match
from training.sequence.self_play import Table

TABLES = (
    [Table(2, 2)] * 8,
    [Table(players, 2) for players in (4, 4, 4, 4, 6, 8, 10, 12)],
    [Table(players, 3) for players in (3, 3, 3, 3, 6, 6, 9, 12)],
)
"""For each network, the games from which it takes one step."""
STEPS, RATE = 1000, 1e-3
DEALS = 1000
"""How many deals each network's match has."""


def train() -> None:
    for tables in TABLES:
        name = network_name(*tables[0])
        shipped = load_network(name)
        # The match is played with the weights rounded as the file would hold them.
        arrays = {key: part.astype(np.float16) for key, part in asdict(learn(shipped, tables, STEPS, RATE)).items()}
        new = Network(**{key: part.astype(np.float32) for key, part in arrays.items()})
        score = paired_match(new, shipped, tables, DEALS)
        if score.no_weaker:
            np.savez_compressed(weights_file(name), **arrays)
        print(f"{name}: {score}. The file is {'replaced' if score.no_weaker else 'unchanged'}.", flush=True)

"""Many deals of 5211 at once, for training."""

import numpy as np

from bot.engine.model import Ints
from bot.games.five211.computer.playouts import WHIMS, Playouts
from bot.games.five211.computer.rounds import STAKE, Counts, numbered, tables_for
from bot.games.five211.rules.cards import DECK
from bot.games.five211.rules.scoring import limits_for

TABLES = ((2, False), (2, False), (3, False), (4, False), (5, False), (5, False), (2, True), (4, True))
"""The players, and whether a colour busts at the limit."""


def shuffled(players: int, count: int, rng: np.random.Generator) -> Ints:
    """By seat and game, the cards that it will get."""
    decks = rng.permuted(np.tile(numbered(DECK), (count, 1)), axis=1)
    return np.array(np.split(decks[:, : len(DECK) // players * players], players, axis=1))


def new_round(hands: Ints, draws: Ints, styles: Ints, bust_at_limit: bool, rng: np.random.Generator) -> Playouts:
    players, count = styles.shape
    tables = tables_for(players, limits_for(players, bust_at_limit))
    counts = Counts(np.zeros(count, np.intp), np.zeros(count, np.intp))
    stakes = np.zeros((players, count, STAKE.shape[1]), np.float32)
    whims = rng.integers(WHIMS.shape[1], size=styles.shape)
    return Playouts(tables, 1, not draws.size, counts, stakes, hands, draws, styles, whims)

"""The gradient of the network's loss, which is the mean cross-entropy between its chances and the targets."""

import numpy as np
from numpy.typing import NDArray

from bot.engine.model import Floats, logistic
from bot.games.sequence.computer.network import IN_LINE, IN_SQUARE, SUM_SCALE, Network
from training.sequence.self_play import Examples


def loss(network: Network, examples: Examples) -> float:
    log_odds = network.log_odds(examples.squares, examples.facts)
    return float(np.mean(np.logaddexp(0, log_odds) - examples.targets * log_odds))


def slopes(network: Network, examples: Examples) -> list[Floats]:
    """Returns one array for each of the network's, in the same order."""
    squares, facts, targets = examples
    layers = network.layers(squares, facts)
    error = (logistic(layers.log_odds) - targets) / len(targets)
    inner = np.outer(error, network.output) * (layers.inner > 0)
    of_squares, of_lines = np.split(np.outer(error, network.direct) + inner @ network.hidden.T, 2, axis=1)
    by_square, by_line = _before_pooling(layers.by_square, of_squares), _before_pooling(layers.by_line, of_lines)
    by_five = np.concatenate([IN_SQUARE.T @ by_square, IN_LINE.T @ by_line], axis=2)
    by_fact = np.hstack([by_square.sum(1), by_line.sum(1), inner])[:, None].repeat(facts.shape[1], axis=1)
    return [
        _by_row(network.fives, layers.contents, by_five),
        _by_row(network.squares, squares, by_square),
        _by_row(network.facts, facts, by_fact),
        layers.pooled.T @ inner,
        error @ layers.pooled,
        error @ layers.inner,
    ]


def _before_pooling(values: Floats, pooled: Floats) -> Floats:
    """Carries the slopes of a sum and of a largest value back to the squares or lines. Ties share the largest's."""
    of_sum, of_largest = np.split(pooled[:, None], 2, axis=2)
    largest = (values == values.max(1, keepdims=True)).astype(np.float32)
    before: Floats = (SUM_SCALE * of_sum + of_largest * largest / largest.sum(1, keepdims=True)) * (values > 0)
    return before


def _by_row(table: Floats, rows: NDArray[np.integer], looked_up: Floats) -> Floats:
    """Adds up the slopes of every look-up in a table, each in the row that it read."""
    columns = looked_up.reshape(rows.size, -1).T
    return np.stack([np.bincount(rows.ravel(), column, len(table)) for column in columns], axis=1, dtype=np.float32)

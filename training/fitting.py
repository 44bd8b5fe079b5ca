"""Fits weights by gradient descent. Every game's trainer takes its steps with the one optimiser here."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np

from bot.engine.model import Floats, Model, logistic, weights_file

BATCH = 512


class Adam:
    """Changes the arrays that it is given in place. `scales` multiplies the learning rate of each array."""

    def __init__(self, weights: Sequence[Floats], scales: Sequence[Floats | float] | None = None) -> None:
        self._weights, self._scales = weights, scales or [1.0] * len(weights)
        self._paces, self._spreads = ([np.zeros_like(part) for part in weights] for _ in range(2))

    def step(self, slopes: Sequence[Floats], rate: float) -> None:
        parts = zip(self._weights, self._scales, slopes, self._paces, self._spreads, strict=True)
        for weights, scale, slope, pace, spread in parts:
            pace += 0.1 * (slope - pace)
            spread += 0.005 * (slope * slope - spread)
            weights -= rate * scale * pace / (np.sqrt(spread) + 1e-6)


@dataclass(frozen=True)
class Trail:
    """The positions that one seat went through, as rows of features, and its share of the win."""

    rows: Floats
    result: float


class Learner:
    """TD(λ): each position's chance is drawn towards those that followed it, and at last towards the result.

    Features are scaled as they were in the first trails.
    """

    def __init__(self, trails: Sequence[Trail], hidden: int, *, trace: float, decay: float) -> None:
        rows = np.concatenate([trail.rows for trail in trails], dtype=np.float32)
        self._mean, self._scale = rows.mean(0), rows.std(0) + 0.05
        self._trace, self._decay = trace, decay
        self._rng = np.random.default_rng(0)
        inputs = rows.shape[1]
        first = self._rng.normal(0, 0.5 / inputs**0.5, (inputs, hidden))
        start = [np.zeros(inputs), first, np.zeros(hidden), self._rng.normal(0, 0.02, hidden), np.zeros(1)]
        self._weights = [part.astype(np.float32) for part in start]
        self._adam = Adam(self._weights)

    @property
    def model(self) -> Model:
        """For features as they come."""
        direct, hidden, hidden_bias, output, bias = self._weights
        direct, hidden = direct / self._scale, hidden / self._scale[:, None]
        return Model(direct, hidden, hidden_bias - self._mean @ hidden, output.copy(), bias - self._mean @ direct)

    def learn(self, trails: Sequence[Trail], rates: Sequence[float]) -> None:
        """One pass over the trails at each learning rate."""
        rows = np.concatenate([trail.rows for trail in trails], dtype=np.float32)
        rows -= self._mean
        rows /= self._scale
        for rate in rates:
            targets, order = self._targets(rows, trails), self._rng.permutation(len(rows))
            for start in range(0, len(order), BATCH):
                batch = order[start : start + BATCH]
                self._step(rows[batch], targets[batch], rate)

    def _targets(self, rows: Floats, trails: Sequence[Trail]) -> Floats:
        now = Model(*self._weights).chances(rows)
        lengths = np.array([len(trail.rows) for trail in trails])
        ends = np.cumsum(lengths) - 1
        targets = np.empty(len(rows), np.float32)
        targets[ends] = [trail.result for trail in trails]
        for back in range(1, lengths.max()):
            at = ends[lengths > back] - back
            targets[at] = (1 - self._trace) * now[at + 1] + self._trace * targets[at + 1]
        return targets

    def _step(self, rows: Floats, targets: Floats, rate: float) -> None:
        direct, hidden, hidden_bias, output, bias = self._weights
        inner = np.tanh(rows @ hidden + hidden_bias)
        error = (logistic(rows @ direct + inner @ output + bias) - targets) / BATCH
        back = np.outer(error, output) * (1 - inner * inner)
        slopes = [error @ rows, rows.T @ back + self._decay * hidden, back.sum(0), error @ inner, error.sum()]
        slopes[3] += self._decay * output
        self._adam.step(slopes, rate)


def save(name: str, model: Model) -> None:
    np.savez(weights_file(name), **asdict(model))

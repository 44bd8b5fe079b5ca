"""5211's picks in playouts: each card of a hand is tried on the same deal, and the model learns how they compare."""

from dataclasses import astuple, replace

import numpy as np

from bot.engine.model import Floats, Model
from bot.games.five211.computer.features import round_features
from bot.games.five211.computer.playouts import OWN
from bot.games.five211.computer.rounds import options
from bot.games.five211.computer.styles import LOOSE, USUAL
from bot.games.five211.computer.tactics import pick_features, play_out
from bot.games.five211.rules.rules import rounds_for
from bot.games.five211.rules.state import HAND, PICKS, ROUND_CARDS
from training.fitting import Adam
from training.five211_deals import TABLES, new_round, shuffled

ROUNDS = 1500
"""For each of `TABLES` and each of `RATES`."""
RATES = (2e-2, 1e-2, 1e-2, 1e-2, 5e-3, 5e-3, 2e-3, 5e-4)
HIDDEN, STEPS, BATCH = 16, 400, 200
_SCALE = 3
"""About the spread of a feature."""


def learn(chance: Model, rng: np.random.Generator) -> Model:
    model = None
    for rate in RATES:
        tried = [each for table in TABLES for each in _try_each_card(*table, chance, model, rng)]
        rows, worths = (np.concatenate(part) for part in zip(*tried, strict=True))
        model = _fitted(model or _untrained(rows.shape[2], rng), rows, worths, rate, rng)
    assert model
    return model


def _try_each_card(
    players: int, bust_at_limit: bool, chance: Model, model: Model | None, rng: np.random.Generator
) -> list[tuple[Floats, Floats]]:
    """By turn: each card's features, and the log odds of winning after it. A round goes first, to wear the hands in."""
    hands, first, second, _ = np.split(shuffled(players, ROUNDS, rng), np.cumsum([HAND, *[ROUND_CARDS] * 2]), axis=2)
    styles = np.tile(rng.choice(len(USUAL), ROUNDS, p=USUAL), (players, 1))
    styles[OWN] = LOOSE
    hands = new_round(hands, first, styles, bust_at_limit, rng).by_style().hands
    playouts, tried = new_round(hands, second, styles, bust_at_limit, rng), []
    for size in PICKS[1:]:
        playouts = playouts.after(playouts.picked(slice(None)))
        each = playouts.after_each(playouts.hands[0][:, options(HAND, size)].swapaxes(0, 1))
        end = play_out(each, model) if model else each.by_style()
        worths = chance.log_odds(round_features(end.gains(), end.hands, rounds_for(players) // 2))
        tried.append((pick_features(playouts).reshape(ROUNDS, HAND, -1), worths.reshape(HAND, ROUNDS).T))
    return tried


def _untrained(inputs: int, rng: np.random.Generator) -> Model:
    hidden = rng.normal(0, 0.5 / _SCALE / inputs**0.5, (inputs, HIDDEN))
    parts = np.zeros(inputs), hidden, np.zeros(HIDDEN), rng.normal(0, 0.02, HIDDEN), np.zeros(1)
    return Model(*(part.astype(np.float32) for part in parts))


def _fitted(model: Model, rows: Floats, worths: Floats, rate: float, rng: np.random.Generator) -> Model:
    """Least squares on the differences within a hand, in which the luck of the deal cancels out."""
    mean = rows.mean((0, 1))
    rows = (rows - mean) / _SCALE
    model = replace(model, hidden_bias=model.hidden_bias + mean @ model.hidden)
    weights = [model.direct * _SCALE, model.hidden * _SCALE, *astuple(model)[2:4]]
    direct, hidden, hidden_bias, output = weights
    adam = Adam(weights)
    for _ in range(STEPS):
        batch = rng.integers(len(rows), size=BATCH)
        cards = rows[batch].reshape(BATCH * HAND, -1)
        inner = np.tanh(cards @ hidden + hidden_bias)
        errors = (cards @ direct + inner @ output).reshape(BATCH, HAND) - worths[batch]
        error = (errors - errors.mean(1, keepdims=True)).ravel()
        back = error[:, None] * output * (1 - inner * inner)
        adam.step([error @ cards, cards.T @ back, back.sum(0), error @ inner], rate)
    return Model(direct / _SCALE, hidden / _SCALE, hidden_bias - mean @ hidden / _SCALE, output, model.bias)

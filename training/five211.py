"""5211: games between players like `normal` teach the chance at the start of a round. `hard` plays out the rest."""

import numpy as np

from bot.games.five211.computer.features import round_features
from bot.games.five211.computer.styles import RECKONER
from bot.games.five211.rules.rules import rounds_for
from bot.games.five211.rules.state import HAND, ROUND_CARDS
from training import five211_picks
from training.fitting import Learner, Trail, save
from training.five211_deals import TABLES, new_round, shuffled

GAMES = 1500
"""For each of `TABLES` and each of `RATES`, so that no game is learnt from twice."""
RATES = [1e-2] * 5 + [3e-3] * 4 + [1e-3] * 3 + [2e-4] * 2


def train() -> None:
    rng, learner = np.random.default_rng(0), None
    for rate in RATES:
        trails = [trail for table in TABLES for trail in play_games(*table, rng)]
        learner = learner or Learner(trails, 16, trace=0.5, decay=1e-5)
        learner.learn(trails, [rate])
    assert learner
    save("five211/game", learner.model)
    save("five211/picks", five211_picks.learn(learner.model, rng))


def play_games(players: int, bust_at_limit: bool, rng: np.random.Generator) -> list[Trail]:
    hands, stock = np.split(shuffled(players, GAMES, rng), [HAND], axis=2)
    totals, rows = np.zeros((players, GAMES), np.float32), []
    for left in range(rounds_for(players), 0, -1):
        rows.append(
            [round_features(np.roll(totals, -seat, 0), np.roll(hands, -seat, 0), left) for seat in range(players)]
        )
        draws, stock = np.split(stock, [ROUND_CARDS * (left > 1)], axis=2)
        end = new_round(hands, draws, np.full(totals.shape, RECKONER), bust_at_limit, rng).by_style()
        hands, totals = end.hands, totals + end.gains()
    winners = totals == totals.max(0)
    games = np.array(rows).reshape(len(rows), totals.size, -1).swapaxes(0, 1)
    return list(map(Trail, games, (winners / winners.sum(0)).ravel().tolist()))

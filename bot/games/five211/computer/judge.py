"""The hard player: it plays the round out after each pick, on the same guesses, and a model values the rest."""

from math import sqrt
from zlib import crc32

import numpy as np

from bot.engine.computer import Judgement
from bot.engine.deck import without
from bot.engine.model import Floats, load, logistic
from bot.games.five211.computer.faults import sure_wins
from bot.games.five211.computer.features import round_features
from bot.games.five211.computer.guesses import Guesser
from bot.games.five211.computer.playouts import Playouts
from bot.games.five211.computer.rounds import numbered
from bot.games.five211.computer.tactics import play_out
from bot.games.five211.rules.rules import moves
from bot.games.five211.rules.state import Pick
from bot.games.five211.rules.view import View

HEATS = ((1600, 2400, 3000), (1000, 1600), (4000,))
"""This has, for each turn, the playouts of each heat. A pick that falls clearly behind takes no part in later heats."""
CLEARLY = 2
"""A pick is clearly behind if it trails the best by so many standard errors."""
FORECASTS = 1000
"""So many playouts, divided by the number of seats, estimate a chance when no picks are compared."""
CAUTION = 0.4
"""This is the log odds by which `hard` expects to outplay its rivals in one round, so that it avoids even gambles."""


class Judge:
    def __init__(self, view: View) -> None:
        self._view, self._left = view, view.rounds - view.round
        # Who else has picked is left out of the seed: it changes while the seat decides.
        rng = np.random.default_rng(crc32(repr((view.seat, view.hand, view.table.shown, view.scores)).encode()))
        self._guesser = Guesser(view, rng)

    def chance(self, pick: Pick | None = None) -> float:
        """Returns the seat's chance of winning, after this pick if any.

        It is taken to play on in the style that it has shown.
        """
        guesses = self._guesser.guess(FORECASTS // self._view.players)
        return float(self._winning((self._after(guesses, [pick]) if pick else guesses).by_style(), 0).mean())

    def best(self) -> Pick:
        return next(iter(self._worths()))

    def judgement(self) -> Judgement[Pick]:
        worths = self._worths()
        best = next(iter(worths))
        if self._left:
            # The worths count on hard's skill. Their odds are scaled alike, to make the best one the seat's own chance.
            scale = _odds(self.chance(best)) / _odds(worths[best])
            worths = {pick: 1 - 1 / (1 + scale * _odds(each)) for pick, each in worths.items()}
        return Judgement(best, worths[best], {pick: worths[best] - each for pick, each in worths.items()})

    def _worths(self) -> dict[Pick, float]:
        """Returns each pick's chance for `hard`, with the best pick first."""
        view, sure = self._view, sure_wins(self._view)
        # A pick that won every playout may still lose, so a sure win goes first and wins the tie.
        picks = sorted(moves(view), key=lambda pick: pick not in sure)
        running, worths = np.arange(len(picks)), np.zeros(len(picks))
        results = np.empty((len(picks), 0), np.float32)
        for playouts in HEATS[view.turn - 1]:
            guesses = self._guesser.guess(playouts // view.players // max(len(running), 3))
            end = play_out(self._after(guesses, [picks[each] for each in running]), load("five211/picks"))
            heat = self._winning(end, CAUTION * sqrt(self._left)).reshape(len(running), -1)
            results = np.concatenate([results, heat], axis=1)
            means = results.mean(1, dtype=float)
            # Picks that have dropped out stay in proportion to the best of those that go on.
            worths *= means.max() / (worths.max() or 1)
            worths[running] = means
            gaps = results[means.argmax()] - results
            stays = gaps.mean(1) <= CLEARLY * gaps.std(1) / sqrt(gaps.shape[1])
            running, results = running[stays], results[stays]
            if len(running) == 1:
                break
        return {picks[each]: float(worths[each]) for each in np.argsort(-worths, kind="stable")}

    def _after(self, guesses: Playouts, picks: list[Pick]) -> Playouts:
        hands = np.array([[numbered(pick.cards + without(self._view.hand, *pick.cards))] for pick in picks])
        return guesses.after_each(hands.repeat(guesses.hands.shape[1], axis=1))

    def _winning(self, end: Playouts, favour: float) -> Floats:
        totals = end.gains() + np.array(self._view.scores, np.float32)[self._guesser.seats, None]
        if not self._left:
            winners = totals == totals.max(0)
            return np.asarray(winners[0] / winners.sum(0), np.float32)
        return logistic(load("five211/game").log_odds(round_features(totals, end.hands, self._left)) + favour)


def _odds(chance: float) -> float:
    return float(chance + 1e-9) / float(1 - chance + 1e-9)

"""The start of a round, as the numbers from which a seat's chance is learnt."""

from math import log, sqrt

import numpy as np

from bot.engine.model import Floats, Ints
from bot.games.five211.computer.rounds import COLOUR, VALUE
from bot.games.five211.rules.cards import COLOURS, COPIES

_LANES = np.eye(len(COLOURS), dtype=np.float32)[COLOUR]
_CARD = np.concatenate([VALUE[:, None] == list(COPIES), _LANES, _LANES * VALUE[:, None]], axis=1, dtype=np.float32)
_USUAL = np.array([1.25, 1.5, 1.25, 0.5, 0.25, 0.25, 9, 23, 2.3, 7, 7, 13], np.float32)[:, None]
"""These are roughly a fresh hand's features. Subtracting them leaves numbers that do not depend on the rounds to go."""


def round_features(totals: Floats, hands: Ints, rounds_left: int) -> Floats:
    """Returns a row of the first seat's features for each playout. Seats are the first axis of the arguments."""
    spread = 4 * sqrt(rounds_left)
    held = np.ascontiguousarray(_CARD.take(hands[0].T, axis=0).sum(0).T)
    values, cards, points = np.split(held, [len(COPIES), len(COPIES) + len(COLOURS)])
    theirs = VALUE.take(hands[1:]) @ np.ones(hands.shape[2], np.float32)
    behind = np.clip((totals[1:] - totals[0]) / spread, -12, 12)
    threats = np.exp(behind)
    race = [np.log(threats.sum(0)), np.log((threats * threats).sum(0)), behind.max(0), behind.mean(0)]
    rivals = (threats * theirs).sum(0) / threats.sum(0)
    piles = [(cards * cards).sum(0), (cards * points).sum(0), cards.max(0), points.max(0)]
    hand = np.array([*values, *piles, (points * points).sum(0) / 10, rivals])
    table = np.ones(len(rivals), np.float32) * np.array([[4 / spread], [log(len(behind))]], np.float32)
    return np.concatenate([race, (hand - _USUAL) * (4 / spread), table], dtype=np.float32).T

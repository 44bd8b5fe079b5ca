"""Gradient descent with Adam on what self-play teaches."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from bot.games.model import Floats
from bot.games.sequence.computer import features as kind
from bot.games.sequence.computer.network import CONTENTS, Network
from training.sequence.engine import SHAPES

_SPREADS = (0.02, 0.02, 0.15, 0.02, 0.1)
_RATES = (0.5, 0.3, 0.5, 0.15, 0.5)
"""Of the first weights, and of learning, for each array after the fives. Larger steps switch units off for good."""


class Trait(NamedTuple):
    """What a five is to one team, more or less exactly."""

    team: int
    held: int
    blocked: int
    in_hand: int = -1
    details: tuple[int, ...] = ()

    @property
    def size(self) -> float:
        """Roughly how much it matters. Those that matter little are many, so they must change slowly."""
        helped = max(self.in_hand, 0) * (0.7 if self.team == 0 else 0)
        return float(2.5 ** (min(self.held + helped, 4) - 3.5) * 0.4**self.blocked)


class Learner:
    """Most contents of a five are rare, so each is learnt as a sum of traits that it shares with others."""

    def __init__(self, teams: int) -> None:
        having = [_traits(five, teams) for five in CONTENTS]
        traits = {trait: number for number, trait in enumerate(sorted({each for five in having for each in five}))}
        self._fives, self._traits = np.array([(n, traits[each]) for n, five in enumerate(having) for each in five]).T
        rng, width = np.random.default_rng(0), SHAPES[0][1]
        by_team = rng.normal(0.1, 0.5, (teams, 2, width))
        fives = [trait.size * by_team[trait.team, int(trait.in_hand > 0)] * (not trait.details) for trait in traits]
        others = [rng.normal(0, spread, shape) for spread, shape in zip(_SPREADS, SHAPES[1:], strict=True)]
        self._weights = [np.array(part, np.float32) for part in (fives, *others)]
        self._rates: list[Floats | float] = [np.array([[trait.size] for trait in traits], np.float32), *_RATES]
        self._pace, self._spread = ([np.zeros_like(part) for part in self._weights] for _ in range(2))
        self.steps = 0

    @property
    def network(self) -> Network:
        return Network(_sums(self._weights[0][self._traits], self._fives, len(CONTENTS)), *self._weights[1:])

    def step(self, slopes: list[Floats], rate: float) -> None:
        self.steps += 1
        slopes = [_sums(slopes[0][self._fives], self._traits, len(self._weights[0])), *slopes[1:]]
        for number, slope in enumerate(slopes):
            pace, spread = self._pace[number], self._spread[number]
            pace += 0.1 * (slope - pace)
            spread += max(0.002, 1 / self.steps) * (slope * slope + 1e-12 - spread)
            pace[abs(pace) < 1e-20] = 0  # Smaller numbers are slow to compute with.
            self._weights[number] -= rate * self._rates[number] * pace / (np.sqrt(spread) + 0.003)


def _sums(rows: Floats, groups: np.ndarray, count: int) -> Floats:
    """Adds up the rows of each group."""
    width = rows.shape[1]
    cells = (groups[:, None] * width + np.arange(width)).ravel()
    return np.bincount(cells, rows.ravel(), count * width).astype(np.float32).reshape(count, width)


def _traits(five: tuple[int, ...], teams: int) -> list[Trait]:
    """For each team that could still use the five, perhaps after removing one chip."""
    count = Counter(five)
    if teams == 2:
        sides = [((kind.OWN,), kind.OWN_LOCKED), ((kind.RIVAL, kind.LAST), kind.RIVAL_LOCKED)]
    else:
        sides = [((kind.OWN,), -1), ((kind.RIVAL,), -1), ((kind.THIRD_TEAM, kind.LAST), -1)]
    gaps = tuple(count[each] for each in range(kind.OWN))
    traits = []
    for team, (loose, locked) in enumerate(sides):
        safe = count[locked] + count[kind.CORNER]
        held = safe + sum(count[each] for each in loose)
        blocked = 5 - held - sum(gaps)
        if blocked < 2 and count[locked] < 2 and not any(count[other] for _, other in sides if other != locked):
            rough, in_hand = (team, held, blocked), sum(gaps[kind.IN_HAND :])
            details = *gaps, bool(safe), bool(team and count[kind.LAST])
            traits += [Trait(*rough), Trait(*rough, in_hand), Trait(*rough, in_hand, details)]
    return traits

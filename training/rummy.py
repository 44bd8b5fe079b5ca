"""Rummy: single deals teach the chance of winning a deal. Strung together at random, they teach that of a match."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from bot.engine.base import Setup
from bot.engine.model import Floats, Ints, Model
from bot.games.rummy.computer import features, normal
from bot.games.rummy.computer.judge import goes_out
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.melds import replacements
from bot.games.rummy.rules.moves import Move
from bot.games.rummy.rules.plans import way_out
from bot.games.rummy.rules.rule_sets import RULE_SETS, Name, RuleSet
from bot.games.rummy.rules.view import View
from training import rummy_speed
from training.fitting import Learner, Trail, save

DEALS: dict[Name, int] = {"rummy51": 10_000, "rami": 2000, "remik": 2000, "romme": 2000}
MATCHES_A_DEAL, HIDDEN_UNITS = 5, 16


@dataclass(frozen=True)
class Seen:
    """One seat's part in a deal. Its lists start from that seat."""

    rows: list[list[float]]
    penalties: list[list[float]]
    scores: list[int]


def train() -> None:
    rummy_speed.train()
    for name in RULE_SETS:
        train_chances(name)


def train_chances(name: Name) -> None:
    learn([seen for number in range(DEALS[name]) for seen in play_deal(f"training-{number}", name)], name)


def learn(parts: list[Seen], name: Name) -> None:
    parts = [seen for seen in parts if seen.rows]
    trails = [Trail(np.array(seen.rows, np.float32), _share(seen.scores)) for seen in parts]
    deal = _fitted(trails, trace=0.9, decay=2e-4)
    save(f"rummy/deal-{name}", deal)
    rng, scores = np.random.default_rng(0), defaultdict(list)
    for seen in parts:
        scores[len(seen.scores)].append(seen.scores)
    pools = {players: np.array(each) for players, each in scores.items()}
    matches = [
        _in_a_match(seen, deal.chances(trail.rows), pools[len(seen.scores)], RULE_SETS[name], rng)
        for seen, trail in zip(parts * MATCHES_A_DEAL, trails * MATCHES_A_DEAL, strict=True)
    ]
    save(f"rummy/match-{name}", _fitted(matches, trace=1, decay=1e-3))


def _fitted(trails: list[Trail], *, trace: float, decay: float) -> Model:
    learner = Learner(trails, HIDDEN_UNITS, trace=trace, decay=decay)
    learner.learn(trails, [3e-3] * 10 + [1e-3] * 8 + [1e-4] * 4)
    return learner.model


def _share(totals: ArrayLike) -> float:
    """The first seat's share of the win, on average over any rows."""
    scores = np.atleast_2d(totals)
    best = scores == scores.min(1, keepdims=True)
    return float((best[:, 0] / best.sum(1)).mean())


def _in_a_match(seen: Seen, chances: Floats, pool: Ints, rule_set: RuleSet, rng: np.random.Generator) -> Trail:
    """The deal, with others drawn from the pool before and after it."""
    deals = rng.choice((2, 2, 3, 4, 6, 12))
    earlier = int(rng.integers(deals))
    later = int(deals - earlier - 1)
    totals = rng.choice(pool, earlier).sum(0)
    steps = np.sort(rng.integers(len(chances), size=4))
    rows = [
        features.match_features(chances[step], seen.penalties[step], totals.tolist(), later, rule_set) for step in steps
    ]
    return Trail(np.array(rows, np.float32), _share(totals + seen.scores + rng.choice(pool, (32, later)).sum(1)))


def play_deal(seed: str, name: Name) -> list[Seen]:
    rng = Random(seed)
    players = rng.choice((2, 2, 2, 2, 2, 2, 3, 4, 4, 5, 6, 6))
    openings = (*[RULE_SETS[name].opening] * 12, 30, 40, 71, 101)
    chosen = {"rules": name, "deals": rng.choice((1, 1, 1, 1, 2)), "opening": rng.choice(openings)}
    styles = [rng.choice(("normal", "normal", "normal", "patient"))] * players
    if rng.random() < 0.2:
        styles = rng.choices(("normal", "patient", "easy"), (2, 2, 1), k=players)
    state = RUMMY.start(Setup(players, RUMMY.options(players, chosen), seed))
    seen = [Seen([], [], []) for _ in styles]
    while not state.results:
        (seat,) = RUMMY.waiting(state)
        view = RUMMY.view(state, seat)
        if (len(view.steps) < 2 or rng.random() < 0.3) and not goes_out(view):
            seen[seat - 1].rows.append(features.deal_features(view))
            seen[seat - 1].penalties.append(features.penalties(view))
        state, _ = RUMMY.play(state, seat, _move(view, styles[seat - 1], rng))
    scores = [tally.score for tally in state.results[0].tallies]
    for index, each in enumerate(seen):
        each.scores.extend(scores[index:] + scores[:index])
    return seen


def _move(view: View, style: str, rng: Random) -> Move:
    """`patient` is `normal` that puts off its opening, as `hard` does, whose search would make a deal much slower."""
    if style == "easy":
        return RUMMY.computer.choose(view, "easy", rng)
    return normal.discard(view) if style == "patient" and _can_wait(view) else normal.choose(view)


def _can_wait(view: View) -> bool:
    """Whether the seat is in a single deal between two, and would gain no card by opening."""
    if view.rules.deals > 1 or len(view.players) > 2 or view.must_draw or not view.is_short or unfinished(view):
        return False
    return not (
        way_out(view)
        or any(card in view.hand for meld in view.melds for card in replacements(meld.cards, view.rule_set))
    )

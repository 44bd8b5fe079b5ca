"""Rummy: how soon a hand goes out, by value iteration. Every draw is weighed by its odds, so no luck is learnt."""

from random import Random

import numpy as np

from bot.engine.base import Setup
from bot.engine.cards import JOKER
from bot.engine.model import Floats
from bot.games.rummy.computer import easy, normal
from bot.games.rummy.computer.outlook import Draws, Outlook
from bot.games.rummy.computer.search import GOES_ON
from bot.games.rummy.game import RUMMY
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.moves import DRAW, TAKE, Discard, Move
from bot.games.rummy.rules.plans import way_out
from bot.games.rummy.rules.view import View
from training.fitting import Learner, Trail, save

DEALS = 450
_RATES = [1e-2] * 16 + [3e-3] * 10 + [5e-4] * 4
_WORTH_OPENING = 1.0
_OFFERED = 0.7
"""How likely the discard is to be a given card, against a draw: a rival keeps some that would help."""
_OPENING = 0.88
"""What is left of a hand's chance when it must open to take the discard, and so gives rivals places to add."""

Sample = tuple[Draws, bool]
"""A hand's next draws, and whether it has opened."""


def train() -> None:
    learn([sample for number in range(DEALS) for sample in play_deal(f"speed-{number}")])


def learn(samples: list[Sample]) -> None:
    draws = [each for each, _ in samples]
    odds, opened = np.array([each.odds for each in draws]), np.array([[flag] for _, flag in samples], np.float32)
    hands, ends = np.concatenate([each.hands for each in draws]), np.cumsum([len(each.hands) for each in draws])
    learner = Learner([Trail(each.hands[:1], 0) for each in draws], 24, trace=1, decay=0)
    chances = np.full(len(hands), 0.2, np.float32)
    for rate in _RATES:
        after = np.array(list(map(after_each_card, np.split(chances, ends[:-1]), draws)))
        targets = before_the_turn(after, odds, opened)
        learner.learn([Trail(each.hands[:1], aim) for each, aim in zip(draws, targets, strict=True)], [rate] * 6)
        chances = learner.model.chances(hands)
    save("rummy/speed", learner.model)


def after_each_card(chances: Floats, draws: Draws) -> Floats:
    """From the chances of `draws.hands`. A card that is no help is thrown back."""
    after: Floats = np.maximum(np.append(chances, np.float32(1))[draws.leads], chances[0])
    return after


def before_the_turn(after: Floats, odds: Floats, opened: Floats) -> Floats:
    """The chance of each of some hands, from its chance `after_each_card`. It may take a card, but never a joker."""
    drawing = (after * odds).sum(-1, keepdims=True)
    taking = np.where((after == 1) | (opened > 0), after, _OPENING * after)
    chances: Floats = drawing[..., 0] + _OFFERED * (np.maximum(taking - drawing, 0) * odds)[..., :-1].sum(-1)
    return GOES_ON * chances


def play_deal(seed: str) -> list[Sample]:
    """The hands that each discard leaves, and those that some other discard would."""
    rng, samples = Random(seed), []
    players = rng.choice((2, 2, 2, 2, 2, 2, 2, 4))
    styles = [_waiting, *rng.choices((normal.choose, _waiting, easy.greedy), (5, 2, 1), k=players - 1)]
    state = RUMMY.start(Setup(players, RUMMY.options(players, {}), seed))
    while waiting := RUMMY.waiting(state):
        view = RUMMY.view(state, waiting[0])
        move = styles[waiting[0] - 1](view)
        if isinstance(move, Discard) and len(move.cards) < len(view.hand):
            outlook = Outlook(view)
            others = sorted(sorted(set(view.hand) - {JOKER, *move.cards}), key=outlook.cost)[:5]
            for card in (*move.cards, *rng.sample(others, min(len(others), 1))):
                samples.append((outlook.draws(card), not view.is_short))
        state, _ = RUMMY.play(state, waiting[0], move)
    return samples


def _waiting(view: View) -> Move:
    """Opens only for a good discard, as `hard` does, whose search would make a deal several times as slow."""
    if view.opened or view.first_round or unfinished(view):
        return normal.choose(view)
    if view.must_draw:
        return TAKE if (normal.gain_by_taking(view) or 0) > _WORTH_OPENING else DRAW
    return normal.choose(view) if way_out(view) else normal.discard(view)

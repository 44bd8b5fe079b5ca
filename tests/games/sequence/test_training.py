"""The trainer's C against the rules and the network that play."""

import ctypes
import os
import shutil
from collections import Counter
from dataclasses import replace
from itertools import chain

import numpy as np
import pytest

from bot.games.model import WEIGHTS, logistic
from bot.games.sequence.board import CORNERS, JACKS, SQUARES
from bot.games.sequence.computer import values
from bot.games.sequence.computer.features import FACT_SIZES, Positions
from bot.games.sequence.computer.network import load_network, network_name
from bot.games.sequence.fives import locked
from bot.games.sequence.legal import plays
from bot.games.sequence.state import HAND_SIZES
from tests.games.sequence.tables import seen, whole_game
from training import sequence
from training.sequence.engine import CARDS, Engine, flattened
from training.sequence.learning import Learner

pytestmark = [
    pytest.mark.skipif(not shutil.which(os.environ.get("CC", "cc")), reason="training Sequence needs a C compiler"),
    pytest.mark.xdist_group("sequence-training"),
]
PLAY = np.dtype([("where", "3i4"), ("chance", "f4"), ("position", f"{len(SQUARES) + len(FACT_SIZES)}u1")], align=True)


@pytest.fixture(scope="module")
def engine():
    return Engine()


def as_in_c(state):
    def padded(numbers, size):
        return [*numbers, *[0] * (size - len(numbers))]

    hands, discards = state.piles.hands, Counter(chain(*state.piles.discards))
    fields = [
        [state.players, state.teams, HAND_SIZES[state.players], state.on_turn - 1],
        [state.last.square if state.last else -1, *map(state.score, (1, 2, 3))],
        [chip - 1 for chip in state.chips],
        [square in locked(state.lines) and square not in CORNERS for square in SQUARES],
        padded([len(hand) for hand in hands], 12),
        padded([card for hand in hands for card in padded([*map(CARDS.index, hand)], 7)], 12 * 7),
        padded([discards[card] for card in CARDS], 52 + 1 + 104),
    ]
    return np.array([*chain(*fields)], np.int32)


@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, {}), (4, {"strict": True}), (12, {"teams": 3})])
def test_the_trainer_finds_the_same_plays_and_chances_as_the_player(engine, players, options):
    states = whole_game(players, 1, **options)
    weights = flattened(load_network(network_name(players, states[0].teams)))
    compared = 0
    for state in chain(states[:-20:7], states[-20:-1]):
        view = seen(state := replace(state, owed=(), forfeiting=()), state.on_turn)
        twins = {jack for jack, other in (JACKS[:2], JACKS[2:]) if other in view.hand}
        if not (different := [play for play in plays(view) if play.card not in twins]):
            continue
        found = np.zeros(512, PLAY)
        count = engine.library.list_plays(weights.ctypes, as_in_c(state).ctypes, ctypes.c_int(True), found.ctypes)
        assert (count < 0) == (1 in values.chances(view, different).values())
        if count >= 0:
            expected = sorted(logistic(values.learnt(view, different)))
            assert sorted(found["chance"][:count]) == pytest.approx(expected, abs=1e-4)
            compared += count
    assert compared > 100


def test_a_few_games_teach_that_one_sequence_is_better_than_none(engine):
    network = sequence.learn(engine, Learner(teams=2), sequence.TWO_PLAYERS[:4], steps=60, rate=0.03)
    ahead = [state for seed in range(3) for state in whole_game(2, seed) if len(state.lines) == 1]

    def chance(state, seat):
        return logistic(network.log_odds(*Positions(seen(state, seat)).after([None])))[0]

    leads = [chance(state, state.lines[0].team) - chance(state, 3 - state.lines[0].team) for state in ahead]
    assert np.mean(leads) > 0.05


def test_the_script_writes_each_network_that_is_shipped(engine, monkeypatch, tmp_path):
    monkeypatch.setattr(sequence, "WEIGHTS", tmp_path)
    monkeypatch.setattr(sequence, "Engine", lambda: engine)
    monkeypatch.setattr(sequence, "STEPS", (1, 1, 1, 1))
    sequence.train()
    shipped = sorted(WEIGHTS.glob("sequence-*"))
    assert [path.name for path in shipped] == sorted(path.name for path in tmp_path.iterdir())
    for path in shipped:
        with np.load(path) as old, np.load(tmp_path / path.name) as new:
            assert {key: old[key].shape for key in old} == {key: new[key].shape for key in new}

"""Sequence's trainer, on a handful of games."""

from dataclasses import astuple, replace

import numpy as np
import pytest

from bot.engine.model import weights_file
from bot.games.sequence.computer.judge import best_play
from bot.games.sequence.computer.network import Network, load_network, network_name
from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.rules.moves import PlayCard
from tests.games.sequence.tables import seen, whole_game
from training import sequence
from training.sequence import self_play as playing
from training.sequence.gradient import loss, slopes
from training.sequence.learning import trainable
from training.sequence.match import Score, paired_match
from training.sequence.self_play import Examples, Table, Turn, self_play, td_targets

TWO = Table(2, 2)


@pytest.fixture(scope="module")
def shipped():
    return load_network(network_name(*TWO))


@pytest.fixture(scope="module")
def examples(shipped):
    return self_play(shipped, [TWO], "test")


def test_the_gradient_matches_finite_differences(shipped, examples):
    few, rng = Examples(*(part[::4] for part in examples)), np.random.default_rng(0)
    # The noise moves the rounded weights off the kinks, where there is no one slope.
    weights = [part + rng.normal(0, 1e-4, part.shape) for part in astuple(shipped)]
    for number, slope in enumerate(slopes(Network(*weights), few)):
        for _ in range(3):
            nudge = rng.normal(0, 1e-8, slope.shape)
            up, down = (
                loss(Network(*weights[:number], weights[number] + each, *weights[number + 1 :]), few)
                for each in (nudge, -nudge)
            )
            assert (slope * nudge).sum() == pytest.approx((up - down) / 2, rel=1e-3, abs=0)


def test_a_few_steps_lower_the_loss_of_a_copy(shipped, examples):
    before, (network, adam) = loss(shipped, examples), trainable(shipped)
    for _ in range(10):
        adam.step(slopes(network, examples), sequence.RATE)
    assert loss(network, examples) < before - 0.001
    assert loss(shipped, examples) == before


def test_a_target_follows_the_seats_own_turns_and_stops_at_a_random_play():
    made = [(1, 0.1, False), (2, 0.2, False), (1, 0.5, False), (2, 0.3, True)]
    turns = [Turn(seat, None, None, chance, explored) for seat, chance, explored in made]
    assert td_targets(turns, {1: 1, 2: 0}) == pytest.approx([0.5 + 0.5 * playing.TRACE, 0.3, 1, 0])


def test_strict_games_teach_short_hands(shipped, monkeypatch):
    monkeypatch.setattr(playing, "STRICT_GAMES", 1)
    monkeypatch.setattr(playing, "FORGETTING", 0.3)
    cards_lost = self_play(shipped, [TWO], "test").facts[:, 4]
    assert len(set(cards_lost)) > 1


def test_the_match_plays_as_hard_does(shipped):
    views = [seen(state, state.on_turn) for state in whole_game(2, 1)[:-1:4]]
    chosen = [(view, move) for view in views if isinstance(move := SEQUENCE.computer.judge(view).best, PlayCard)]
    assert chosen
    assert all(best_play(view, shipped) == move for view, move in chosen)


def test_the_match_is_level_between_equals_and_lost_by_a_network_that_plays_to_lose(shipped):
    assert paired_match(shipped, shipped, [TWO], 1).shares == [0.5]
    assert paired_match(replace(shipped, direct=-shipped.direct, output=-shipped.output), shipped, [TWO], 1).shares == [
        0
    ]


@pytest.mark.parametrize(
    ("shares", "passes"),
    [([1], False), ([0.5] * 100, False), ([1] * 22 + [0] * 18, False), ([1] * 220 + [0.5] * 620 + [0] * 160, True)],
)
def test_a_lead_that_may_be_luck_is_not_enough(shares, passes):
    assert Score(shares, 0.5).no_weaker == passes


@pytest.mark.parametrize("share", [0, 1])
def test_the_script_writes_a_network_only_if_it_passes_its_match(monkeypatch, tmp_path, share):
    monkeypatch.setattr(sequence, "weights_file", lambda name: tmp_path / weights_file(name).name)
    monkeypatch.setattr(sequence, "STEPS", 1)
    monkeypatch.setattr(sequence, "TABLES", [tables[-1:] for tables in sequence.TABLES])
    monkeypatch.setattr(sequence, "paired_match", lambda *_: Score([share] * 100, 0.5))
    sequence.train()
    expected = sorted(weights_file(network_name(*TWO)).parent.iterdir()) if share else []
    assert [path.name for path in expected] == sorted(path.name for path in tmp_path.iterdir())
    for path in expected:
        with np.load(path) as old, np.load(tmp_path / path.name) as new:
            assert {key: (old[key].shape, old[key].dtype) for key in old} == {
                key: (new[key].shape, new[key].dtype) for key in new
            }

"""The training scripts, on a handful of games. Sequence's is tested beside its rules."""

import numpy as np
import pytest

from bot.engine.model import weights_file
from tests.harness.operator import ROOT
from training import fitting, five211, five211_picks, rummy, rummy_speed
from training.fitting import Learner, Trail


def test_the_learner_finds_a_chance_that_only_later_positions_reveal():
    """A first position leads, by a coin, to one that is always won or one that is won half of the time."""
    first, sure, even = np.eye(3, dtype=np.float32)
    kinds = [Trail(np.array([first, then]), won) for then, won in ((sure, 1), (sure, 1), (even, 1), (even, 0))]
    learner = Learner(kinds * 128, 4, trace=0, decay=0)
    learner.learn(kinds * 128, [0.02] * 150)
    assert learner.model.chances(np.array([first, sure, even])) == pytest.approx([0.75, 1, 0.5], abs=0.03)


SHIPPED = list(ROOT.glob("bot/games/*/computer/weights/*"))


def test_the_scripts_write_every_model_that_is_shipped(monkeypatch, tmp_path):
    monkeypatch.setattr(fitting, "weights_file", lambda name: tmp_path / weights_file(name).name)
    for module, size in ((five211, "GAMES"), (rummy_speed, "DEALS")):
        monkeypatch.setattr(module, size, 1)
    monkeypatch.setattr(rummy, "DEALS", dict.fromkeys(rummy.DEALS, 1))
    for name, value in (("ROUNDS", 2), ("STEPS", 1), ("RATES", (0.01, 0.01)), ("TABLES", ((3, True),))):
        monkeypatch.setattr(five211_picks, name, value)
    monkeypatch.setattr(five211, "TABLES", ((2, False),))
    for script in (rummy, five211):
        script.train()
    shipped = sorted((path for path in SHIPPED if "sequence" not in path.parts), key=lambda path: path.name)
    assert [path.name for path in shipped] == sorted(path.name for path in tmp_path.iterdir())
    assert sum(path.stat().st_size for path in SHIPPED) < 1_000_000
    for path in shipped:
        with np.load(path) as old, np.load(tmp_path / path.name) as new:
            assert old["hidden"].shape == new["hidden"].shape

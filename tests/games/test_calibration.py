import pytest

from bot.games.registry import GAMES
from training import calibration


def tenth(chance, won, lost, positions=1):
    return calibration.measure([[(chance, 1)] * positions] * won + [[(chance, 0)] * positions] * lost)


def test_the_interval_counts_games_and_not_positions():
    assert tenth(0.5, 500, 500).error == pytest.approx(0.031, abs=0.001)
    assert tenth(0.5, 500, 500, positions=9).error == pytest.approx(0.031, abs=0.001)


def test_a_tenth_without_an_upset_is_not_exact():
    assert tenth(0.99, 40, 0).error > 0.04


def test_the_report_names_the_tenths_that_miss():
    tenths = {1: tenth(0.15, 5, 5), 4: tenth(0.45, 45, 55), 5: tenth(0.5, 500, 500), 6: tenth(0.6, 50, 50)}
    lines = [" ".join(line.split()) for line in calibration.report(tenths | {7: tenth(0.7, 500, 500)}).splitlines()]
    assert lines[1:] == [
        "10-20 10 10 15.0 50.0 +35.0 ± 35.2 too few games",
        "40-50 100 100 45.0 45.0 +0.0 ± 9.8 within, perhaps by luck",
        "50-60 1000 1000 50.0 50.0 +0.0 ± 3.1 within",
        "60-70 100 100 60.0 50.0 -10.0 ± 9.9 MISSES, perhaps by luck",
        "70-80 1000 1000 70.0 50.0 -20.0 ± 3.1 MISSES",
        "Tenths that miss 5 points: 60-70, 70-80",
    ]


def test_sampling_takes_its_share_of_the_positions_and_leaves_the_game_alone(monkeypatch):
    game = GAMES["5211"]
    monkeypatch.setattr(type(game.computer), "chance", lambda _, view: (view.round, view.turn, view.seat, view.hand))
    every, third = (calibration.forecasts(game, 2, {}, "normal", "seed", rate) for rate in (1, 1 / 3))
    assert len(every) == 66 and third in (every[0::3], every[1::3], every[2::3])

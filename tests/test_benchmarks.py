"""Every benchmark still runs, at its smallest size. No time is judged here."""

import math
import subprocess
import sys
from dataclasses import replace

import pytest

from benchmarks import pictures
from benchmarks.load.__main__ import SCENARIOS
from benchmarks.load.testbed import Bench
from bot.games.registry import GAMES
from tests.harness.operator import ROOT

pytestmark = pytest.mark.slow

SMALLEST = Bench(
    tables=(2,), fours=1, seconds=3, interval=0.5, latency=0, clicks=4, burst=2, people=2, games=5, stored=10,
    history=100, rounds=1, entrants=4, guests=2, hands=2,
)  # fmt: skip


@pytest.mark.parametrize("name", SCENARIOS)
async def test_a_scenario_measures_something(name):
    figures = await SCENARIOS[name](bench := replace(SMALLEST))
    assert any(0 < figure.value < math.inf for figure in figures)
    assert [figure.measure for figure in figures if figure.most == 0 and figure.value] == []
    assert bench.tracebacks == 0


def test_pictures_are_timed(capsys):
    pictures.main(games=1)
    assert "sequence, 2 players, panel" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("benchmarks.load engines --runs 1 --seconds 1", list(GAMES)),
        ("benchmarks.skill --games 6", list(GAMES)),
        ("benchmarks.chaos --kills 1 --tables 1 --kind ordinary --fault rate_limit", ["kept", "Acknowledged moves"]),
    ],
)
def test_a_benchmarks_command_prints_its_figures(command, printed):
    done = subprocess.run([sys.executable, "-m", *command.split()], cwd=ROOT, capture_output=True, text=True)
    assert "Traceback" not in done.stderr and all(each in done.stdout for each in printed), done.stdout + done.stderr

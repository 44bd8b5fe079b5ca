"""What a screen says is what happens, whatever people tap and whenever."""

import pytest

from tests.harness.club import open_club
from tests.monkey.monkey import Monkey
from tests.monkey.watcher import Watcher


async def watch(path, seed, steps):
    """A run in which nothing was dealt has checked little, so it goes on until something is."""
    async with open_club(path / "parlour.db", seed=seed, judges_games=True, clicks_per_second=10_000) as club:
        watcher = Watcher(Monkey(club, seed))
        await club.env.settle()
        while len(watcher.log) < (steps if watcher.deals else 4 * steps):
            await watcher.step()
        await watcher.check_that_nothing_sticks()
        assert not watcher.faults, "\n\n".join(watcher.faults)
    return watcher


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
async def test_a_short_run(tmp_path, seed):
    assert (await watch(tmp_path, seed, 250)).deals


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 104))
async def test_a_long_run(tmp_path, seed):
    assert (await watch(tmp_path, seed, 800)).deals

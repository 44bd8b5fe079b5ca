"""Clearing the last traces of erased rows."""

import asyncio
from random import Random

import pytest

from bot.store.database import Database
from bot.tables.model.clocks import DAY, HOUR, MINUTE
from bot.tables.services import vacuum
from tests.features.privacy.test_privacy import forget

GONE = "forgotten!"


def traces(path):
    return sum(each.read_bytes().count(GONE.encode()) for each in path.parent.iterdir())


async def churn(database, rng, kept, rows, names):
    """Rows of all sizes, some larger than a page, in random order, so that pages are split and rebalanced."""
    made = {rng.getrandbits(32): rng.choice(names) * rng.choice([1, 3, 9, 27, 900]) for _ in range(rows)}
    async with database.transaction() as sql:
        await sql.run_many("INSERT INTO notes VALUES (?, ?)", made.items())
    kept |= {key: text for key, text in made.items() if GONE not in text}


async def test_a_vacuum_clears_what_secure_delete_leaves_and_harms_no_write(tmp_path):
    database, rng, kept = Database(path := tmp_path / "parlour.db"), Random(1), {}
    await database.open()
    try:
        async with database.transaction() as sql:
            await sql.run("CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT)")
        await churn(database, rng, kept, 2000, [GONE, *["remembered"] * 9])
        async with database.transaction() as sql:
            await sql.run("DELETE FROM notes WHERE text LIKE ?", f"{GONE}%")
        assert await database.empty_log() and traces(path)

        done, _ = await asyncio.gather(database.vacuum(), churn(database, rng, kept, 5, ["remembered"]))
        assert done and traces(path) == 0
        assert dict(await database.read.rows("SELECT * FROM notes")) == kept
    finally:
        await database.close()


@pytest.fixture
def vacuums(monkeypatch, club):
    """When each began, counted from now. Each takes two minutes."""
    began, start, vacuum = [], club.now(), Database.vacuum

    async def slowly(database):
        began.append(round(club.now() - start))
        await asyncio.sleep(2 * MINUTE)
        return await vacuum(database)

    monkeypatch.setattr(Database, "vacuum", slowly)
    return began


async def test_a_vacuum_waits_for_a_quiet_moment_and_comes_once_a_day_at_most(club, vacuums):
    ana, ben, cy = club.people(3)
    await club.start("sequence", [ana, ben], pace="relaxed")
    await forget(cy)
    await club.wait(MINUTE)
    await club.resign(ana)
    await club.wait(HOUR)
    await forget(ana)
    await club.restart()
    await club.wait(2 * DAY)
    assert vacuums == [10 * MINUTE, DAY + 10 * MINUTE]


async def test_a_vacuum_that_can_wait_no_longer_stops_the_clocks(club, vacuums, monkeypatch):
    monkeypatch.setattr(vacuum, "LONGEST_WAIT", 2 * MINUTE)
    ana, ben, cy = club.people(3)
    await club.start("sequence", [ana, ben])
    await forget(cy)
    await club.wait(4 * MINUTE + 50)
    assert vacuums == [2 * MINUTE] and not club.stored_moves()

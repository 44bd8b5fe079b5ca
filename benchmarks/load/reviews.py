"""What reviews cost other players."""

import asyncio

from benchmarks.load import history
from benchmarks.load.clicks import QUIET_SECONDS, WorkersCpu, clicks_at
from benchmarks.load.figures import Figure, panel_ms
from benchmarks.load.testbed import Bench, Testbed, open_testbed
from benchmarks.load.waits import review
from loopback.model import User

AT_ONCE, EACH, PLAYERS = 3, 3, 5


async def while_reviewing(bench: Bench) -> list[Figure]:
    """Clicks at one table: alone, then while reviews keep the workers busy."""
    async with open_testbed(bench, "reviews", limited=False, distant=False, games=1) as testbed:
        games = [history.played("5211", PLAYERS, seed) for seed in range(AT_ONCE * EACH)]
        table_ids = [await history.add_unjudged(testbed.bot.database, each) for each in games]
        players, readers = testbed.players(game="sequence"), history.members(testbed.discord.world)
        alone, before = await clicks_at(players, bench.clicks), len(players.clicks)
        workers = WorkersCpu(testbed)
        reviewing = asyncio.gather(
            *(_review_each(testbed, next(readers), table_ids[n::AT_ONCE]) for n in range(AT_ONCE))
        )
        while not reviewing.done():
            await (players.click(*mover) if (mover := await players.mover()) else players.deal())
            await asyncio.sleep(QUIET_SECONDS)
        await reviewing
        busy = workers.figure()
    beside = players.clicks[before:]
    return [
        Figure("New panel, median (baseline: no review)", panel_ms(beside, 50), "ms", panel_ms(alone, 50), most=1.5),
        Figure("New panel, p95", panel_ms(beside, 95), "ms", panel_ms(alone, 95)),
        busy,
    ]


async def _review_each(testbed: Testbed, reader: User, table_ids: list[int]) -> None:
    for table_id in table_ids:
        await review(testbed, reader, table_id)

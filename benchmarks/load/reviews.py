"""What reviews cost other players."""

import asyncio

from benchmarks.load.clicks import QUIET_SECONDS, WorkersCpu, clicks_at
from benchmarks.load.figures import Figure, panel_ms
from benchmarks.load.players import PATIENCE_SECONDS, Declined, Players
from benchmarks.load.testbed import Bench, open_testbed

AT_ONCE, EACH, TURNS = 3, 3, 12


async def while_reviewing(bench: Bench) -> list[Figure]:
    """Clicks at one table: alone, then while reviews keep the workers busy."""
    async with open_testbed(bench, "reviews", limited=False, distant=False) as testbed:
        queues = [[await _played(testbed.players(1, "5211")) for _ in range(EACH)] for _ in range(AT_ONCE)]
        players = testbed.players(game="sequence")
        alone, before = await clicks_at(players, bench.clicks), len(players.clicks)
        workers, reviewing = WorkersCpu(testbed), asyncio.gather(*map(_review_each, queues))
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


async def _played(players: Players) -> Players:
    await players.deal(bots=4)
    for _ in range(TURNS):
        await players.take_turn(0)
    await players.give_up()
    return players


async def _review_each(groups: list[Players]) -> None:
    for players in groups:
        answer = players.board and await players.press(players.people[0], players.board, "review")
        if not answer:
            raise Declined("A review was not answered.")
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not answer.seen.picture:
                await asyncio.sleep(QUIET_SECONDS)

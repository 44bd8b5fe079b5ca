"""What finished games cost in memory."""

import asyncio

from benchmarks.load.figures import Figure
from benchmarks.load.players import Declined
from benchmarks.load.testbed import OPENED_AT_ONCE, Bench, Testbed, open_testbed

READINGS = 5
LEVEL_MEGABYTES = 5
"""The most that memory may grow, after the first two fifths have filled the caches, and still be called level."""


async def memory(bench: Bench) -> list[Figure]:
    """Short games between strangers, each of two turns and a resignation, with no rate limit to slow them."""
    readings, batch = [], max(1, bench.games // READINGS)
    played: list[bool] = []
    async with open_testbed(bench, "memory", limited=False, distant=False) as testbed:
        room = asyncio.Semaphore(OPENED_AT_ONCE // 2)
        for _ in range(READINGS):
            played += await asyncio.gather(*(_short_game(testbed, room) for _ in range(batch)))
            await testbed.discord.quiet(0.5)
            readings.append(testbed.bot.megabytes())
    return [
        *(
            Figure(f"Memory after {batch * n:,} games", reading, "MB", most=150)
            for n, reading in enumerate(readings, 1)
        ),
        Figure(f"Growth over the last {3 * batch:,}", readings[-1] - readings[1], "MB", most=LEVEL_MEGABYTES),
        Figure("Games refused or left waiting", played.count(False), most=0),
    ]


async def _short_game(testbed: Testbed, room: asyncio.Semaphore) -> bool:
    async with room:
        players = testbed.players()
        try:
            await players.deal(steady=False)
            await players.take_turn(0)
            await players.take_turn(0)
            await players.give_up()
        except Declined:
            return False
        return True

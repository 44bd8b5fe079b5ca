"""What dealing a cup's round costs other players."""

import asyncio
import time

from benchmarks.load.figures import Figure, panel_ms
from benchmarks.load.players import Declined, Players
from benchmarks.load.testbed import Bench, open_testbed
from loopback.chaos.cups import MANAGE_EVENTS
from loopback.interactions import Interaction
from loopback.seen import Tap

PATIENCE_SECONDS, BETWEEN_CLICKS = 300, 0.2


async def cup_round(bench: Bench) -> list[Figure]:
    """A league's first round is dealt, while someone clicks at another table."""
    async with open_testbed(bench, "cup") as testbed:
        discord, other, cup = testbed.discord, testbed.players(1, "sequence"), testbed.players(bench.entrants)
        await other.deal(bots=1, pace="untimed")
        before = [await _click(other) for _ in range(bench.clicks // 2)]
        cup.people[0].permissions |= MANAGE_EVENTS
        post = await discord.slash(cup.people[0], cup.channel, "cup create", format="league", pace="daily").shown()
        enter, start = post.seen.button("Enter"), post.seen.button("Start")
        for person in cup.people:
            await discord.tap(person, post, enter).shown()
        during, began, tables = [], time.monotonic(), discord.shown.tables_in[cup.channel.guild]
        discord.tap(cup.people[0], post, start)
        while len(tables - {other.table_id}) < bench.entrants // 2:
            if time.monotonic() - began > PATIENCE_SECONDS:
                raise Declined("The round was never dealt.")
            during.append(await _click(other))
        took = time.monotonic() - began
        await discord.quiet(2)
    return [
        Figure(f"Dealing {bench.entrants // 2} games", took, "s"),
        Figure("Another table's clicks, median (baseline: before)", panel_ms(during, 50), "ms", panel_ms(before, 50)),
        Figure("429s", sum(request.status == 429 for request in discord.requests), most=0),
    ]


async def _click(players: Players) -> Interaction:
    click = players.discord.tap(players.people[0], players.board, Tap(f"hand:{players.table_id}"))
    await click.shown()
    await asyncio.sleep(BETWEEN_CLICKS)
    return click

"""Deal a round of 32 cup games in the real process, while someone clicks at another table."""

import asyncio
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from loopback.chaos.cups import MANAGE_EVENTS
from loopback.group import Group
from loopback.messages import table_of
from loopback.process import BotProcess
from loopback.server import Discord, open_discord

ENTRANTS, LATENCY, IDLE_SECONDS, PATIENCE = 64, 0.05, 15, 300


async def other_table(discord: Discord) -> Group:
    world = discord.world
    group = Group(discord, world.add_channel(world.add_guild("Other")), [world.add_user("Ana")], "sequence")
    lobby = await discord.slash(group.people[0], group.channel, "sequence play", bots=1, pace="untimed").shown()
    group.table_id = table_of(lobby)
    await group.start(lobby)
    return group


async def click(group: Group) -> float:
    began = time.monotonic()
    assert await group.press(group.people[0], group.board, "hand")
    took = time.monotonic() - began
    await asyncio.sleep(0.2)
    return took * 1000


async def measure(discord: Discord) -> None:
    world, group = discord.world, await other_table(discord)
    channel = world.add_channel(guild := world.add_guild("Cup"))
    people = [world.add_user(f"Player {number}") for number in range(ENTRANTS)]
    people[0].permissions |= MANAGE_EVENTS
    post = await discord.slash(people[0], channel, "cup create", format="league", pace="daily").shown()
    enter, start = post.seen.button("Enter"), post.seen.button("Start")
    for person in people:
        await discord.tap(person, post, enter).shown()

    before, until = [], time.monotonic() + IDLE_SECONDS
    while time.monotonic() < until:
        before.append(await click(group))
    during, began = [], time.monotonic()
    discord.tap(people[0], post, start)
    while len(discord.shown.tables_in[guild]) < ENTRANTS // 2:
        assert time.monotonic() - began < PATIENCE, "the round was never dealt"
        during.append(await click(group))
    print(f"{ENTRANTS // 2} games dealt in {time.monotonic() - began:.0f} s")
    await discord.quiet(2)

    counted = [request for request in discord.requests if request.at >= began and not request.exempt]
    peak = max(sum(0 <= later.at - first.at < 1 for later in counted) for first in counted)
    print(f"{len(counted)} requests, at most {peak} in a second; 429s: {sum(r.status == 429 for r in counted)}")
    for name, times in ("before", before), ("during", during):
        print(f"Another table's clicks {name}: median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms")


async def main() -> None:
    with TemporaryDirectory() as folder:
        async with open_discord() as discord, BotProcess(discord, Path(folder)) as bot:
            discord.latency = LATENCY
            await bot.start()
            await measure(discord)


if __name__ == "__main__":
    asyncio.run(main())

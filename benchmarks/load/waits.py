"""The two answers that take seconds: a review that is not ready, and a server's first daily deal."""

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from benchmarks.load import history
from benchmarks.load.figures import Figure
from benchmarks.load.players import Declined
from benchmarks.load.testbed import Bench, Testbed, open_testbed
from bot.games.registry import GAMES
from loopback.interactions import Interaction
from loopback.model import EVERY_PERMISSION, User
from loopback.seen import Tap

MOST_SECONDS, PATIENCE_SECONDS = 3, 120
FIRST_ANSWER_MS = 1000


class Wait(NamedTuple):
    until_progress: float
    until_done: float


async def waits(bench: Bench) -> list[Figure]:
    """The review of a game that has not been judged, and the first daily deal of a new server."""
    figures, every = [], []
    async with open_testbed(bench, "waits", limited=False, distant=False, games=1) as testbed:
        reader = next(history.members(testbed.discord.world))
        for key, game in GAMES.items():
            for players in (min(game.player_counts), max(game.player_counts)):
                games = [history.played(key, players, seed) for seed in range(bench.rounds)]
                table_ids = [await history.add_unjudged(testbed.bot.database, each) for each in games]
                every += (taken := [await review(testbed, reader, each) for each in table_ids])
                slowest = max(each.until_done for each in taken)
                figures.append(Figure(f"{key}, {players} people: the slowest review", slowest, "s", most=MOST_SECONDS))
        for key in GAMES:
            every += (taken := [await _first_deal(testbed, key) for _ in range(bench.rounds)])
            slowest = max(each.until_done for each in taken)
            figures.append(Figure(f"{key}: the slowest first daily deal", slowest, "s", most=MOST_SECONDS))
    shown = 1000 * max(each.until_progress for each in every)
    return [*figures, Figure("Until progress is shown, at worst", shown, "ms", most=FIRST_ANSWER_MS)]


async def review(testbed: Testbed, reader: User, table_id: int) -> Wait:
    discord = testbed.discord
    message = await discord.slash(reader, discord.world.channels[history.CHANNEL], "help").shown()
    click = discord.tap(reader, message, Tap(f"review:{table_id}"))
    return await _until(click, lambda: bool(click.answer and click.answer.uploads))


async def _first_deal(testbed: Testbed, key: str) -> Wait:
    discord, world = testbed.discord, testbed.discord.world
    channel, admin = world.add_channel(world.add_guild("A new server")), world.add_user("Ana")
    admin.permissions = EVERY_PERMISSION
    await discord.quiet(1)
    message = await discord.slash(admin, channel, "help").shown()
    await discord.tap(admin, message, Tap("daily-games", (f":{key}",))).shown()
    return await _until(discord.tap(admin, message, Tap("daily-play")), lambda: bool(discord.shown.tables_in[admin]))


async def _until(click: Interaction, is_done: Callable[[], bool]) -> Wait:
    while not is_done():
        if time.monotonic() > click.sent_at + PATIENCE_SECONDS:
            raise Declined(click.answer.seen.text if click.answer else "No answer.")
        await asyncio.sleep(0.01)
    return Wait(click.shown_in, time.monotonic() - click.sent_at)

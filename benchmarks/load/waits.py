"""The two answers that take seconds: a review that is not ready, and a server's first daily deal."""

import asyncio
import time
from collections.abc import Callable

from benchmarks.load import history
from benchmarks.load.figures import Figure, percentile
from benchmarks.load.players import Declined
from benchmarks.load.testbed import Bench, Testbed, open_testbed
from bot.games.registry import GAMES
from loopback.interactions import Interaction
from loopback.model import EVERY_PERMISSION, User
from loopback.seen import Tap

MOST_SECONDS, PATIENCE_SECONDS = 3, 120
FIRST_ANSWER_MS = 1000


async def waits(bench: Bench) -> list[Figure]:
    """The review of a game that has not been judged, and the first daily deal of a new server."""
    figures, asked = [], []
    async with open_testbed(bench, "waits", limited=False, distant=False, games=1) as testbed:
        reader = next(history.members(testbed.discord.world))
        for key, game in GAMES.items():
            for players in (min(game.player_counts), max(game.player_counts)):
                times = [await _review(testbed, reader, key, players, seed, asked) for seed in range(bench.rounds)]
                figures.append(
                    Figure(f"{key}, {players} people: the slowest review", max(times), "s", most=MOST_SECONDS)
                )
        for key in GAMES:
            times = [await _first_deal(testbed, key, asked) for _ in range(bench.rounds)]
            figures += [
                Figure(f"{key}: the first daily deal, median", percentile(times, 50), "s", most=MOST_SECONDS),
                Figure(f"{key}: the first daily deal, at worst", max(times), "s"),
            ]
    shown = 1000 * max(each.shown_in for each in asked)
    return [*figures, Figure("Until progress is shown, at worst", shown, "ms", most=FIRST_ANSWER_MS)]


async def _review(testbed: Testbed, reader: User, key: str, players: int, seed: int, asked: list[Interaction]) -> float:
    discord = testbed.discord
    table_id = await history.add_unjudged(testbed.bot.database, history.played(key, players, seed))
    message = await discord.slash(reader, discord.world.channels[history.CHANNEL], "help").shown()
    asked.append(click := discord.tap(reader, message, Tap(f"review:{table_id}")))
    return await _until(click, lambda: bool(click.answer and click.answer.uploads))


async def _first_deal(testbed: Testbed, key: str, asked: list[Interaction]) -> float:
    discord, world = testbed.discord, testbed.discord.world
    channel, admin = world.add_channel(world.add_guild("A new server")), world.add_user("Ana")
    admin.permissions = EVERY_PERMISSION
    await discord.quiet(1)
    message = await discord.slash(admin, channel, "help").shown()
    await discord.tap(admin, message, Tap("daily-games", (f":{key}",))).shown()
    asked.append(click := discord.tap(admin, message, Tap("daily-play")))
    return await _until(click, lambda: bool(discord.shown.tables_in[admin]))


async def _until(click: Interaction, is_done: Callable[[], bool]) -> float:
    while not is_done():
        if time.monotonic() > click.sent_at + PATIENCE_SECONDS:
            raise Declined(click.answer.seen.text if click.answer else "No answer.")
        await asyncio.sleep(0.01)
    return time.monotonic() - click.sent_at

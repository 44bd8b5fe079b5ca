"""The real process, killed in the instant between Discord's taking a message and the bot's hearing of it."""

import sqlite3
import sys
from contextlib import closing

import pytest

if sys.platform != "linux":
    pytest.skip("The bot's process is watched through /proc.", allow_module_level=True)

from loopback.group import Group
from loopback.messages import is_board, table_of
from loopback.process import BotProcess
from loopback.server import open_discord
from tests.harness.operator import until


async def test_a_lobby_and_a_panel_that_went_out_unnoticed_are_not_posted_twice(tmp_path):
    async with open_discord() as discord, BotProcess(discord, tmp_path, bot_delay=0) as bot:
        world = discord.world
        channel, ana = world.add_channel(world.add_guild("The Snug")), world.add_user("Ana")
        group = Group(discord, channel, [ana], "5211")

        async def restart_and_wait_for(route):
            await bot.kill()
            discord.lag, made = None, len(discord.requests)
            await bot.start()
            await until(lambda: any(request.route.startswith(route) for request in discord.requests[made:]))
            await discord.quiet(0.3)

        await bot.start()
        # A slow bot defers first, and that answer must come back.
        discord.lag = lambda: 60 if any(map(is_board, channel.messages.values())) else 0
        lobby = await discord.slash(ana, channel, "5211 play", bots=1, level="easy").shown()
        group.table_id = table_of(lobby)
        await restart_and_wait_for("PATCH /webhooks")
        assert list(filter(is_board, channel.messages.values())) == [lobby]

        discord.lag = lambda: 60 if ana.dm and ana.dm.messages else 0
        await group.start(lobby)
        await until(lambda: ana.dm and ana.dm.messages)
        (panel,) = ana.dm.messages.values()
        await restart_and_wait_for("POST /channels")
        await until(lambda: group.panels(ana))
        assert list(ana.dm.messages.values()) == group.panels(ana) == [panel]


async def test_a_dm_that_went_out_unnoticed_is_found_though_its_reader_has_moved_to_the_channel(tmp_path):
    async with open_discord() as discord, BotProcess(discord, tmp_path, bot_delay=0) as bot:
        world = discord.world
        channel, ana = world.add_channel(world.add_guild("The Snug")), world.add_user("Ana")
        group = Group(discord, channel, [ana], "5211")
        await bot.start()
        lobby = await discord.slash(ana, channel, "5211 play", bots=1, level="easy").shown()
        group.table_id = table_of(lobby)
        discord.lag = lambda: 60 if ana.dm and ana.dm.messages else 0
        await group.start(lobby)
        await until(lambda: ana.dm and ana.dm.messages)
        await bot.kill()
        with closing(sqlite3.connect(bot.database)) as database, database:
            database.execute("UPDATE messages SET in_channel = 1, notice = 1 WHERE owner = ?", [ana.id])
        discord.lag = None
        await bot.start()
        await until(lambda: group.panels(ana))
        assert list(ana.dm.messages.values()) == group.panels(ana)

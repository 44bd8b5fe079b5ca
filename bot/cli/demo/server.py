"""The demo's Discord server: two channels, a few people, and the bot on a database that is thrown away."""

import os
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import time

import discord
from simcord import ChannelHandle, MemberActor

from bot.app import Parlour
from bot.cli.demo.compat import LivePage, Simulator
from bot.config import load_settings
from bot.i18n import Language
from bot.store.database import Database
from bot.tables.core import World
from bot.tables.model.preferences import Preferences
from bot.tables.model.settings import ServerSettings
from bot.tables.store import preferences, servers

NO_SETTINGS_FILE = Path(os.devnull)
NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")


@dataclass(frozen=True)
class Demo:
    page: LivePage
    bot: Parlour
    channel: ChannelHandle
    people: Sequence[MemberActor]
    """The first is an admin."""


@asynccontextmanager
async def open_demo(
    port: int = 0,
    *,
    people: int = 1,
    locale: discord.Locale = discord.Locale.british_english,
    world: World | None = None,
    clock: Callable[[], float] = time,
) -> AsyncIterator[Demo]:
    """`locale` is the Discord language of everyone and of the server. `clock` is both the bot's and Discord's."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="parlour-demo-")))
        settings = load_settings(NO_SETTINGS_FILE).model_copy(update={"database": folder / "parlour.db", "shards": 1})
        bot = Parlour(settings, replace(world or World(), clock=clock))
        simulator = Simulator(bot, clock, locale)
        stack.push_async_callback(simulator.shutdown)
        stack.push_async_callback(bot.close_services)
        await simulator.start()
        channel, members = _create_server(simulator, people)
        await _store_preferences(bot.core.database, members)
        page = await stack.enter_async_context(LivePage(simulator, channel, members, port).served())
        lang = await bot.core.languages.of_person(members[0].id, locale.value)
        await bot.get_partial_messageable(channel.id).send(_greeting(lang, people))
        yield Demo(page, bot, channel, members)


def _create_server(simulator: Simulator, size: int) -> tuple[ChannelHandle, list[MemberActor]]:
    """The demo's server has a second channel and a role, so that the admin's settings have something to choose from."""
    guild = simulator.create_guild("The demo", preferred_locale=simulator.locale.value)
    guild.create_role("Players", mentionable=True)
    admin = guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
    channel = guild.create_text_channel("games")
    guild.create_text_channel("general")
    users = [simulator.create_user(name) for name in NAMES[:size]]
    return channel, [guild.add_member(user, roles=[admin] if user is users[0] else []) for user in users]


async def _store_preferences(database: Database, members: Sequence[MemberActor]) -> None:
    """The page shows one channel at a time, and a visitor who stops to read should not be hurried."""
    async with database.transaction() as sql:
        for member in members:
            await preferences.save(sql, member.id, Preferences(called="channel"))
        await servers.save_settings(sql, members[0].guild.id, ServerSettings(pace="untimed"))


def _greeting(lang: Language, size: int) -> str:
    company = (
        lang.tr("Tap a name at the top to play as that person. {name} is an admin.", name=NAMES[0])
        if size > 1
        else lang.tr("You are {name}, an admin here, and your rivals are computers.", name=NAMES[0])
    )
    lines = (
        "## " + lang.tr("Welcome to Parlour"),
        lang.tr("This is the real bot in a stand-in for Discord."),
        company,
        "",
        lang.tr("Tap **Play** to begin. To use a command, type it below, press Enter, and send it with the arrow."),
        "-# " + lang.tr("Your hand comes in the channel. The list at the top leads to threads and DMs."),
    )
    return "\n".join(lines)

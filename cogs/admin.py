"""`/admin`. The services check Manage Server, for every command and control."""

import discord
from discord import app_commands
from typing_extensions import override

from bot.features.admin import routes
from bot.features.admin import screens as screens
from bot.features.admin.services import TableDefaults
from bot.features.admin.setup import setup as set_up_feature
from bot.i18n import msg
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.tables.model.settings import ServerSettings
from bot.tables.model.table import PACES
from bot.tables.screens.language import chosen_code
from bot.tables.screens.options import rule_choice
from bot.tables.services.finder import TableFinder
from bot.tables.services.languages import Languages
from bot.ui.route import whole_number
from bot.ui.screen import Screen


class TableChannel(app_commands.Transformer[discord.Client]):
    """A channel in which, or in whose threads, a table can open."""

    @property
    @override
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    @override
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")]

    @override
    async def transform(self, interaction: discord.Interaction, channel: app_commands.AppCommandChannel) -> int:
        return channel.id


class AdminCog(Cog):
    admin = app_commands.Group(
        name="admin",
        description=localised(msg("Look after Parlour in this server (needs Manage Server)")),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def __init__(self, bot: Client, defaults: TableDefaults, finder: TableFinder, languages: Languages) -> None:
        super().__init__(bot)
        self._defaults, self._finder, self._languages = defaults, finder, languages
        for cog in bot.cogs.values():
            for command in cog.admin_commands() if isinstance(cog, Cog) else ():
                self.admin.add_command(command)

    @admin.command(description=localised(msg("Choose the channels where tables may open")))
    @app_commands.describe(allow=localised(msg("A channel to add to the list")))
    @answers()
    async def channels(self, reply: Reply, allow: app_commands.Transform[int, TableChannel] | None = None) -> None:
        settings = await (
            self._defaults.allow_channel(reply.caller, allow) if allow else self._defaults.settings(reply.caller)
        )
        await reply.send(self._channels(reply, settings))

    @handles(routes.ALLOW_CHANNEL)
    async def allow_channel(self, reply: Reply, channel_id: int) -> None:
        await reply.update(self._channels(reply, await self._defaults.allow_channel(reply.caller, channel_id)))

    @handles(routes.UNLIST_CHANNEL)
    async def unlist_channel(self, reply: Reply) -> None:
        settings = await self._defaults.unlist_channel(reply.caller, whole_number(reply.value))
        await reply.update(self._channels(reply, settings))

    @handles(routes.ALLOW_EVERY_CHANNEL)
    async def allow_every_channel(self, reply: Reply) -> None:
        await reply.update(self._channels(reply, await self._defaults.allow_every_channel(reply.caller)))

    def _channels(self, reply: Reply, settings: ServerSettings) -> Screen:
        names, here = {each: self._venues.channel_name(each) for each in settings.channels}, self._venues.of(reply)
        return screens.channels_screen(names, here.parent_id or here.channel_id, reply.lang)

    @admin.command(description=localised(msg("Choose the pace and house rules that new tables begin with")))
    @answers()
    async def defaults(self, reply: Reply) -> None:
        settings = await self._defaults.settings(reply.caller)
        await reply.send(screens.defaults_screen(self._plugins, settings, next(iter(self._plugins)), reply.lang))

    @handles(routes.DEFAULT_GAME)
    async def choose_game(self, reply: Reply) -> None:
        settings = await self._defaults.settings(reply.caller)
        await reply.update(screens.defaults_screen(self._plugins, settings, reply.value, reply.lang))

    @handles(routes.DEFAULT_PACE)
    async def choose_pace(self, reply: Reply, key: str) -> None:
        settings = await self._defaults.choose_pace(reply.caller, reply.one_of(PACES))
        await reply.update(screens.defaults_screen(self._plugins, settings, key, reply.lang))

    @handles(routes.DEFAULT_RULE)
    async def choose_rule(self, reply: Reply, key: str, setting: str) -> None:
        game = self._plugins[key].game
        settings = await self._defaults.choose_rule(reply.caller, game, *rule_choice(setting, reply.values))
        await reply.update(screens.defaults_screen(self._plugins, settings, key, reply.lang))

    @admin.command(description=localised(msg("List this server's live tables and lobbies")))
    @answers()
    async def tables(self, reply: Reply) -> None:
        await reply.send(await self._tables(reply, 1))

    @handles(routes.OPEN_TABLES)
    async def turn_tables(self, reply: Reply, page: int) -> None:
        await reply.update(await self._tables(reply, page))

    async def _tables(self, reply: Reply, page: int) -> Screen:
        found = await self._finder.in_server(reply.caller.managed_server(), page, screens.TABLES_A_PAGE)
        return screens.tables_screen(self._plugins, *found, reply.lang)

    @admin.command(description=localised(msg("Choose the language of what this server's channels see")))
    @answers()
    async def language(self, reply: Reply) -> None:
        chosen = await self._languages.chosen_for_server(reply.caller)
        await reply.send(screens.server_language_screen(chosen, reply.lang))

    @handles(routes.SERVER_LANGUAGE)
    async def choose_language(self, reply: Reply) -> None:
        await self._languages.choose_for_server(reply.caller, code := chosen_code(reply.value))
        await reply.update(screens.server_language_screen(code, reply.lang))


async def setup(bot: Client) -> None:
    await bot.add_cog(AdminCog(bot, set_up_feature(bot.core), bot.core.finder, bot.core.languages))

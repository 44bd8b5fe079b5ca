"""`/admin`. The services check Manage Server, for every command and control."""

import discord
from discord import app_commands

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.options import TableChannel
from bot.messaging.reply import Reply
from bot.messaging.venues import Venues
from bot.screens import admin as screens
from bot.screens import routes
from bot.screens.cups.news import effects_text
from bot.screens.options import rule_choice
from bot.screens.plugin import Plugins
from bot.screens.route import whole_number
from bot.screens.screen import Screen, screen
from bot.services.cups.events import CupEvents
from bot.services.finder import TableFinder
from bot.services.history import History
from bot.services.seasons import Seasons
from bot.services.server_admin import ServerAdmin
from bot.tables.model import PACES
from bot.tables.settings import ServerSettings


class AdminCog(Cog):
    admin = app_commands.Group(
        name="admin",
        description=localised(msg("Look after Parlour in this server (needs Manage Server)")),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def __init__(
        self,
        admin: ServerAdmin,
        seasons: Seasons,
        history: History,
        finder: TableFinder,
        cups: CupEvents,
        venues: Venues,
        plugins: Plugins,
    ) -> None:
        self._admin, self._seasons, self._history, self._finder = admin, seasons, history, finder
        self._cups, self._venues, self._plugins = cups, venues, plugins

    @admin.command(description=localised(msg("Choose the channels where tables may open")))
    @app_commands.describe(allow=localised(msg("A channel to add to the list")))
    @answers()
    async def channels(self, reply: Reply, allow: app_commands.Transform[int, TableChannel] | None = None) -> None:
        settings = await (
            self._admin.allow_channel(reply.caller, allow) if allow else self._admin.settings(reply.caller)
        )
        await reply.send(self._channels(reply, settings))

    @handles(routes.ALLOW_CHANNEL)
    async def allow_channel(self, reply: Reply, channel_id: int) -> None:
        await reply.update(self._channels(reply, await self._admin.allow_channel(reply.caller, channel_id)))

    @handles(routes.UNLIST_CHANNEL)
    async def unlist_channel(self, reply: Reply) -> None:
        settings = await self._admin.unlist_channel(reply.caller, whole_number(reply.value))
        await reply.update(self._channels(reply, settings))

    @handles(routes.ALLOW_EVERY_CHANNEL)
    async def allow_every_channel(self, reply: Reply) -> None:
        await reply.update(self._channels(reply, await self._admin.allow_every_channel(reply.caller)))

    def _channels(self, reply: Reply, settings: ServerSettings) -> Screen:
        names, here = {each: self._venues.channel_name(each) for each in settings.channels}, self._venues.of(reply)
        return screens.channels_screen(names, here.parent_id or here.channel_id, reply.lang)

    @admin.command(description=localised(msg("Choose the pace and house rules that new tables begin with")))
    @answers()
    async def defaults(self, reply: Reply) -> None:
        settings = await self._admin.settings(reply.caller)
        await reply.send(screens.defaults_screen(self._plugins, settings, next(iter(self._plugins)), reply.lang))

    @handles(routes.DEFAULT_GAME)
    async def choose_game(self, reply: Reply) -> None:
        settings = await self._admin.settings(reply.caller)
        await reply.update(screens.defaults_screen(self._plugins, settings, reply.value, reply.lang))

    @handles(routes.DEFAULT_PACE)
    async def choose_pace(self, reply: Reply, key: str) -> None:
        settings = await self._admin.choose_pace(reply.caller, reply.one_of(PACES))
        await reply.update(screens.defaults_screen(self._plugins, settings, key, reply.lang))

    @handles(routes.DEFAULT_RULE)
    async def choose_rule(self, reply: Reply, key: str, setting: str) -> None:
        game = self._plugins[key].game
        settings = await self._admin.choose_rule(reply.caller, game, *rule_choice(setting, reply.values))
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

    @admin.command(description=localised(msg("Take back a finished game's wins and rating changes")))
    @app_commands.describe(player=localised(msg("List only this player's games")))
    @answers()
    async def void(self, reply: Reply, player: discord.User | None = None) -> None:
        await reply.send(await self._void_list(reply, player.id if player else 0, 1))

    @handles(routes.VOID_LIST)
    async def turn_void_list(self, reply: Reply, user_id: int, page: int) -> None:
        await reply.update(await self._void_list(reply, user_id, page))

    async def _void_list(self, reply: Reply, user_id: int, page: int) -> Screen:
        past = await self._history.page(reply.caller.managed_server(), user_id or None, page, voidable=True)
        if not past.games:
            raise Refusal(msg("There is no finished game to void."))
        return screens.void_list_screen(self._plugins, past, reply.user_id, reply.lang)

    @handles(routes.ASK_TO_VOID)
    async def ask_to_void(self, reply: Reply) -> None:
        await reply.update((await self._void_question(reply, whole_number(reply.value)))[0])

    async def _void_question(self, reply: Reply, table_id: int) -> tuple[Screen, str]:
        """Returns the question before a void, and the stamp of what it says will follow in a cup."""
        table = await self._seasons.voidable(reply.caller, table_id)
        in_cup = await self._cups.effects_of_void(table)
        effects, stamp = (effects_text(*in_cup, reply.lang), in_cup[1].stamp) if in_cup else ("", "")
        return screens.void_question(self._plugins, table, effects, stamp, reply.lang), stamp

    @handles(routes.VOID)
    async def void_result(self, reply: Reply, table_id: int, shown: str) -> None:
        question, stamp = await self._void_question(reply, table_id)
        if stamp != shown:
            await reply.update(question)
            return
        await self._seasons.void(reply.caller, table_id)
        told = reply.lang.tr("Game #{number} is void: its wins and rating changes are taken back.", number=table_id)
        await reply.update(screen(told))

    @admin.command(description=localised(msg("Start a new leaderboard season (asks first)")))
    @answers()
    async def season(self, reply: Reply) -> None:
        await reply.send(screens.season_question(await self._seasons.next_season(reply.caller), reply.lang))

    @handles(routes.SEASON)
    async def begin_season(self, reply: Reply, season: int) -> None:
        champions = await self._seasons.begin(reply.caller, season)
        told = reply.lang.tr("Season {season} has begun, with an empty leaderboard.", season=season)
        await reply.update(screen(told))
        if champions:
            await reply.send(screens.season_champions(season - 1, champions, reply.server_lang), public=True)

    @handles(routes.UNCHANGED)
    async def cancel(self, reply: Reply) -> None:
        await reply.update(screen(reply.lang.tr("Nothing has changed.")))

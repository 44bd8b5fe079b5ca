"""`/play` and `/help`."""

from typing import cast

from discord import app_commands
from discord.ext import commands
from typing_extensions import override

from bot.i18n import msg
from bot.messaging import directory
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.messaging.venues import Venues
from bot.screens import routes, sections
from bot.screens.operator import Operator
from bot.screens.plugin import Plugins
from bot.screens.screen import Screen
from bot.screens.welcome import Section, help_screen, menu_screen, opened_screen
from bot.services.finder import TableFinder
from bot.services.invitations import Invitations
from bot.services.lobbies import Lobbies
from bot.services.opener import TableRequest
from bot.tables.daily.model import DAILY
from bot.tables.people import Caller
from bot.tables.view import TableView


def _is_todays_deal(table: TableView, caller: Caller) -> bool:
    """Whether a table is the caller's attempt at today's deal, which has its own section on `/play`."""
    return table.terms.kind == DAILY and bool(table.terms.secret_until) and table.guild_id == caller.guild_id


class WelcomeCog(Cog):
    def __init__(
        self,
        lobbies: Lobbies,
        finder: TableFinder,
        invitations: Invitations,
        venues: Venues,
        plugins: Plugins,
        operator: Operator,
    ) -> None:
        self._lobbies, self._finder, self._invitations = lobbies, finder, invitations
        self._venues, self._plugins, self._operator = venues, plugins, operator

    @app_commands.command(description=localised(msg("Start here: your turns, challenges, tables and games")))
    @answers()
    async def play(self, reply: Reply) -> None:
        await reply.send(await self._menu(reply))

    @handles(routes.MENU)
    async def show_menu(self, reply: Reply) -> None:
        await reply.update(await self._menu(reply))

    @handles(routes.MENU_GAME)
    async def choose_game(self, reply: Reply) -> None:
        await reply.update(await self._menu(reply, reply.one_of(self._plugins)))

    @override
    async def play_sections(self, reply: Reply) -> list[Section]:
        caller, plugins, lang, visible = reply.caller, self._plugins, reply.lang, directory.visible_to(reply)
        tables = await self._finder.of_person(caller.user_id)
        turns = [each for each in tables if each.my_turn and not (_is_todays_deal(each, caller))]
        found = [sections.turns_section(plugins, turns, lang)]
        if caller.guild_id:
            waiting = await self._invitations.waiting_for(caller)
            invitations = [each for each in waiting if visible(each.channel_id) and each.offer.game in plugins]
            lobbies = await self._finder.to_join(caller, visible, sections.LISTED)
            games = await self._finder.to_watch(caller, visible, sections.LISTED)
            found.append(sections.invitations_section(plugins, invitations, lang))
            found.append(sections.tables_section(plugins, lobbies, games, lang))
        return [section for section in found if section]

    async def _menu(self, reply: Reply, key: str | None = None) -> Screen:
        client = cast(commands.Bot, reply.interaction.client)
        cogs = [cog for cog in client.cogs.values() if isinstance(cog, Cog)]
        found = [section for cog in cogs for section in await cog.play_sections(reply)]
        return menu_screen(self._plugins, found, key, reply.caller.guild_id is not None, reply.lang)

    @handles(routes.OPEN)
    async def open_a_table(self, reply: Reply, key: str) -> None:
        plugin = self._plugins[key]
        table = await self._lobbies.open(TableRequest(game=plugin.game, people=[reply.caller]), self._venues.of(reply))
        await reply.update(opened_screen(plugin, table, reply.caller.channel_id, reply.lang))

    @app_commands.command(description=localised(msg("What Parlour can do")))
    @answers()
    async def help(self, reply: Reply) -> None:
        await reply.send(help_screen(self._plugins, self._operator, reply.lang))

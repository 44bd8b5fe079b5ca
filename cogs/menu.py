"""`/play` and `/help`."""

from discord import app_commands
from typing_extensions import override

from bot.engine.wording import explain
from bot.features.menu import routes
from bot.features.menu.screens import sections
from bot.features.menu.screens.menu import help_screen, menu_screen
from bot.features.menu.setup import setup as set_up_feature
from bot.i18n import msg
from bot.message import Message
from bot.messaging import directory
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.tables.model.people import Caller
from bot.tables.model.settings import ServerSettings
from bot.tables.model.view import TableView
from bot.tables.services.admission import Admission
from bot.tables.services.finder import TableFinder
from bot.tables.services.opener import elsewhere
from bot.tables.services.servers import Servers
from bot.ui.screen import Screen, Section, screen
from bot.ui.text import small


def _has_own_section(table: TableView, caller: Caller) -> bool:
    """Says whether the table is a deal that others in this server may still play. Its feature lists it on `/play`."""
    return bool(table.policy.secret_until) and table.guild_id == caller.guild_id


class MenuCog(Cog):
    def __init__(self, bot: Client, finder: TableFinder, admission: Admission, servers: Servers) -> None:
        super().__init__(bot)
        self._finder, self._admission, self._servers = finder, admission, servers

    @app_commands.command(description=localised(msg("Start here: your turns, challenges, tables and games")))
    @answers()
    async def play(self, reply: Reply) -> None:
        await reply.send(await self._menu(reply))

    @handles(routes.MENU)
    async def show_menu(self, reply: Reply) -> None:
        await reply.show(await self._menu(reply))

    @handles(routes.MENU_GAME)
    async def choose_game(self, reply: Reply) -> None:
        await reply.update(await self._menu(reply, reply.one_of(self._plugins)))

    @override
    async def play_sections(self, reply: Reply) -> list[Section]:
        caller, plugins, lang, visible = reply.caller, self._plugins, reply.lang, directory.visible_to(reply)
        tables = await self._finder.of_person(caller.user_id)
        turns = [each for each in tables if each.my_turn and not _has_own_section(each, caller)]
        found = [sections.turns_section(plugins, turns, lang)]
        if caller.guild_id:
            lobbies = await self._finder.to_join(caller, visible, sections.LISTED)
            games = await self._finder.to_watch(caller, visible, sections.LISTED)
            found.append(sections.tables_section(plugins, lobbies, games, lang))
        return [section for section in found if section]

    async def _menu(self, reply: Reply, key: str | None = None) -> Screen:
        caller, lang = reply.caller, reply.lang
        if caller.guild_id and (bar := await self._admission.bar_on(caller.guild_id, caller.user_id)):
            return screen(explain(bar, lang), small(lang.tr("`/games` has the games that you are still in.")))
        others = [cog for cog in self.bot.cogs.values() if isinstance(cog, Cog) and cog is not self]
        found = [section for cog in (self, *others) for section in await cog.play_sections(reply)]
        found.sort(key=lambda section: not section.waits_for_reader)
        settings = await self._servers.settings(caller.guild_id or 0, ServerSettings)
        if caller.guild_id is None:
            where: Message | None = msg("To play with people, type `/play` in a server's channel.")
        else:
            where = elsewhere(self._venues.of(reply), settings)
        titles = {each: self._plugins.title(each, lang, settings.rule_set_of(each)) for each in self._plugins}
        return menu_screen(self._plugins, titles, found, key, lang.say(where) if where else "", self._spots, lang)

    @app_commands.command(description=localised(msg("What Parlour can do")))
    @answers()
    async def help(self, reply: Reply) -> None:
        names = [command.name for command in self.bot.tree.get_commands()]
        await reply.send(help_screen(self._plugins, names, self.bot.core.operator, reply.lang))


async def setup(bot: Client) -> None:
    set_up_feature(bot.core)
    await bot.add_cog(MenuCog(bot, bot.core.finder, bot.core.admission, bot.core.servers))

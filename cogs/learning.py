"""`/rules`, `Rules` and `Learn`."""

from discord import app_commands

from bot.engine.options import Options
from bot.features.learning import routes
from bot.features.learning.screens import (
    Place,
    lesson_screen,
    place_after_tap,
    rules_screen,
    usual_next_step,
    which_lesson_screen,
    which_rules_screen,
)
from bot.features.learning.setup import setup as set_up_feature
from bot.i18n import msg
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.tables.model import seating
from bot.tables.model.settings import ServerSettings
from bot.tables.screens.spots import NextStep
from bot.tables.services.finder import TableFinder
from bot.tables.services.opener import elsewhere
from bot.tables.services.seats import Seats
from bot.tables.services.servers import Servers
from bot.ui.plugin import AnyPlugin
from bot.ui.screen import Screen


class LearningCog(Cog):
    def __init__(self, bot: Client, finder: TableFinder, seats: Seats, servers: Servers) -> None:
        super().__init__(bot)
        self._finder, self._seats, self._servers = finder, seats, servers
        self.offer_games(self.rules)

    @app_commands.command(description=localised(msg("How a game is played, in a few illustrated pages")))
    @app_commands.describe(game=localised(msg("Which game; by default, the one in this channel")))
    @answers()
    async def rules(self, reply: Reply, game: str | None = None) -> None:
        table = await self._finder.in_channel(reply.caller)
        if table and game in (None, table.game.key):
            await self.open_rules(reply, table.game.key, table.id)
        elif game:
            await self.open_rules(reply, game, 0)
        else:
            await reply.send(which_rules_screen(self._plugins, reply.lang))

    @handles(routes.RULES)
    async def open_rules(self, reply: Reply, key: str, table_id: int) -> None:
        await reply.send(await self._page(reply, key, table_id, 0))
        if table_id:
            await self._seats.heard_from(reply.user_id, table_id)

    @handles(routes.RULES_PAGE)
    async def turn_page(self, reply: Reply, key: str, table_id: int, index: int) -> None:
        await reply.update(await self._page(reply, key, table_id, index))

    async def _page(self, reply: Reply, key: str, table_id: int, index: int) -> Screen:
        plugin, options = await self._meant(reply, key)
        if table_id:
            options = seating.rules_in_force(await self._finder.get(reply.caller, table_id))
        return rules_screen(plugin, options, table_id, index, reply.lang)

    async def _meant(self, reply: Reply, key: str) -> tuple[AnyPlugin, Options]:
        """Returns a game, with the rule set that its control names or else the server's."""
        plugin, rules = self._plugins.with_rules(key)
        if rules or reply.caller.guild_id is None:
            return plugin, rules
        settings = await self._servers.settings(reply.caller.guild_id, ServerSettings)
        return plugin, settings.rule_set_of(key)

    @handles(routes.LEARN)
    async def learn(self, reply: Reply, key: str) -> None:
        await self._answers.let_go(reply)
        await reply.show(lesson_screen(*await self._meant(reply, key), Place(), reply.lang))

    @handles(routes.WHICH_LESSON)
    async def ask_which_lesson(self, reply: Reply) -> None:
        await reply.show(which_lesson_screen(self._plugins, reply.lang))

    @handles(routes.LESSON)
    async def try_step(self, reply: Reply, key: str, index: int, action: str) -> None:
        plugin, rules = self._plugins.with_rules(key)
        place = place_after_tap(plugin, rules, index, action, reply.values, reply.lang)
        onward = await self._after_lesson(reply, key) if place.is_done else None
        await reply.update(lesson_screen(plugin, rules, place, reply.lang, onward))

    async def _after_lesson(self, reply: Reply, key: str) -> NextStep:
        game = self._plugins.with_rules(key)[0].game
        steps = [await tell(reply.user_id, game.key, reply.lang) for tell in self._spots.after_lesson]
        settings = await self._servers.settings(reply.caller.guild_id or 0, ServerSettings)
        may_open = reply.caller.guild_id is not None and not elsewhere(self._venues.of(reply), settings)
        return next(filter(None, steps), usual_next_step(key, reply.lang, may_open=may_open))


async def setup(bot: Client) -> None:
    set_up_feature(bot.core)
    await bot.add_cog(LearningCog(bot, bot.core.finder, bot.core.seats, bot.core.servers))

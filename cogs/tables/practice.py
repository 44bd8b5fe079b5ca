"""`Practise now`, and a practice game's options."""

from bot.engine.computer import LEVELS, Level
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.screens import routes
from bot.tables.screens.options import rule_choice
from bot.tables.screens.practice import options_screen
from bot.tables.screens.questions import go_on_question
from bot.tables.services.practice import Practice
from bot.ui.route import UnknownControl
from bot.ui.screen import Screen


class PracticeCog(Cog):
    def __init__(self, bot: Client, practice: Practice) -> None:
        super().__init__(bot)
        self._practice = practice

    @handles(routes.PRACTISE)
    async def practise(self, reply: Reply, key: str) -> None:
        await self.practise_anew(reply, key, 0)

    @handles(routes.PRACTISE_AT)
    async def practise_at(self, reply: Reply, key: str, level: str) -> None:
        if level not in LEVELS:
            raise UnknownControl
        await self._start(reply, key, 0, level)

    @handles(routes.PRACTISE_ANEW)
    async def practise_anew(self, reply: Reply, key: str, old_id: int) -> None:
        await self._start(reply, key, old_id)

    async def _start(self, reply: Reply, key: str, old_id: int, level: Level | None = None) -> None:
        self._venues.require_capacity()
        here = self._venues.of(reply) if reply.caller.guild_id else None
        plugin, rules = self._plugins.with_rules(key)
        table, is_new = await self._practice.start(reply.caller, plugin.game, rules, here, old_id, level)
        if not is_new:
            await reply.send(go_on_question(self._plugins, table, key, reply.lang))
        elif old_id:
            await self._answers.show_panel(reply, table.id)
        else:
            await self._answers.show_first_panel(reply, table)

    @handles(routes.PRACTICE_OPTIONS)
    async def show_options(self, reply: Reply, key: str, old_id: int) -> None:
        plugin, rules = self._plugins.with_rules(key)
        await self._practice.keep_rule_set(reply.caller, plugin.game, rules)
        await reply.send(await self._options(reply, plugin.game.key, old_id))

    @handles(routes.PRACTICE_LEVEL)
    async def choose_level(self, reply: Reply, key: str, old_id: int) -> None:
        await self._practice.choose(reply.caller, self._plugins[key].game, level=reply.one_of(LEVELS))
        await reply.update(await self._options(reply, key, old_id))

    @handles(routes.PRACTICE_SIZE)
    async def choose_size(self, reply: Reply, key: str, old_id: int) -> None:
        game = self._plugins[key].game
        await self._practice.choose(reply.caller, game, players=int(reply.one_of(map(str, game.player_counts))))
        await reply.update(await self._options(reply, key, old_id))

    @handles(routes.PRACTICE_RULE)
    async def choose_rule(self, reply: Reply, key: str, old_id: int, setting: str) -> None:
        await self._practice.choose_rule(reply.caller, self._plugins[key].game, *rule_choice(setting, reply.values))
        await reply.update(await self._options(reply, key, old_id))

    async def _options(self, reply: Reply, key: str, old_id: int) -> Screen:
        plugin = self._plugins[key]
        return options_screen(plugin, await self._practice.terms(reply.caller, plugin.game), old_id, reply.lang)

"""`Practise now`."""

from bot.engine.options import RULE_SET
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.screens import routes
from bot.tables.screens.questions import go_on_question
from bot.tables.services.practice import Practice
from bot.ui.plugin import with_rule_set


class PracticeCog(Cog):
    def __init__(self, bot: Client, practice: Practice) -> None:
        super().__init__(bot)
        self._practice = practice

    @handles(routes.PRACTISE)
    async def practise(self, reply: Reply, key: str) -> None:
        await self.practise_anew(reply, key, 0)

    @handles(routes.PRACTISE_UNDER)
    async def practise_under(self, reply: Reply, key: str, old_id: int) -> None:
        await self.practise_anew(reply, with_rule_set(self._plugins[key].game, {RULE_SET: reply.value}), old_id)

    @handles(routes.PRACTISE_ANEW)
    async def practise_anew(self, reply: Reply, key: str, old_id: int) -> None:
        self._venues.require_capacity()
        here = self._venues.of(reply) if reply.caller.guild_id else None
        plugin, rules = self._plugins.with_rules(key)
        table, is_new = await self._practice.start(reply.caller, plugin.game, rules, here, old_id)
        if not is_new:
            await reply.send(go_on_question(self._plugins, table, key, reply.lang))
        elif old_id:
            await self._answers.show_panel(reply, table.id)
        else:
            await self._answers.show_first_panel(reply, table)

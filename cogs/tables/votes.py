"""Calling for a move of the table's, and voting on it."""

from bot.i18n import msg
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.screens import routes
from bot.tables.screens.questions import motions_question
from bot.tables.services.votes import Votes
from bot.ui.screen import screen


class VotesCog(Cog):
    def __init__(self, bot: Client, votes: Votes) -> None:
        super().__init__(bot)
        self._votes = votes

    @handles(routes.MOTIONS)
    async def offer(self, reply: Reply, table_id: int, _: str) -> None:
        game, motions = await self._votes.on_offer(reply.caller, table_id)
        await reply.send(motions_question(self._plugins[game.key], table_id, motions, reply.lang))

    @handles(routes.CALL)
    async def call(self, reply: Reply, table_id: int, notation: str) -> None:
        upheld = await self._votes.call(reply.caller, table_id, notation)
        told = msg("The call is upheld.") if upheld else msg("Called. The others can now uphold it.")
        await reply.update(screen(reply.lang.say(told)))

    @handles(routes.VOTE)
    async def vote(self, reply: Reply, table_id: int, aye: int, notation: str) -> None:
        await self._answers.show_panel(
            reply, table_id, after=lambda: self._votes.cast(reply.caller, table_id, notation, bool(aye))
        )

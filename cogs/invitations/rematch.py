"""`Rematch`, and its invitation's controls."""

from bot.features.invitations import routes
from bot.features.invitations.model.invitation import Invitation
from bot.features.invitations.screens.inviting import posted_screen
from bot.features.invitations.services.rematches import Rematches
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.model.view import TableView
from cogs.tables.lobby import show_accepted, show_seat


class RematchCog(Cog):
    def __init__(self, bot: Client, rematches: Rematches) -> None:
        super().__init__(bot)
        self._rematches = rematches

    @handles(routes.REMATCH)
    async def ask(self, reply: Reply, table_id: int) -> None:
        here = self._venues.of(reply) if reply.caller.guild_id else None
        await self._show(reply, await self._rematches.ask(reply.caller, table_id, here))

    @handles(routes.ACCEPT_REMATCH)
    async def accept(self, reply: Reply, key: int) -> None:
        outcome = await self._rematches.accept(reply.caller, key, self._venues.of(reply))
        if isinstance(outcome, TableView):
            await show_accepted(self._answers, reply, outcome)
        elif reply.message.flags.ephemeral:
            await reply.update(posted_screen(outcome, reply.caller.channel_id, reply.lang))

    @handles(routes.GO_ON)
    async def go_on(self, reply: Reply, key: int) -> None:
        await self._show(reply, await self._rematches.go_on(reply.caller, key, self._venues.of(reply)))

    async def _show(self, reply: Reply, outcome: Invitation | TableView) -> None:
        if isinstance(outcome, TableView):
            await show_seat(self._answers, reply, outcome)
        elif outcome.channel_id != reply.caller.channel_id:
            await reply.send(posted_screen(outcome, reply.caller.channel_id, reply.lang))

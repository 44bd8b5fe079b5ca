"""Pausing, coming back, sitting down late, resigning and abandoning."""

from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.tables.screens import routes
from bot.tables.screens.questions import abandon_question, resign_question
from bot.tables.services.seats import Seats, WouldEnd
from bot.ui.screen import screen


class SeatsCog(Cog):
    def __init__(self, bot: Client, seats: Seats) -> None:
        super().__init__(bot)
        self._seats = seats

    @handles(routes.PAUSE)
    async def pause(self, reply: Reply, table_id: int) -> None:
        await self._answers.show_panel(reply, table_id, after=lambda: self._seats.pause(reply.caller, table_id))

    @handles(routes.COME_BACK)
    async def come_back(self, reply: Reply, table_id: int) -> None:
        await self._answers.show_panel(reply, table_id, after=lambda: self._seats.come_back(reply.caller, table_id))

    @handles(routes.ABANDON)
    async def abandon(self, reply: Reply, table_id: int, agrees: int) -> None:
        try:
            await self._answers.show_panel(
                reply, table_id, after=lambda: self._seats.abandon(reply.caller, table_id, bool(agrees))
            )
        except WouldEnd:
            await reply.send(abandon_question(table_id, reply.lang))

    @handles(routes.ABANDON_FOR_GOOD)
    async def abandon_for_good(self, reply: Reply, table_id: int) -> None:
        await self._seats.abandon(reply.caller, table_id, True, confirmed=True)
        await reply.update(screen(reply.lang.tr("You have agreed to abandon the game.")))

    @handles(routes.TAKE_SEAT)
    async def take_seat(self, reply: Reply, table_id: int) -> None:
        await self._seats.take_seat(reply.caller, table_id)
        await self._answers.show_panel(reply, table_id)

    @handles(routes.ASK_TO_RESIGN)
    async def ask_to_resign(self, reply: Reply, table_id: int) -> None:
        table = await self._seats.own_table(reply.caller, table_id)
        await reply.send(resign_question(self._plugins[table.game.key], table, reply.lang))

    @handles(routes.RESIGN)
    async def resign(self, reply: Reply, table_id: int) -> None:
        await self._seats.resign(reply.caller, table_id)
        await reply.update(screen(reply.lang.tr("You have resigned.")))

    @handles(routes.KEEP_PLAYING)
    async def keep_playing(self, reply: Reply) -> None:
        await reply.update(screen(reply.lang.tr("Good: you are still in the game.")))

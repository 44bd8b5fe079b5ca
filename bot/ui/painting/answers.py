"""Answering a click with a board or a panel. The painter stands back meanwhile: a message has one writer."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from bot.games.errors import Refusal
from bot.store.database import Unsaved
from bot.store.model import Table
from bot.tables import lobby, presence
from bot.tables.keeper import Clock, Keeper
from bot.ui.faults import Fault, Uneditable
from bot.ui.painting.courier import Courier
from bot.ui.painting.painter import Painter
from bot.ui.painting.scene import Desk, Scene, Spot
from bot.ui.reply import Reply

WAIT_SECONDS = 3.0


class Answers:
    def __init__(self, keeper: Keeper, painter: Painter, courier: Courier, clock: Clock) -> None:
        self._keeper, self._painter, self._courier, self._clock = keeper, painter, courier, clock

    async def with_new_board(self, reply: Reply, table: Table) -> None:
        """Answer a command with the lobby that it has just stored."""
        scene = self._painter.new_scene(table)
        with self._answering(scene, scene.board):
            async with scene.board.writer:
                if scene.board.message_id is not None:
                    await reply.say("Your table is open.")
                    return
                scene.board.answer_token = reply.interaction.token
                with suppress(Unsaved):
                    await self._courier.save(scene, scene.board)
                screen = await self._painter.boards.draw(scene)
                scene.board.token, scene.board.shown = await reply.send(screen, public=True), screen
                await self._courier.adopt(scene, scene.board, scene.board.token.message_id)

    @asynccontextmanager
    async def with_board(self, reply: Reply, table: Table) -> AsyncIterator[None]:
        """Run the block, then update the lobby or board that was clicked."""
        scene = await self._painter.scene(table)
        with self._answering(scene, board := scene.board):
            yield
            async with board.writer:
                await self._courier.note_click(scene, board, reply.message.id)
                screen = await self._painter.boards.draw(scene)
                board.shown = None
                token = await reply.update(screen)
                if board.message_id == token.message_id:
                    board.token, board.shown = token, screen

    @asynccontextmanager
    async def with_panel(self, reply: Reply, table: Table) -> AsyncIterator[Desk]:
        """Run the block, then show the caller's panel: in place if that is what they clicked, else as a new message.

        After a refusal the panel in place is refreshed too, since a stale panel is the usual cause.
        """
        if reply.user_id not in table.people:
            presence.own_seat(table, reply.user_id)
        scene = await self._painter.scene(table)
        desk = scene.desk(reply.user_id)
        spot = self._clicked_panel(reply, desk)
        self._note_click(desk, table)
        with self._answering(scene, spot or desk.private):
            try:
                yield desk
            except Refusal:
                if spot:
                    await self._show_panel(reply, scene, desk, spot)
                await self.heard_from(reply, table.id)
                raise
            await self._show_panel(reply, scene, desk, spot)
        await self.heard_from(reply, table.id)

    async def show_hand(self, reply: Reply, table: Table) -> None:
        """`My hand`: the panel as it stands, which for a finished game is its result."""
        async with self.with_panel(reply, table):
            lobby.require_dealt(table)

    async def with_first_panel(self, reply: Reply, table: Table) -> None:
        """Hand over the panel of a table that was dealt this instant, in place of a DM. The board goes first if
        it is quick, so that the panel ends up at the bottom of the channel."""
        scene = self._painter.new_scene(table)
        desk = scene.desk(reply.user_id)
        desk.prefers_private = True
        self._note_click(desk, table)
        with self._answering(scene, desk.private):
            await self._painter.wait_for_board(table.id, WAIT_SECONDS)
            await self._send_panel(reply, scene, desk)

    async def hand_over_if_no_dm(self, reply: Reply, table: Table) -> None:
        """Save whoever dealt a tap on `My hand`, if their panel cannot come by DM."""
        await self._painter.wait_for_panel(table.id, reply.user_id, WAIT_SECONDS)
        scene = await self._painter.scene(table)
        if (desk := scene.desk(reply.user_id)).dm_closed:
            desk.clicked_at = self._clock()
            with self._answering(scene, desk.private):
                await self._send_panel(reply, scene, desk)

    async def heard_from(self, reply: Reply, table_id: int) -> None:
        """Record a sign of life that made no move, if it is news."""
        table = await self._keeper.get(table_id)
        if any(seat.user_id == reply.user_id and (seat.timeouts or not seat.clicked) for seat in table.seats):
            with suppress(Unsaved):
                await self._keeper.change(table_id, lambda draft, now: presence.heard_from(draft, reply.user_id, now))

    def _note_click(self, desk: Desk, table: Table) -> None:
        desk.clicked_at, desk.left_server = self._clock(), False
        desk.dm.notice = max(desk.dm.notice, table.seat(table.number_of(desk.user_id) or 0).notices)

    def _clicked_panel(self, reply: Reply, desk: Desk) -> Spot | None:
        message = reply.interaction.message
        if message is None or not (message.flags.ephemeral or reply.interaction.guild_id is None):
            return None
        desk.prefers_private = message.flags.ephemeral
        return desk.private if message.flags.ephemeral else desk.dm

    async def _show_panel(self, reply: Reply, scene: Scene, desk: Desk, clicked: Spot | None) -> None:
        """A click can cross with the deletion of its own panel, and is then answered with a new one."""
        if clicked:
            with suppress(Uneditable):
                await self._update_panel(reply, scene, desk, clicked)
                return
        await self._send_panel(reply, scene, desk)

    async def _update_panel(self, reply: Reply, scene: Scene, desk: Desk, spot: Spot) -> None:
        async with spot.writer:
            if spot is desk.dm:
                spot.channel_id, desk.painted_for = reply.interaction.channel_id or 0, None
                await self._courier.note_click(scene, spot, reply.message.id)
            screen = await self._painter.panels.draw(scene, desk)
            spot.shown = None
            token = await reply.update(screen)
            if spot is desk.private:
                await self._replace_private(desk, token.message_id)
            if spot.message_id == token.message_id:
                spot.token, spot.shown = token, screen

    async def _send_panel(self, reply: Reply, scene: Scene, desk: Desk) -> None:
        async with desk.private.writer:
            screen = await self._painter.panels.draw(scene, desk)
            token = await reply.send(screen)
            await self._replace_private(desk, token.message_id)
            desk.private.token, desk.private.shown = token, screen

    async def _replace_private(self, desk: Desk, message_id: int) -> None:
        """Never leave a trail of dead panels."""
        older = desk.private.live_token(self._clock())
        desk.private.message_id = message_id
        if older and older.message_id != message_id:
            with suppress(Fault):
                await older.delete()

    @contextmanager
    def _answering(self, scene: Scene, spot: Spot) -> Iterator[None]:
        spot.answers_due += 1
        try:
            yield
        finally:
            spot.answers_due -= 1
            self._painter.repaint(scene.table_id)

"""Answering a click with a board or a panel. The sync stands back meanwhile: a message has one writer."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, suppress
from functools import partial

from bot.engine.errors import Refusal
from bot.engine.wording import explain
from bot.messaging.errors import NotEditable, RequestError
from bot.messaging.reply import Reply, Token
from bot.messaging.sync.message_sync import MessageSync
from bot.messaging.sync.player import PlayerMessages
from bot.messaging.sync.sender import MessageSender
from bot.messaging.sync.slot import MessageSlot
from bot.messaging.sync.state import TableMessages
from bot.tables.model import lobby, presence
from bot.tables.model.clocks import Clock
from bot.tables.model.table import TableInfo
from bot.tables.screens.names import names
from bot.tables.screens.panel_state import PanelState
from bot.tables.services.repository import TableRepository
from bot.tables.services.seats import Seats
from bot.ui.screen import Screen

WAIT_SECONDS = 3.0

UseCase = Callable[[], Awaitable[PanelState | None]]
"""This is the work that a click does before it is answered. It may return the page that the panel should then show."""


class Answers:
    def __init__(
        self,
        repository: TableRepository,
        sync: MessageSync,
        sender: MessageSender,
        seats: Seats,
        clock: Clock,
    ) -> None:
        self._repository, self._sync, self._sender, self._clock = repository, sync, sender, clock
        self._seats = seats

    async def show_new_board(self, reply: Reply, table: TableInfo) -> None:
        """Answer a command with the lobby that it has just stored."""
        messages = self._sync.tables.of_new_table(table)
        with self._answering(messages, messages.board):
            if not await self._sender.answer_with(
                reply, messages.board, partial(self._sync.boards.draw, messages.table_id)
            ):
                await reply.say(reply.lang.tr("Your table is open."))

    async def show_board(self, reply: Reply, table_id: int, after: UseCase | None = None) -> None:
        """Update the lobby or board that was clicked."""
        messages = await self._sync.tables.of_table(table := await self._repository.get(table_id, reply.caller))
        with self._answering(messages, messages.board):
            if after:
                await after()
            if table.status == "lobby":
                messages.note_lobby_tap(reply.user_id, self._clock())
            await self._sender.answer_in_place(
                reply, messages.board, partial(self._sync.boards.draw, messages.table_id)
            )

    async def show_panel(self, reply: Reply, table_id: int, after: UseCase | None = None) -> None:
        """Show the caller's panel: in place if they clicked in a DM or a private message, and otherwise as a new
        message.

        A refusal is shown as a line of the panel, since a separate message would push their cards out of view.
        """
        table = await self._repository.get(table_id, reply.caller)
        if reply.user_id not in table.people:
            presence.own_seat(table, reply.user_id)
        messages = await self._sync.tables.of_table(table)
        player = messages.player(reply.user_id)
        slot = _clicked_panel(reply, player)
        player.note_click(self._clock(), player.seat_at(table).notices, on_dm=slot is player.dm)
        with self._answering(messages, slot or player.ephemeral):
            try:
                player.open_page(await after() if after else None)
                lobby.require_dealt(table)
            except Refusal as refusal:
                await self._refuse(reply, messages, player, slot, refusal)
            else:
                await self._note_where_they_play(reply, table, player)
                await self._show_panel(reply, messages, player, slot)
        await self._seats.heard_from(reply.user_id, table_id)

    async def show_first_panel(self, reply: Reply, table: TableInfo) -> None:
        """Hand over the panel of a table that was dealt this instant, in place of a DM. The board goes first if
        it is quick, so that the panel ends up at the bottom of the channel."""
        messages = self._sync.tables.of_new_table(table)
        player = messages.player(reply.user_id)
        player.note_click(self._clock(), player.seat_at(table).notices, on_dm=False)
        with self._answering(messages, player.ephemeral):
            await self._note_where_they_play(reply, table, player)
            await self._sync.wait_for_board(table.id, WAIT_SECONDS)
            await self._show_panel(reply, messages, player, None)

    async def show_panel_if_no_dm(self, reply: Reply, table_id: int) -> None:
        """Show the dealer's panel in the channel, below the board, so that they need not tap `My hand`.

        It does nothing if their panel came by DM, unless they played their last game in the channel.
        """
        table = await self._repository.get(table_id)
        await self._sync.wait_for_panel(table_id, reply.user_id, WAIT_SECONDS)
        messages = await self._sync.tables.of_table(table)
        player, here = messages.player(reply.user_id), reply.caller.channel_id == table.channel_id
        if not player.dm.editable or (here and await self._sync.last_played_in_channel(reply.user_id)):
            player.note_click(self._clock(), player.seat_at(table).notices, on_dm=False)
            with self._answering(messages, player.ephemeral):
                await self._note_where_they_play(reply, table, player)
                await self._sync.wait_for_channel(table, WAIT_SECONDS)
                await self._show_panel(reply, messages, player, None)

    async def let_go(self, reply: Reply) -> None:
        """Stop updating the clicked message if it is an ephemeral panel, since the answer is to replace it."""
        if reply.message.flags.ephemeral:
            await self._sync.release_panel(reply.user_id, reply.message)

    async def refresh_clicked(self, reply: Reply) -> bool:
        """Bring a clicked board or panel up to date. Returns False if the message is neither."""
        if (found := await self._sync.shown_by(reply.user_id, reply.message)) is None:
            return False
        table_id, is_board = found
        await (self.show_board if is_board else self.show_panel)(reply, table_id)
        return True

    async def _refuse(
        self, reply: Reply, messages: TableMessages, player: PlayerMessages, slot: MessageSlot | None, refusal: Refusal
    ) -> None:
        """Show a refusal in the caller's panel if they used one at a live table, and otherwise as a private message."""
        table = self._repository.view(await self._repository.get(messages.table_id), reply.user_id)
        in_panel = table.status == "live" and table.viewer is not None and (slot or not reply.interaction.message)
        if in_panel or slot:
            await self._show_panel(reply, messages, player, slot, refusal if in_panel else None)
        if not in_panel:
            await reply.say(explain(refusal, reply.lang, names(table, reply.lang)))

    async def _note_where_they_play(self, reply: Reply, before: TableInfo, player: PlayerMessages) -> None:
        """Note that a player plays in the channel if they moved there, or opened their hand there before their first
        move.
        """
        if reply.caller.channel_id == before.channel_id and not player.delivery.in_channel:
            moves = player.seat_at(before).moves
            if not moves or player.seat_at(await self._repository.get(before.id)).moves > moves:
                player.note_plays_in_channel()

    async def _show_panel(
        self,
        reply: Reply,
        messages: TableMessages,
        player: PlayerMessages,
        clicked: MessageSlot | None,
        refusal: Refusal | None = None,
    ) -> None:
        """Update the panel that was clicked.

        If there is none, or it was deleted in the same instant, send a new one.
        """
        player.note_server(reply.interaction.guild_id)
        draw = partial(self._sync.panels.draw, messages, player, refusal)
        if clicked:
            with suppress(NotEditable):
                await self._update_panel(reply, player, clicked, draw)
                return
        async with player.ephemeral.writer:
            player.close_more()
            screen = await draw()
            await self._replace_ephemeral(player, await reply.send(screen), screen)

    async def _update_panel(
        self, reply: Reply, player: PlayerMessages, slot: MessageSlot, draw: Callable[[], Awaitable[Screen]]
    ) -> None:
        taken = reply.message.id != slot.message_id and await self._sync.release_panel(player.user_id, reply.message)
        if slot is player.dm:
            slot.set_channel(reply.caller.channel_id)
            await self._sender.answer_in_place(reply, slot, draw, take_over=taken)
            return
        async with slot.writer:
            screen = await draw()
            slot.note_shown(None)
            await self._replace_ephemeral(player, await reply.update(screen), screen)

    async def _replace_ephemeral(self, player: PlayerMessages, token: Token, screen: Screen) -> None:
        """Make this message the player's ephemeral panel, and delete the one before."""
        older = player.ephemeral.live_token(self._clock())
        player.ephemeral.follow_ephemeral(token, screen)
        if older and older.message_id != token.message_id:
            with suppress(RequestError):
                await older.delete()

    def _answering(self, messages: TableMessages, slot: MessageSlot) -> AbstractContextManager[object]:
        messages.note_click(self._clock())
        return slot.answering(then=partial(self._sync.refresh, messages.table_id))


def _clicked_panel(reply: Reply, player: PlayerMessages) -> MessageSlot | None:
    message = reply.interaction.message
    if message is None or not (message.flags.ephemeral or reply.interaction.guild_id is None):
        return None
    return player.ephemeral if message.flags.ephemeral else player.dm

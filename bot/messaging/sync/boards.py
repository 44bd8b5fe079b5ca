"""What the channel sees: the board, and the one mention for those who are called there."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord

from bot.i18n import Message, msg
from bot.messaging import errors, permissions
from bot.messaging.sync.sender import MessageSender
from bot.messaging.sync.slot import MessageSlot
from bot.messaging.sync.sources import Sources
from bot.messaging.sync.state import TableMessages
from bot.tables.model import endings, presence
from bot.tables.model.table import Table
from bot.tables.screens.notice import mention
from bot.ui.post import Notification
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

BURIED_UNDER = 10
LOBBY_REPOST_SECONDS = 60
"""A lobby in a busy channel is posted again no more often than this."""
FRESH_RESULT_SECONDS = 60
"""A result older than this is edited in place and never posted again, so that it cannot land below a rematch."""


class Boards:
    def __init__(self, client: discord.Client, sender: MessageSender, sources: Sources) -> None:
        self._client, self._sender, self._sources = client, sender, sources
        self._repository, self._clock = sources.repository, sources.clock

    async def draw(self, table_id: int) -> Screen:
        table = await self._repository.get(table_id)
        lang = await self._sources.languages.of_server(table.guild_id)
        return await self._sources.screens.board(self._repository.view(table, None), lang)

    async def update(self, messages: TableMessages) -> None:
        table, board, draw = await self._table(messages), messages.board, partial(self.draw, messages.table_id)
        if board.answers_due or not messages.may_use_channel(table, self._clock()):
            return
        urgency = messages.urgency(table, self._clock())
        async with self._using_channel(messages):
            await self._sender.find_answer(board, draw)
            if not self._wants_new_board(messages, table):
                await self._sender.edit(board, draw, urgency)
            if board.nonce or (self._wants_new_board(messages, table) and table.status != "closed"):
                await self._sender.post(board, draw, urgency)
                messages.note_board_posted(self._clock())
            messages.note_board_shows(table)

    def is_buried_lobby(self, messages: TableMessages) -> bool:
        rested = self._clock() >= messages.reposted_at + LOBBY_REPOST_SECONDS
        return messages.status == "lobby" and messages.messages_below >= BURIED_UNDER and rested

    def _wants_new_board(self, messages: TableMessages, table: Table) -> bool:
        board, now = messages.board, self._clock()
        if table.shrunk and board.posted_at:
            return bool(board.nonce)
        if board.nonce or not board.editable or self.is_buried_lobby(messages):
            return True
        just_ended = table.status == "over" and board.posted_at < (table.ended_at or 0) > now - FRESH_RESULT_SECONDS
        moved_on = just_ended or (table.status == "live" and table.turn != messages.board_turn)
        return moved_on and (messages.messages_below >= BURIED_UNDER or board.is_old(now))

    async def update_mention(self, messages: TableMessages) -> None:
        """Keep one message that mentions everyone whom the table waits for.

        It is replaced when someone new is waited for, and deleted when nobody is.
        """
        table = await self._table(messages)
        due = await self._due(messages, table)
        if (due or messages.mention.nonce) and messages.may_use_channel(table, self._clock()):
            await self._post_mention(messages, table)
        wanted = presence.wanted(await self._repository.get(table.id))
        if not messages.to_mention and not messages.mentioned & wanted:
            messages.mention.withdraw()

    async def _due(self, messages: TableMessages, table: Table) -> dict[int, int]:
        """Returns, for each person who is yet to be mentioned, the number of the notice that the mention is for."""
        waiting = messages.to_mention.keys() & presence.wanted(table)
        held = {user_id for user_id in waiting if await self._sources.held_until(table, user_id)}
        due = {
            seat.user_id: seat.notices
            for seat in table.seats
            if seat.user_id in (messages.to_mention.keys() & presence.wanted(table)) - held
            and seat.notices > messages.player(seat.user_id).dm.notice
        }
        messages.keep_mentions_for(set(due))
        return due

    async def _post_mention(self, messages: TableMessages, table: Table) -> None:
        told: dict[int, int] = {}
        named: set[int] = set()

        async def notification() -> Notification | None:
            nonlocal told, named
            lang = await self._sources.languages.of_server(table.guild_id)
            latest = await self._repository.get(table.id)
            told, away = await self._due(messages, latest), {seat.user_id for seat in latest.seats if seat.left}
            named = told.keys() | (messages.mentioned & presence.wanted(latest)) - away
            others = {user_id: messages.player(user_id).others_waiting for user_id in told}
            plugin, view = self._sources.plugins[table.game.key], self._repository.view(latest, None)
            return mention(plugin, view, named, others, lang) if told or messages.mention.nonce else None

        urgency = messages.urgency(table, self._clock(), notice=True)
        async with self._using_channel(messages):
            await self._sender.notify(
                messages.mention, notification, urgency, lambda: messages.note_mentioned(named, told, self._clock())
            )

    async def delete_replaced(self, messages: TableMessages, slot: MessageSlot) -> None:
        try:
            await self._sender.delete_replaced(slot)
        except errors.ChannelGone:
            slot.forget_deletes(*slot.pending_deletes)
        except errors.AccessDenied as error:
            self._deny(messages, error)

    async def _table(self, messages: TableMessages) -> Table:
        if messages.channel_gone:
            await self._end_without_channel(messages)
        table = await self._repository.get(messages.table_id)
        if table.ended == "gone":
            messages.note_channel_gone()
        return table

    @asynccontextmanager
    async def _using_channel(self, messages: TableMessages) -> AsyncIterator[None]:
        try:
            yield
            messages.allow()
        except errors.ChannelGone:
            await self._end_without_channel(messages)
        except (errors.AccessDenied, errors.NotEditable) as error:
            self._deny(messages, error)

    async def _end_without_channel(self, messages: TableMessages) -> None:
        messages.note_channel_gone()
        await self._repository.change(messages.table_id, lambda table, now: endings.stop(table, "gone", now))

    def _deny(self, messages: TableMessages, error: errors.RequestError) -> None:
        log.warning("table %d: the bot may not write in its channel: %s", messages.table_id, error)
        messages.deny(error, self._reason(messages, error), self._clock())

    def _reason(self, messages: TableMessages, error: errors.RequestError) -> Message:
        channel = self._client.get_channel(messages.board.channel_id)
        needed = permissions.needed_in(channel)
        if error.code == errors.THREAD_LOCKED or isinstance(error, errors.NotEditable):
            return msg("⚠️ I cannot update the board, because its thread is locked. The game goes on here.")
        if error.code == errors.BLOCKED_BY_AUTOMOD:
            return msg("⚠️ I cannot update the board, because the server's AutoMod blocks it. The game goes on here.")
        if isinstance(error, errors.Rejected):
            return msg("⚠️ I cannot update the board, because Discord rejects it. The game goes on here.")
        lacking = permissions.missing(permissions.held_in(channel), needed)
        return msg(
            "⚠️ I cannot update the board, because I need permission to {needed} there. The game goes on here.",
            needed=lacking or permissions.missing(discord.Permissions.none(), needed),
        )

"""After each commit, catches up every message of the table: each on its own, so that none holds up another."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial

import discord

from bot.messaging.errors import TransientError
from bot.messaging.sync.boards import Boards
from bot.messaging.sync.catch_up import wrong_boards
from bot.messaging.sync.jobs import Job, Jobs
from bot.messaging.sync.notices import Notices
from bot.messaging.sync.panels import Panels
from bot.messaging.sync.player import PlayerMessages
from bot.messaging.sync.sender import MessageSender
from bot.messaging.sync.sources import Sources
from bot.messaging.sync.state import TableMessages
from bot.messaging.sync.tracker import Tracker
from bot.store.database import Database
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.preferences import Preferences
from bot.tables.model.table import Table
from bot.tables.store import lookup
from bot.tables.store import messages as stored
from bot.tasks import Tasks

CATCHING_UP_AT_ONCE = 100
HOLD_SECONDS = 0.3
"""This is how long a table's other messages wait for the answer to a click."""

NotReached = Callable[[int, int, float], Awaitable[object]]
"""Gives a player back the time in which no notice could reach them.

It takes the table, the user and when that began.
"""


class MessageSync:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        sender: MessageSender,
        sources: Sources,
        not_reached: NotReached,
    ) -> None:
        self._database, self._repository, self._clock = database, sources.repository, sources.clock
        self._sender, self._not_reached = sender, not_reached
        self._jobs: Jobs[int] = Jobs("table", lambda table_id: self.tables.note_idle(table_id))
        self._tasks = Tasks()
        self.tables = Tracker(database, sources.clock, self._jobs.busy)
        self.boards, self.panels = Boards(client, sender, sources), Panels(database, sender, sources)
        self._notices = Notices(database, self.panels, sources, self.tables.of_table)
        sources.repository.after_commit(self._after_commit)
        sources.preferences.after_change(self._after_preferences_change)

    @property
    def backlog(self) -> int:
        """Returns how many messages are being updated, or waiting to be."""
        return len(self._jobs)

    def refresh(self, table_id: int, *, catching_up: bool = False) -> None:
        self._jobs.ask(table_id, "table", partial(self._update_table, table_id, catching_up))

    def keep_following(self, table_id: int, seconds: float) -> None:
        """Keep a finished table's ephemeral panels within reach of `refresh`. They are otherwise let go at once."""
        self.tables.set_timer(table_id, "kept", self._clock() + seconds, self._stop_following)

    def _stop_following(self, table_id: int) -> None:
        self.tables.cancel_timer(table_id, "kept")
        self.refresh(table_id)

    async def wait_for_board(self, table_id: int, seconds: float) -> None:
        await self._wait(table_id, ("table", "board"), seconds)

    async def wait_for_panel(self, table_id: int, user_id: int, seconds: float) -> None:
        await self._wait(table_id, ("table", ("ephemeral", user_id), user_id), seconds)

    async def wait_for_channel(self, table: Table, seconds: float) -> None:
        """Wait until the table's board and any mention have been sent."""
        await self._wait(table.id, ("table", "board", *table.people, "mention"), seconds)

    async def last_played_in_channel(self, user_id: int) -> bool:
        return await stored.last_played_in_channel(self._database.read, user_id)

    async def start(self) -> None:
        await self.tables.start()
        self._notices.start()
        self._tasks.spawn(self._catch_up(), "Catching up after the start")

    async def close(self) -> None:
        await self._tasks.cancel()
        await self._jobs.close()
        await self.tables.close()

    def note_message(self, channel_id: int, message_id: int) -> None:
        """Somebody has written in a channel, which may bury its board."""
        messages = self.tables.in_channel(channel_id)
        if messages and message_id > (messages.board.message_id or message_id):
            messages.note_message_below()
            if self.boards.is_buried_lobby(messages):
                self.refresh(messages.table_id)

    async def note_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        messages = self.tables.in_channel(channel_id)
        if messages is None and (table_id := await lookup.open_in_channel(self._database.read, channel_id)):
            with suppress(NoSuchTable):
                messages = await self.tables.of_table(await self._repository.get(table_id))
        if messages and messages.board.message_id in message_ids:
            messages.board.mark_lost()
            self.refresh(messages.table_id)

    def retry_denied(self, guild_id: int, channel_id: int | None = None) -> None:
        """Try a server's refused boards again, because permissions have changed there, or in just this channel."""
        for messages in self.tables:
            if messages.denial and messages.guild_id == guild_id and channel_id in (None, messages.board.channel_id):
                messages.allow()
                self.refresh(messages.table_id)

    async def shown_by(self, user_id: int, message: discord.Message) -> tuple[int, bool] | None:
        """Returns the table that a message is the board or this person's panel of, and whether it is the board."""
        if table_id := await lookup.open_in_channel(self._database.read, message.channel.id):
            messages = await self.tables.of_table(await self._repository.get(table_id))
            if messages.board.message_id == message.id:
                return table_id, True
        panel_of = await stored.tables_shown_by(self._database.read, user_id, message.id)
        return (panel_of[0], False) if panel_of else None

    async def release_panel(self, user_id: int, message: discord.Message) -> bool:
        """Detach a person's panel from its table, because it is about to show another.

        Returns False if no table had it.
        """
        if not message.flags.ephemeral:
            for table_id in await stored.tables_shown_by(self._database.read, user_id, message.id):
                with suppress(NoSuchTable):
                    await self.tables.of_table(await self._repository.get(table_id))
        players = [messages.players[user_id] for messages in self.tables if user_id in messages.players]
        holders = [(p.table_id, slot) for p in players for slot in (p.dm, p.ephemeral) if slot.message_id == message.id]
        for table_id, slot in holders:
            async with slot.writer:
                slot.release()
            self.refresh(table_id)
        return bool(holders)

    def _after_commit(self, table: Table) -> None:
        """Update a table's messages.

        If a click is being answered, they wait, so that the clicker's panel goes first.
        """
        messages = self.tables.get(table.id)
        if messages is None or not messages.answering:
            self.refresh(table.id)
        elif not self.tables.has_timer(table.id, "held"):
            self.tables.set_timer(table.id, "held", self._clock() + HOLD_SECONDS, self.refresh)

    def _after_preferences_change(self, user_id: int, before: Preferences, after: Preferences) -> None:
        now = self._clock()
        if before.called != after.called or before.held_until(now) != after.held_until(now):
            reopen = after.called not in (before.called, "channel")
            self._tasks.spawn(self._refresh_person(user_id, reopen_dms=reopen), "Following a change of preferences")

    async def _refresh_person(self, user_id: int, *, reopen_dms: bool) -> None:
        for table_id in await lookup.open_for_person(self._database.read, user_id):
            with suppress(NoSuchTable):
                if reopen_dms:
                    (await self.tables.of_table(await self._repository.get(table_id))).player(user_id).reopen_dms()
                self.refresh(table_id)

    async def _catch_up(self) -> None:
        for table_id in await stored.tables_behind(self._database.read):
            while self.backlog > CATCHING_UP_AT_ONCE:
                await asyncio.sleep(0.5)
            self.refresh(table_id, catching_up=True)
        async for board in wrong_boards(self._database, self._sender, self.boards):
            with suppress(NoSuchTable):
                messages = await self.tables.of_table(await self._repository.get(board.table_id))
                if messages.board.message_id == board.message_id and messages.board.shown is None:
                    messages.mark_panels_stale()
                    self.refresh(board.table_id, catching_up=True)

    async def _update_table(self, table_id: int, catching_up: bool) -> None:
        self.tables.cancel_timer(table_id, "held")
        messages = await self.tables.of_table(await self._repository.get(table_id))
        table = await self._repository.get(table_id)
        messages.begin_update(table, catching_up=catching_up)
        if not table.is_private:
            self._ask(messages, "board", partial(self._update_board, messages))
        if table.started_at is None:
            return
        for user_id in messages.players.keys() - table.people:
            self._ask(messages, ("unseated", user_id), partial(self._remove_player, messages, user_id))
        for player in map(messages.player, table.people):
            if player.ephemeral.token:
                self._ask(messages, ("ephemeral", player.user_id), partial(self._update_ephemeral, messages, player))
            if not table.is_private:
                self._ask(messages, player.user_id, partial(self._update_player, messages, player.user_id))

    async def _update_board(self, messages: TableMessages) -> None:
        denied, message_id = messages.denial is not None, messages.board.message_id
        await self.boards.update(messages)
        # A panel links to the board and says if the board is refused, so either change updates the panels.
        if (messages.denial is not None) != denied or messages.board.message_id != message_id:
            self.refresh(messages.table_id)
        self._follow_up(messages)

    async def _update_ephemeral(self, messages: TableMessages, player: PlayerMessages) -> None:
        if player.ephemeral.token and not await self.panels.update_ephemeral(messages, player):
            self.refresh(messages.table_id)

    async def _remove_player(self, messages: TableMessages, user_id: int) -> None:
        self.tables.cancel_timer(messages.table_id, user_id)
        await self.panels.remove(messages, messages.player(user_id))

    async def _update_player(self, messages: TableMessages, user_id: int) -> None:
        try:
            look_again_at = await self._notices.update(messages, messages.player(user_id))
            self.tables.set_timer(messages.table_id, user_id, look_again_at, self.refresh)
        except TransientError:
            await self._give_back_time(messages)
            raise
        finally:
            if messages.to_mention or messages.mention.message_id or messages.mention.nonce:
                self._ask(messages, "mention", partial(self._update_mention, messages))
        self._follow_up(messages)

    async def _update_mention(self, messages: TableMessages) -> None:
        denied, waiting = messages.denial is not None, set(messages.to_mention)
        try:
            await self.boards.update_mention(messages)
        except TransientError:
            await self._give_back_time(messages)
            raise
        untold = waiting - messages.to_mention.keys() - messages.mentioned
        # A notice that the channel could not carry may now have to wait, or go by DM.
        if untold or (messages.denial and not denied):
            self.refresh(messages.table_id)
        self._follow_up(messages)

    async def _give_back_time(self, messages: TableMessages) -> None:
        for user_id, since in messages.take_unreached(self._clock()).items():
            await self._not_reached(messages.table_id, user_id, since)

    def _follow_up(self, messages: TableMessages) -> None:
        retry_at = messages.denial.retry_at if messages.denial else None
        soon = retry_at if retry_at and retry_at > self._clock() else None
        self.tables.set_timer(messages.table_id, "rejected", soon, self.refresh)
        if any(slot.unsaved for slot in messages.slots):
            self._ask(messages, "saving", partial(self._save, messages))
        if any(slot.pending_deletes for slot in messages.slots):
            self._ask(messages, "deleting", partial(self._delete_replaced, messages))

    async def _save(self, messages: TableMessages) -> None:
        for slot in messages.slots:
            if slot.unsaved:
                await slot.save(self._database)

    async def _delete_replaced(self, messages: TableMessages) -> None:
        for slot in messages.slots:
            if slot not in (messages.board, messages.mention):
                await self.panels.delete_replaced(messages, slot)
            elif not messages.denial:
                await self.boards.delete_replaced(messages, slot)

    def _ask(self, messages: TableMessages, key: Hashable, job: Job) -> None:
        self._jobs.ask(messages.table_id, key, job)

    async def _wait(self, table_id: int, keys: tuple[Hashable, ...], seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                for key in keys:
                    await self._jobs.wait(table_id, key)

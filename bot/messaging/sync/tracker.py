"""Which tables' messages are held in memory, their timers, and how far each has caught up."""

import asyncio
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress

from bot.messaging.sync.slot import OLD_MESSAGE_SECONDS
from bot.messaging.sync.state import TableMessages
from bot.store.database import Database, SaveFailed
from bot.tables.model.clocks import Clock
from bot.tables.model.notifying import Delivery
from bot.tables.model.table import TableInfo
from bot.tables.store import lookup
from bot.tables.store import messages as stored
from bot.tasks import Tasks

MARKS_IN_A_BATCH = 100
"""Which version each table's messages show is stored in batches of so many.

If a crash loses a batch, each table costs one needless edit.
"""


class Tracker:
    def __init__(self, database: Database, clock: Clock, is_busy: Callable[[int], bool]) -> None:
        self._database, self._clock, self._is_busy = database, clock, is_busy
        self._newest_inherited = 0
        self._messages: dict[int, TableMessages] = {}
        self._by_channel: dict[int, TableMessages] = {}
        self._timers: dict[int, dict[Hashable, asyncio.TimerHandle]] = {}
        self._marks: list[tuple[int, int]] = []
        self._tasks = Tasks()

    def __iter__(self) -> Iterator[TableMessages]:
        return iter(list(self._messages.values()))

    def get(self, table_id: int) -> TableMessages | None:
        return self._messages.get(table_id)

    def in_channel(self, channel_id: int) -> TableMessages | None:
        return self._by_channel.get(channel_id)

    async def of_table(self, table: TableInfo) -> TableMessages:
        if table.id not in self._messages:
            known = await stored.of_table(self._database.read, table.id)
            if table.id not in self._messages:
                self._track(table, known)
        return self._messages[table.id]

    def of_new_table(self, table: TableInfo) -> TableMessages:
        """Returns the messages of a table that was stored this instant, before any update can begin."""
        return self._messages.get(table.id) or self._track(table, [])

    async def start(self) -> None:
        self._newest_inherited = await lookup.newest(self._database.read)

    async def close(self) -> None:
        for timers in self._timers.values():
            for timer in timers.values():
                timer.cancel()
        await self._tasks.cancel()
        await self._store_marks()

    def has_timer(self, table_id: int, key: Hashable) -> bool:
        return key in self._timers.get(table_id, {})

    def set_timer(self, table_id: int, key: Hashable, when: float | None, call: Callable[[int], None]) -> None:
        self.cancel_timer(table_id, key)
        if when is not None:
            timer = asyncio.get_running_loop().call_later(when - self._clock(), call, table_id)
            self._timers.setdefault(table_id, {})[key] = timer

    def cancel_timer(self, table_id: int, key: Hashable) -> None:
        if timer := self._timers.get(table_id, {}).pop(key, None):
            timer.cancel()

    def note_idle(self, table_id: int) -> None:
        """Note that a table's messages have no update under way, and let go of them unless they are still needed.

        They stay in memory, and count as behind at a restart, if the table holds a notice back, is denied its channel,
        or is a lobby that chat may bury.
        """
        messages = self._messages.get(table_id)
        if messages is None or messages.answering:
            return
        self.cancel_timer(table_id, "idle")
        if self._timers.get(table_id) or messages.status == "lobby" or (messages.denial and messages.status == "live"):
            return
        if not messages.denial:
            self._marks.append((table_id, messages.version))
        if len(self._marks) >= MARKS_IN_A_BATCH:
            self._store_marks_soon()
        if messages.status == "live" or messages.denial:
            self.set_timer(table_id, "idle", self._clock() + OLD_MESSAGE_SECONDS, self._release)
        else:
            self._release(table_id)

    def _track(self, table: TableInfo, known: list[tuple[stored.StoredMessage, Delivery]]) -> TableMessages:
        messages = TableMessages(table, known, inherited=table.id <= self._newest_inherited)
        self._messages[table.id] = messages
        if table.is_open and not table.is_private:
            self._by_channel[table.channel_id] = messages
        self.set_timer(table.id, "idle", self._clock() + OLD_MESSAGE_SECONDS, self._release)
        return messages

    def _release(self, table_id: int) -> None:
        messages = self._messages[table_id]
        if self._is_busy(table_id) or messages.answering:
            return
        if messages.denial:
            self._marks.append((table_id, messages.version))
        self._store_marks_soon()
        del self._messages[table_id]
        self.cancel_timer(table_id, "idle")
        self._timers.pop(table_id, None)
        if self._by_channel.get(messages.board.channel_id) is messages:
            del self._by_channel[messages.board.channel_id]

    def _store_marks_soon(self) -> None:
        self._tasks.spawn(self._store_marks(), "Storing what is shown")

    async def _store_marks(self) -> None:
        marks, self._marks = dict(self._marks), []
        if marks:
            with suppress(SaveFailed):
                async with self._database.writes() as sql:
                    await stored.mark_shown(sql, marks)

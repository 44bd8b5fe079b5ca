"""The one path that every change takes: lock the table, change a draft, commit it, and only then show it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.store.database import Database, SaveFailed, Sql
from bot.store.statements import NoRowChanged
from bot.tables.model import clocks, endings, lost_time, presence, turns, votes
from bot.tables.model.clocks import Clock
from bot.tables.model.errors import NoSuchTable, Restarting
from bot.tables.model.outages import Outages
from bot.tables.model.people import Caller
from bot.tables.model.table import Table
from bot.tables.model.view import TableView, seats_view, view_of
from bot.tables.services.preferences import PreferenceStore
from bot.tables.store import lookup
from bot.tables.store import tables as stored

log = logging.getLogger(__name__)

Change = Callable[[Table, float], object]
"""Changes a draft, given the time, or raises a `Refusal`."""
Hook = Callable[[Sql, Table, float], Awaitable[object]]
"""Runs inside a table's transaction, given the time. If it raises, nothing is committed."""

SittingHook = Callable[[Sql, Table, list[int]], Awaitable[object]]
"""A `Hook` that is given the ids of those who sit down."""

OPEN_TABLES_CACHED, ENDED_TABLES_CACHED = 1000, 50


class ChannelTaken(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("This channel already has a table."))


class TableRepository:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame],
        clock: Clock,
        outages: Outages,
        preferences: PreferenceStore,
    ) -> None:
        self._preferences = preferences
        self._database, self._games, self._clock, self._outages = database, games, clock, outages
        self._seating_hooks: list[Hook] = []
        self._sitting_hooks: list[SittingHook] = []
        self._end_hooks: list[Hook] = []
        self._close_hooks: list[Hook] = []
        self._listeners: list[Callable[[Table], None]] = []
        self._open = LRUCache[int, Table](OPEN_TABLES_CACHED)
        self._ended = LRUCache[int, Table](ENDED_TABLES_CACHED)
        self._views = LRUCache[int, dict[int | None, TableView]](OPEN_TABLES_CACHED)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._writes: set[asyncio.Task[Table]] = set()
        self._closing = False
        outages.after_end(self._views.clear)

    def on_seating(self, hook: Hook) -> None:
        """Register a hook for a new table, each change to a lobby, and the deal. It may change the draft."""
        self._seating_hooks.append(hook)

    def on_sitting_down(self, hook: SittingHook) -> None:
        """Register a hook for whoever takes a seat, and for everyone at the deal. It runs after the other hooks."""
        self._sitting_hooks.append(hook)

    def on_end(self, hook: Hook) -> None:
        """Register a hook for the transaction that ends a game, for whatever reason. It may change the draft."""
        self._end_hooks.append(hook)

    def on_close(self, hook: Hook) -> None:
        """Register a hook for the transaction that closes a lobby which never dealt."""
        self._close_hooks.append(hook)

    def after_commit(self, listener: Callable[[Table], None]) -> None:
        """Register a listener, which gets each table once its change is committed. It must not block."""
        self._listeners.append(listener)

    async def get(self, table_id: int, caller: Caller | None = None) -> Table:
        """Returns the table as last committed. Raises `NoSuchTable`, also if it is not there for this caller."""
        table = self._cached(table_id) or await self.change(table_id, lambda table, now: None)
        if caller:
            caller.require_access(table)
        return table

    def view(self, table: Table, user_id: int | None) -> TableView:
        """Returns what a person may see of a table.

        A live table's views are shared, so the caller must not change one.
        """
        if table.status != "live" or table is not self._open.get(table.id):
            return view_of(table, user_id, self._clock())
        if (by_seat := self._views.get(table.id)) is None:
            shown = lost_time.as_shown(table, self._outages, now := self._clock())
            by_seat = self._views[table.id] = {None: view_of(shown, None, now)}
        number = None if user_id is None else table.number_of(user_id)
        if number and number not in by_seat:
            by_seat[number] = seats_view(by_seat[None], table, number)
        return by_seat[number]

    async def add(self, table: Table, also: Hook | None = None) -> Table:
        """Store a new table, and with it whatever `also` writes. Raises `ChannelTaken`."""
        return await self._shielded(self._add(table, also))

    async def change(self, table_id: int, change: Change, also: Hook | None = None) -> Table:
        """Apply a change to a draft of the table, and commit it with whatever `also` writes.

        If nothing changed, neither is written.
        """
        return await self._shielded(self._change(table_id, change, also))

    async def change_for(self, caller: Caller, table_id: int, change: Change, also: Hook | None = None) -> TableView:
        """Make a change that a person asks for, and return the table as they then see it."""
        await self.get(table_id, caller)
        return self.view(await self.change(table_id, change, also), caller.user_id)

    def drop(self, table_id: int) -> None:
        self._open.pop(table_id, None)
        self._ended.pop(table_id, None)
        self._views.pop(table_id, None)

    async def close(self) -> None:
        self._closing = True
        if self._writes:
            await asyncio.wait(self._writes)

    async def _shielded(self, write: Coroutine[Any, Any, Table]) -> Table:
        """A write runs to its end even if whoever asked for it is cancelled."""
        if self._closing:
            write.close()
            raise Restarting
        task = asyncio.create_task(write)
        self._writes.add(task)
        task.add_done_callback(self._writes.discard)
        return await asyncio.shield(task)

    async def _add(self, table: Table, also: Hook | None) -> Table:
        chosen = await self._preferences.at(table)
        clocks.keep_alive(table, now := self._clock())
        async with self._transaction() as sql:
            if await lookup.open_in_channel(sql, table.channel_id) is not None:
                raise ChannelTaken
            for hook in self._seating_hooks:
                await hook(sql, table, now)
            clocks.update_deadlines(table, now, chosen)
            table.id = await stored.insert(sql, table, _wake_at(table, now))
            if also:
                await also(sql, table, now)
            await self._sit_down(table.people, sql, table, now)
        log.info("table %d: opened for %s", table.id, table.game.key)
        return self._publish(table)

    async def _change(self, table_id: int, change: Change, also: Hook | None) -> Table:
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            before = self._cached(table_id) or await self._load(table_id)
            table, now = before.draft(), self._clock()
            change(table, now)
            return before if table == before else await self._commit(before, table, now, also)

    async def _load(self, table_id: int) -> Table:
        try:
            table = await stored.load(self._database.read, table_id, self._games)
        except stored.Unreadable:
            log.warning("table %d: cannot be read at all, so it is closed", table_id)
            async with self._database.transaction() as sql:
                await stored.close_unreadable(sql, table_id)
            raise NoSuchTable from None
        if table is None:
            raise NoSuchTable
        if table.status == "live" and table.state is None:
            log.warning("table %d: its snapshot cannot be read", table_id)
            ended = table.draft()
            endings.stop(ended, "unreadable", self._clock())
            return await self._commit(table, ended, self._clock())
        return self._keep(table)

    async def _commit(self, before: Table, table: Table, now: float, also: Hook | None = None) -> Table:
        chosen = await self._preferences.at(table)
        _follow_through(before, table, now)
        table.version += 1
        # A hook may close the invitation by which `also` admits someone, so `also` goes first in a lobby.
        own = self._hooks_for(before, table)
        hooks = list(filter(None, (also, *own) if before.status == "lobby" else (*own, also)))
        if sitting := _sitting_down(before, table):
            hooks.append(partial(self._sit_down, sitting))
        try:
            async with self._transaction(reads=bool(hooks)) as sql:
                for hook in hooks:
                    await hook(sql, table, now)
                # The clocks are set after the hooks, since they depend on whether a hook made the table rated.
                lost_time.give_back(table, self._outages, now)
                clocks.update_deadlines(table, now, chosen)
                turns.wait_for_chores(table, now)
                await stored.update(sql, before, table, _wake_at(table, now))
        except BaseException as error:
            self.drop(table.id)
            if isinstance(error, NoRowChanged):
                raise Refusal(msg("The table changed meanwhile, so nothing was done. Please try again.")) from None
            raise
        if table.status != before.status:
            log.info("table %d: %s", table.id, table.ended or table.status)
        table.unsaved = ()
        return self._publish(table)

    @asynccontextmanager
    async def _transaction(self, *, reads: bool = True) -> AsyncIterator[Sql]:
        """Open a transaction.

        Nobody can move while writes fail, so a failure begins an outage, and a success ends it.
        """
        try:
            async with self._database.transaction() if reads else self._database.writes() as sql:
                yield sql
        except SaveFailed:
            self._outages.begin("writes", self._clock())
            raise
        self._outages.end("writes", self._clock())

    async def _sit_down(self, user_ids: list[int], sql: Sql, table: Table, _: float) -> None:
        for hook in self._sitting_hooks:
            await hook(sql, table, user_ids)

    def _hooks_for(self, before: Table, table: Table) -> list[Hook]:
        if before.status == "lobby":
            return self._seating_hooks if table.is_open else self._close_hooks
        return self._end_hooks if before.status == "live" and table.status == "over" else []

    def _publish(self, table: Table) -> Table:
        self._keep(table)
        _tell(self._listeners, table)
        return table

    def _cached(self, table_id: int) -> Table | None:
        return self._open.get(table_id) or self._ended.get(table_id)

    def _keep(self, table: Table) -> Table:
        self.drop(table.id)
        (self._open if table.is_open else self._ended)[table.id] = table
        return table


def _tell(listeners: list[Callable[[Table], None]], table: Table) -> None:
    for listener in listeners:
        try:
            listener(table)
        except Exception:
            log.exception("table %d: a listener failed", table.id)


def _sitting_down(before: Table, table: Table) -> list[int]:
    if (before.status, table.status) == ("lobby", "live"):
        return table.people
    seated = before.people
    return [user_id for user_id in table.people if user_id not in seated]


def _wake_at(table: Table, now: float) -> float | None:
    return now if turns.next_computer(table) else clocks.next_wake(table)


def _follow_through(before: Table, table: Table, now: float) -> None:
    """Apply what follows by itself from any change: votes are counted, forced moves made, and a decided game ended."""
    if table.status == "live":
        votes.tally(table)
        turns.make_obvious_moves(table)
        presence.finish_if_decided(table, now)
    if before.status == "lobby":
        clocks.keep_alive(table, now)

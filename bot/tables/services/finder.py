"""Finding tables, as the person who asks may see them."""

import math
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from cachetools import LRUCache

from bot.engine.base import AnyGame
from bot.store.database import Database
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.people import Caller
from bot.tables.model.table import Status, Table
from bot.tables.model.view import TableView
from bot.tables.services.admission import Admission
from bot.tables.services.repository import TableRepository
from bot.tables.store import lookup

LOOKED_AT = 20
"""Of a busy server's tables, only so many are loaded to find a few to show."""
PEOPLE_CACHED = 5000


class TableFinder:
    def __init__(self, database: Database, repository: TableRepository, admission: Admission) -> None:
        self._database, self._repository, self._admission = database, repository, admission
        self._seated_at = LRUCache[int, frozenset[int]](PEOPLE_CACHED)
        self._seatings = 0
        repository.after_commit(self._note_seats)

    async def get(self, caller: Caller, table_id: int) -> TableView:
        return self._repository.view(await self._repository.get(table_id, caller), caller.user_id)

    async def as_spectator(self, table_id: int) -> TableView | None:
        """Returns a table as a spectator sees it, for a message that the whole channel sees."""
        return next(iter(await self._views([table_id], None)), None)

    async def in_channel(self, caller: Caller) -> TableView | None:
        table_id = await lookup.open_in_channel(self._database.read, caller.channel_id)
        return next(iter(await self._views([table_id] if table_id else [], caller.user_id)), None)

    async def of_person(self, user_id: int) -> list[TableView]:
        """Returns a person's open tables. Those that wait for them come first, the most urgent at the top."""
        tables = await self._views(await lookup.open_for_person(self._database.read, user_id), user_id)
        return sorted((table for table in tables if table.is_open and table.viewer), key=_urgency)

    async def with_scores(self, user_id: int) -> list[TableView]:
        return [
            view
            if view.position is None
            else replace(view, scores=view.game.outcome((await self._repository.get(view.id)).state).scores)
            for view in await self.of_person(user_id)
        ]

    async def next_waiting(self, user_id: int, other_than: int) -> int | None:
        """Returns the most urgent table that wants them. Nobody is waiting at a private one."""
        others = await self._tables_of(user_id) - {other_than}
        waiting = [view for view in await self._views(others, user_id) if view.wants_viewer and not view.is_private]
        return min(waiting, key=_urgency).id if waiting else None

    async def meant_by(self, caller: Caller, game: AnyGame | None = None) -> list[TableView]:
        """Returns the caller's live table in this channel; failing that, all that they might mean."""
        tables = [
            table
            for table in await self.of_person(caller.user_id)
            if table.status == "live" and game in (None, table.game)
            if table.is_private or caller.guild_id in (None, table.guild_id)
        ]
        here = [table for table in tables if table.channel_id == caller.channel_id]
        return here or [table for table in tables if not table.own_seat.gave_up] or tables

    async def in_server(self, guild_id: int, page: int, length: int) -> tuple[list[TableView], int, int]:
        """Returns a page of a server's open tables, or the nearest that exists; its number; and how many tables there
        are.
        """
        table_ids = await lookup.public_in_server(self._database.read, guild_id)
        page = max(1, min(page, 1 + (len(table_ids) - 1) // length))
        return await self._views(table_ids[(page - 1) * length : page * length], None), page, len(table_ids)

    async def to_join(self, caller: Caller, visible: Callable[[int], bool], most: int) -> list[TableView]:
        """The newest lobbies that have a seat for the caller."""
        return [
            table
            async for table in self._others(caller, "lobby", visible)
            if len(table.people) < max(table.game.player_counts) and table.policy.admits(caller.user_id)
            if not await self._admission.refusal(self._database.read, table, caller.user_id)
        ][:most]

    async def to_watch(self, caller: Caller, visible: Callable[[int], bool], most: int) -> list[TableView]:
        return [table async for table in self._others(caller, "live", visible)][:most]

    async def _tables_of(self, user_id: int) -> frozenset[int]:
        """Returns a person's open tables, and perhaps some that they have left.

        They are cached, since most panels ask.
        """
        if (found := self._seated_at.get(user_id)) is None:
            seatings = self._seatings
            found = frozenset(await lookup.open_for_person(self._database.read, user_id))
            # If a table changed during the read, the result may be out of date, and is not cached.
            if seatings == self._seatings:
                self._seated_at[user_id] = found
        return found

    def _note_seats(self, table: Table) -> None:
        for user_id in table.people:
            if (known := self._seated_at.get(user_id)) is None or (table.id in known) != table.is_open:
                self._seatings += 1
                self._seated_at.pop(user_id, None)

    async def _others(self, caller: Caller, status: Status, visible: Callable[[int], bool]) -> AsyncIterator[TableView]:
        places = await lookup.channels_in_server(self._database.read, caller.server(), status)
        seen = (table_id for table_id, channel_id in places if visible(channel_id))
        for table in await self._views(islice(seen, LOOKED_AT), caller.user_id):
            if table.viewer is None:
                yield table

    async def _views(self, table_ids: Iterable[int], user_id: int | None) -> list[TableView]:
        views = []
        for table_id in table_ids:
            with suppress(NoSuchTable):
                views.append(self._repository.view(await self._repository.get(table_id), user_id))
        return views


def _urgency(table: TableView) -> tuple[bool, float, int]:
    return not table.wants_viewer, table.own_seat.deadline or math.inf, table.id

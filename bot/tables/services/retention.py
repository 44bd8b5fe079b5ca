"""Ending the tables of servers that have removed the bot, and erasing each in time."""

import asyncio
import logging
from collections.abc import Callable

from bot.store.database import Database, SaveFailed
from bot.tables.model.clocks import DAY, MINUTE, Clock
from bot.tables.model.table import Table
from bot.tables.services.closer import TableCloser
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import Scheduler
from bot.tables.services.vacuum import Vacuum
from bot.tables.store import erasing, servers
from bot.tables.store.owned import Owned

log = logging.getLogger(__name__)

KEPT_AFTER_REMOVAL = 30 * DAY
RETRY_SECONDS = 10 * MINUTE


class Retention:
    """One sweep does whatever is due, and sets one timer for whatever is next."""

    def __init__(
        self,
        database: Database,
        repository: TableRepository,
        closer: TableCloser,
        vacuum: Vacuum,
        owned: Owned,
        scheduler: Scheduler,
        clock: Clock,
        present: Callable[[], set[int] | None],
    ) -> None:
        """`present` gives the servers that the bot is in, or None while that is not known."""
        self._database, self._repository, self._closer = database, repository, closer
        self._scheduler, self._clock, self._present = scheduler, clock, present
        self._vacuum, self._owned = vacuum, owned
        self._sweeping = asyncio.Lock()
        self._cut_short = False
        scheduler.register(self)
        repository.after_commit(self._note_new_table)

    async def deadlines(self) -> list[tuple[int, float]]:
        """Returns a deadline only if a sweep was cut short.

        After a start, the gateway's `ready` brings the first sweep.
        """
        return [(0, self._clock())] if self._cut_short else []

    async def wake(self, _: int = 0) -> None:
        async with self._sweeping:
            self._cut_short = True
            if (present := self._present()) is None:
                return
            try:
                all_ended = await self._compare_servers(present)
                deadline = await self._forget_removed_servers()
                self._cut_short = not all_ended
            except SaveFailed:
                deadline = self._clock() + RETRY_SECONDS
            self._scheduler.set(self, 0, deadline)

    def _note_new_table(self, table: Table) -> None:
        """Sweep again if a click that was under way has opened a table just after its server removed the bot."""
        present = self._present() if table.version == 1 and table.guild_id else None
        if present is not None and table.guild_id not in present:
            self._scheduler.set(self, 0, self._clock())

    async def _compare_servers(self, present: set[int]) -> bool:
        """Note which servers have removed the bot or brought it back.

        Returns False if a table there could not be ended.
        """
        read = self._database.read
        known, removed = (
            await servers.known(read, self._owned.features_of_a_server),
            (await servers.removals(read)).keys(),
        )
        gone, back = known - present - removed, present & removed
        ended = [await self._closer.server_gone(guild_id) for guild_id in gone | (removed - present)]
        if gone or back:
            async with self._database.transaction() as sql:
                for guild_id in gone:
                    await servers.note_removal(sql, guild_id, self._clock())
                for guild_id in back:
                    await servers.note_return(sql, guild_id)
        return all(ended)

    async def _forget_removed_servers(self) -> float | None:
        """Erase the servers whose time is up. Returns when the next one's is."""
        deadlines = []
        for guild_id, removed_at in (await servers.removals(self._database.read)).items():
            if (deadline := removed_at + KEPT_AFTER_REMOVAL) <= self._clock():
                await self._forget_server(guild_id)
            else:
                deadlines.append(deadline)
        return min(deadlines, default=None)

    async def _forget_server(self, guild_id: int) -> None:
        while True:
            async with self._database.transaction() as sql:
                erased = await erasing.erase_some_tables(sql, guild_id)
                if not erased:
                    await erasing.erase_server(sql, self._owned, guild_id)
                    break
            for table_id in erased:
                self._repository.drop(table_id)
        await self._vacuum.after_erasing()
        log.info("server %d: erased, 30 days after it removed the bot", guild_id)

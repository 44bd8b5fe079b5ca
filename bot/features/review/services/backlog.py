"""Judging every game after it ends, one at a time, whenever the workers have nothing else to do."""

import logging
from asyncio import Lock

from bot.features.review.services.judge import Judge, RulesChanged
from bot.features.review.store import reviews
from bot.store.database import Database, SaveFailed
from bot.tables.model.clocks import Clock
from bot.tables.model.errors import NoSuchTable, Restarting
from bot.tables.model.table import Table
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import Scheduler
from bot.tables.services.search_pool import Busy, SearchPool

log = logging.getLogger(__name__)

RETRY_SECONDS = 60


class Backlog:
    def __init__(
        self,
        database: Database,
        repository: TableRepository,
        judge: Judge,
        pool: SearchPool,
        scheduler: Scheduler,
        clock: Clock,
    ) -> None:
        self._database, self._repository, self._judge, self._pool = database, repository, judge, pool
        self._scheduler, self._clock, self._at_work = scheduler, clock, Lock()
        scheduler.register(self)
        repository.after_commit(self._note_ending)

    def _note_ending(self, table: Table) -> None:
        if table.status == "over":
            self._scheduler.set(self, 0, self._clock())

    async def deadlines(self) -> list[tuple[int, float]]:
        first = await reviews.next_unjudged(self._database.read)
        return [(0, first[1])] if first else []

    async def wake(self, _: int) -> None:
        """Judge the game that is due first. Whichever call is at work looks for the next."""
        if self._at_work.locked():
            return
        async with self._at_work:
            first = await reviews.next_unjudged(self._database.read)
            if first and first[1] <= self._clock() and not await self._settle(first[0]):
                self._scheduler.set(self, 0, self._clock() + RETRY_SECONDS)
                return
        for key, when in await self.deadlines():
            self._scheduler.set(self, key, when)

    async def _settle(self, table_id: int) -> bool:
        """Judge a game, or drop one that cannot be judged. Returns False if the workers failed; it then goes last."""
        try:
            await self._judge.judge(await self._repository.get(table_id), self._pool.run_when_idle)
        except (Busy, Restarting):
            async with self._database.transaction() as sql:
                await reviews.put_off(sql, table_id, self._clock())
            return False
        except SaveFailed:
            raise
        except Exception as error:
            if not isinstance(error, NoSuchTable | RulesChanged):
                log.exception("table %d: it could not be judged", table_id)
            async with self._database.transaction() as sql:
                await reviews.take_unjudged(sql, table_id)
        return True

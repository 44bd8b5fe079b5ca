"""When a channel's next game is dealt, the result before it shrinks to a line, there and in each DM."""

from bot.store.database import Database, Sql
from bot.tables.model.clocks import Clock
from bot.tables.model.table import Table
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import Scheduler
from bot.tables.store import lookup


class OldResults:
    """Its keys are the ids of channels."""

    def __init__(self, database: Database, repository: TableRepository, scheduler: Scheduler, clock: Clock) -> None:
        self._database, self._repository, self._scheduler, self._clock = database, repository, scheduler, clock
        repository.on_seating(self._note_deal)

    async def _note_deal(self, sql: Sql, table: Table, _: float) -> None:
        if table.status == "live" and not table.is_private:
            sql.after_commit(lambda: self._scheduler.set(self, table.channel_id, self._clock()))

    async def deadlines(self) -> list[tuple[int, float]]:
        """Returns none. A result that a crash has left whole shrinks at the deal after."""
        return []

    async def wake(self, channel_id: int) -> None:
        for table_id in await lookup.whole_results(self._database.read, channel_id):
            await self._repository.change(table_id, lambda table, _: setattr(table, "shrunk", True))

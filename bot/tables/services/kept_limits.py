"""Being forgotten lifts no limit. Each is kept as a digest, and deleted when it ends."""

from collections.abc import Awaitable, Callable

from bot.store.database import Database, Sql
from bot.tables.model.clocks import Clock
from bot.tables.services.scheduler import Scheduler
from bot.tables.store import kept_limits as stored
from bot.tables.store.kept_limits import KeptLimit

FindLimits = Callable[[Sql, int, float], Awaitable[list[KeptLimit]]]


class KeptLimits:
    def __init__(self, database: Database, scheduler: Scheduler, clock: Clock) -> None:
        self._database, self._scheduler, self._clock = database, scheduler, clock
        self._finders: list[FindLimits] = []
        scheduler.register(self)

    def register(self, find: FindLimits) -> None:
        self._finders.append(find)

    async def keep(self, user_id: int) -> None:
        async with self._database.transaction() as sql:
            await self.keep_in(sql, user_id)

    async def keep_in(self, sql: Sql, user_id: int) -> None:
        """Keeping a limit twice does no harm."""
        if limits := [limit for find in self._finders for limit in await find(sql, user_id, self._clock())]:
            await self.add(sql, user_id, limits)

    async def add(self, sql: Sql, user_id: int, limits: list[KeptLimit]) -> None:
        """Store limits on a person, which hold whether or not they are forgotten."""
        await stored.keep(sql, user_id, limits)
        self._scheduler.set(self, 0, self._clock())

    async def deadlines(self) -> list[tuple[int, float]]:
        ends_at = await stored.next_end(self._database.read)
        return [(0, ends_at)] if ends_at else []

    async def wake(self, _: int) -> None:
        async with self._database.transaction() as sql:
            await stored.delete_ended(sql, self._clock())
            self._scheduler.set(self, 0, await stored.next_end(sql))

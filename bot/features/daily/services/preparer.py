"""Preparing deals before anybody waits for them."""

from asyncio import Lock

from bot.features.daily.services.days import DailyDays
from bot.features.daily.services.spares import SpareDeals
from bot.features.daily.store import daily_days as stored
from bot.store.database import Database
from bot.tables.model.clocks import Clock
from bot.tables.model.outages import Outages
from bot.tables.services.scheduler import Scheduler


class DealPreparer:
    """Prepares deals for one server at a time, so that it keeps one worker busy at most."""

    def __init__(
        self,
        database: Database,
        days: DailyDays,
        spares: SpareDeals,
        scheduler: Scheduler,
        outages: Outages,
        clock: Clock,
    ) -> None:
        self._database, self._days, self._spares = database, days, spares
        self._scheduler, self._outages, self._clock = scheduler, outages, clock
        self._one_at_a_time = Lock()
        scheduler.register(self)

    def look_ahead(self, guild_id: int) -> None:
        self._scheduler.set(self, guild_id, self._clock())

    async def deadlines(self) -> list[tuple[int, float]]:
        return [(guild_id, self._clock()) for guild_id, _ in await stored.open_ends(self._database.read)]

    async def wake(self, guild_id: int) -> None:
        """Prepare today's deal or, once somebody has played that, tomorrow's. During an outage it waits."""
        if self._outages.ongoing:
            return
        async with self._one_at_a_time:
            today = await self._days.today(guild_id)
            await self._spares.prepare(
                guild_id, today.game if today.par is None else await self._days.game_after(today)
            )
        self._scheduler.set(self, guild_id, today.ends_at if today.id else None)

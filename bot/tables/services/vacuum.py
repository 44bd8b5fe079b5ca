"""Clearing the last traces of erased rows from the database's file.

`secure_delete` clears a row at once, but not the copies that SQLite left behind when it moved the row between pages.
Only rebuilding the file does that, and no move can be saved meanwhile.
"""

from bot.store.database import Database
from bot.tables.model.clocks import DAY, HOUR, MINUTE, Clock
from bot.tables.model.outages import Outages
from bot.tables.services.scheduler import Scheduler
from bot.tables.store import erasing, lookup

LONGEST_WAIT = 23 * HOUR
"""A vacuum waits this long at most for a quiet moment, since the privacy page promises one within a day."""
LOOK_EVERY = 10 * MINUTE
RETRY_SECONDS = HOUR


class Vacuum:
    """It runs once a day at most: when no live or relaxed game is on, or else when it can wait no longer."""

    def __init__(self, database: Database, scheduler: Scheduler, outages: Outages, clock: Clock) -> None:
        self._database, self._scheduler, self._outages, self._clock = database, scheduler, outages, clock
        self._not_before = 0.0
        scheduler.register(self)

    async def after_erasing(self) -> None:
        async with self._database.transaction() as sql:
            await erasing.begin_waiting(sql, self._clock())
        await self._database.empty_log()
        self._scheduler.set(self, 0, self._clock())

    async def deadlines(self) -> list[tuple[int, float]]:
        return [(0, self._clock())] if await erasing.vacuum_owed(self._database.read) else []

    async def wake(self, _: int) -> None:
        read, now = self._database.read, self._clock()
        if (owed := await erasing.vacuum_owed(read)) is None:
            return
        # A time in the future was stored while the machine's clock was ahead.
        last, since = (time if time <= now else 0 for time in (await erasing.last_vacuum(read), owed.since))
        if now < (earliest := max(last + DAY, self._not_before)):
            self._scheduler.set(self, 0, earliest)
        elif now < since + LONGEST_WAIT and await lookup.has_brisk_game(read):
            self._scheduler.set(self, 0, min(now + LOOK_EVERY, since + LONGEST_WAIT))
        else:
            await self._run(owed)

    async def _run(self, owed: erasing.OwedVacuum) -> None:
        self._outages.begin("vacuum", began := self._clock())
        try:
            if await self._database.vacuum():
                async with self._database.transaction() as sql:
                    await erasing.note_vacuum(sql, owed, began)
            else:
                self._not_before = self._clock() + RETRY_SECONDS
        finally:
            # The end of an outage has every deadline read again, which sets this one's timer if a vacuum is still owed.
            self._outages.end("vacuum", self._clock())

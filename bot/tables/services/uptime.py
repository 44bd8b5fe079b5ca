"""Stores when players could last reach their tables, so that a restart or a kill counts as an outage."""

import math
from contextlib import suppress

from bot.store.database import Database, SaveFailed
from bot.tables.model.clocks import MINUTE, Clock
from bot.tables.model.outages import Outages, Span
from bot.tables.model.wrong_clock import is_ahead
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import FIRST_RETRY_SECONDS, Scheduler
from bot.tables.store import lookup, uptime

MARK_EVERY = 15 * MINUTE
"""The bot notes this often that it is running. After a kill, clocks get back all the time since the last note."""
MARKS_BEFORE_AN_ALARM = 96
"""While every table's next alarm is over a day away, the bot spreads so many notes over that wait."""


class Uptime:
    """Notes regularly that the bot is running. Those writes also find out that the disk has failed, or recovered."""

    def __init__(
        self, database: Database, repository: TableRepository, scheduler: Scheduler, outages: Outages, clock: Clock
    ) -> None:
        self._database, self._scheduler, self._outages, self._clock = database, scheduler, outages, clock
        self._marked_at: float | None = None
        self._next_mark = math.inf
        self._stored: list[Span] = []
        scheduler.register(self)
        repository.after_commit(lambda _: self._mark_within(MARK_EVERY))
        outages.after_failed_write(lambda: self._mark_within(FIRST_RETRY_SECONDS))

    async def start(self) -> None:
        """Begin an outage at the last time that players could reach the bot. It ends when the gateway is connected."""
        self._marked_at, self._stored = await uptime.load(self._database.read)
        self._outages.past = list(self._stored)
        if is_ahead(max([self._marked_at, *(span.end for span in self._stored)]), self._clock()):
            self._outages.note_clock_went_back(self._clock())
        self._outages.begin("gateway", min(self._marked_at, self._clock()))

    async def stop(self) -> None:
        if self._marked_at is not None:
            with suppress(SaveFailed):
                await self._mark()
            self._marked_at = None

    async def deadlines(self) -> list[tuple[int, float]]:
        return [(0, self._clock())]

    async def wake(self, _: int) -> None:
        self._next_mark = math.inf
        try:
            await self._mark()
        except SaveFailed:
            self._outages.begin("writes", self._marked_at or self._clock())
            raise
        self._outages.end("writes", self._clock())
        if alarm := await lookup.first_alarm(self._database.read):
            self._mark_within(max(MARK_EVERY, (alarm - self._clock()) / MARKS_BEFORE_AN_ALARM))

    def _mark_within(self, seconds: float) -> None:
        if (when := self._clock() + seconds) < self._next_mark:
            self._next_mark = when
            self._scheduler.set(self, 0, when)

    async def _mark(self) -> None:
        since, past = self._outages.ongoing_since, list(self._outages.past)
        reachable_at = self._clock() if since is None else since
        async with self._database.transaction() as sql:
            await uptime.save(sql, reachable_at, None if past == self._stored else past)
        self._marked_at, self._stored = reachable_at, past

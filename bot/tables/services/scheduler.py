"""Wakes whatever has a stored deadline. Its timers are derived from the database, so a restart loses none."""

import asyncio
import logging
from collections.abc import Iterable
from functools import partial
from typing import Protocol

from bot.store.database import SaveFailed
from bot.tables.model import lost_time
from bot.tables.model.clocks import DAY, SILENCE, Clock
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.outages import Outages
from bot.tables.model.wrong_clock import is_ahead
from bot.tasks import Tasks

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 10, 900
LATE_SECONDS = 10
"""A timer this late means that the whole process stood still, which is an outage like any other."""
WOKEN_AT_ONCE = 100
WOKEN_A_SECOND = 15
FAR_OFF = SILENCE + DAY
"""A later deadline may have been set by a clock that was ahead, even if a kill has wiped out the news of that."""
_ALL = -1
"""The key under which a service's deadlines are read, so that this too is tried again if it fails."""


class Deadlines(Protocol):
    """A service whose things, each known by a number from 0 up, need attention at stored times."""

    async def deadlines(self) -> Iterable[tuple[int, float]]:
        """Each thing that has a deadline, with when it is."""

    async def wake(self, key: int, /) -> None:
        """Do what is due, which may be nothing, and `Scheduler.set` the next deadline. If this raises, it is called
        again, after a wait that doubles with each failure."""


class Scheduler:
    def __init__(self, clock: Clock, outages: Outages) -> None:
        self._clock, self._outages = clock, outages
        self._services: list[Deadlines] = []
        self._timers: dict[tuple[Deadlines, int], asyncio.Handle] = {}
        self._tasks = Tasks()
        self._closed = False
        self._retry_seconds: dict[tuple[Deadlines, int], float] = {}
        self._last_active = 0.0
        self._to_check: set[Deadlines] = set()
        outages.after_end(self._resume)

    def register(self, service: Deadlines) -> None:
        self._services.append(service)

    def set(self, service: Deadlines, key: int, when: float | None) -> None:
        """Replace a thing's timer, once its deadline is committed."""
        if timer := self._timers.pop((service, key), None):
            timer.cancel()
        if when is not None and not self._closed:
            loop, now = asyncio.get_running_loop(), self._clock()
            self._last_active = now
            fire = partial(self._fire, service, key, max(when, now))
            self._timers[service, key] = loop.call_later(when - now, fire) if when > now else loop.call_soon(fire)

    async def close(self) -> None:
        self._closed = True
        for timer in self._timers.values():
            timer.cancel()
        await self._tasks.cancel()

    def _fire(self, service: Deadlines, key: int, when: float) -> None:
        del self._timers[service, key]
        now = self._clock()
        recovered = self._outages.past[-1].end if self._outages.past else 0
        if now - max(when, recovered) > LATE_SECONDS:
            self._outages.note(min(when, self._last_active), now)
        elif is_ahead(when, now):
            self._outages.note_clock_went_back(now)
            self._outages.note(now, now)
        self._last_active = now
        self._tasks.spawn(self._wake(service, key), f"{type(service).__name__} {key}: its deadline")

    def _resume(self) -> None:
        if self._outages.clock_went_back:
            log.warning("The machine's clock has gone back, so every deadline is checked")
            self._to_check, self._outages.clock_went_back = set(self._services), False
        for service in self._services:
            self.set(service, _ALL, self._clock())

    async def _read_deadlines(self, service: Deadlines) -> None:
        """Set a service's timers, after a start or an outage.

        What is due soon is woken now, a few at a time, to get its lost time back. The rest gets that when its time
        comes, so that a start does not wait for thousands. What is far off is woken too, to be checked.
        """
        deadlines, now, woken = await service.deadlines(), self._clock(), 0
        all_of_them = service in self._to_check
        self._to_check.discard(service)
        for key, when in deadlines:
            if all_of_them or not now + lost_time.GRACE <= when <= now + FAR_OFF:
                woken += 1
                self.set(service, key, now + max(0, woken - WOKEN_AT_ONCE) / WOKEN_A_SECOND)
            elif (service, key) not in self._timers:
                self.set(service, key, when)

    async def _wake(self, service: Deadlines, key: int) -> None:
        try:
            await (self._read_deadlines(service) if key == _ALL else service.wake(key))
        except NoSuchTable:
            log.info("%s %d: its table is gone", type(service).__name__, key)
        except Exception as error:
            seconds = self._retry_seconds.get((service, key), FIRST_RETRY_SECONDS)
            self._retry_seconds[service, key] = min(2 * seconds, LONGEST_RETRY_SECONDS)
            self.set(service, key, self._clock() + seconds)
            if isinstance(error, SaveFailed):
                return
            raise
        self._retry_seconds.pop((service, key), None)

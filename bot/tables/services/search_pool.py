"""Searches run in other processes: in a thread they would starve every commit of the interpreter's lock."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import TypeVar

from bot.engine.errors import Refusal
from bot.engine.worker import WorkerPool
from bot.i18n import msg

log = logging.getLogger(__name__)
Result = TypeVar("Result")

QUEUE_PER_WORKER = 32
PATIENT_PER_WORKER = 4
"""Searches that can wait do so outside the queue, so that they never crowd out those that cannot."""
RETRY_SECONDS = 1


class Busy(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("I have too much to think about just now. Please try again in a moment."))


class SearchPool:
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._pool: WorkerPool | None = None
        self._queued = 0
        self._idle = asyncio.Event()
        self._patient = asyncio.Semaphore(PATIENT_PER_WORKER * workers)

    async def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Call a function of `bot.games` in a worker. Raises `Busy`."""
        if self._queued >= QUEUE_PER_WORKER * self._workers:
            raise Busy
        pool = self._pool = self._pool or self._new_pool()
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, function, *arguments)
        except (BrokenExecutor, OSError):
            if self._pool is pool:
                log.warning("A thinking worker died; the next search starts new ones")
                self.close()
            raise Busy from None
        finally:
            self._queued -= 1
            if not self._queued:
                self._idle.set()

    async def run_when_idle(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Call `run` once no other search is under way or queued. Raises `Busy` if the workers fail."""
        while self._queued:
            self._idle.clear()
            await self._idle.wait()
        return await self.run(function, *arguments)

    async def run_patiently(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Call `run`, and try again for as long as the workers are busy."""
        async with self._patient:
            while True:
                with suppress(Busy):
                    return await self.run(function, *arguments)
                await asyncio.sleep(RETRY_SECONDS)

    def _new_pool(self) -> WorkerPool:
        try:
            return WorkerPool(self._workers)
        except OSError as error:
            log.warning("The thinking workers cannot be started: %s", error)
            raise Busy from None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False)
            self._pool = None

"""Work that may be asked for many times, but runs one at a time and once more if it was asked for meanwhile."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import Generic, TypeVar

from bot.messaging.errors import RequestError
from bot.store.database import SaveFailed
from bot.tables.model.errors import NoSuchTable, Restarting
from bot.tasks import Tasks

log = logging.getLogger(__name__)

LONGEST_RETRY_SECONDS = 60
CLOSING_GRACE_SECONDS = 2
Job = Callable[[], Awaitable[object]]
Group = TypeVar("Group", bound=Hashable)


class Jobs(Generic[Group]):
    """Runs jobs in groups, such as those of one table.

    A job that meets a passing fault is tried again, ever more slowly.
    """

    def __init__(self, noun: str, on_idle: Callable[[Group], None]) -> None:
        self._running: dict[Group, dict[Hashable, asyncio.Task[None]]] = {}
        self._next: dict[tuple[Group, Hashable], Job] = {}
        """This is the job that was last asked for under each key, until it begins."""
        self._tasks = Tasks()
        self._noun, self._on_idle = noun, on_idle
        self._closed = False

    def __len__(self) -> int:
        return sum(map(len, self._running.values()))

    def busy(self, group: Group) -> bool:
        return group in self._running

    def ask(self, group: Group, key: Hashable, job: Job) -> None:
        if self._closed:
            return
        self._next[group, key] = job
        running = self._running.setdefault(group, {})
        if key not in running:
            running[key] = self._tasks.spawn(self._run(group, key), f"{self._noun} {group}: updating its messages")

    async def wait(self, group: Group, key: Hashable, seconds: float | None = None) -> None:
        if task := self._running.get(group, {}).get(key):
            await asyncio.wait([task], timeout=seconds)

    async def close(self) -> None:
        """Let what is under way finish if it is quick; the next start updates the rest."""
        if under_way := [task for running in self._running.values() for task in running.values()]:
            await asyncio.wait(under_way, timeout=CLOSING_GRACE_SECONDS)
        self._closed = True
        await self._tasks.cancel()

    async def _run(self, group: Group, key: Hashable) -> None:
        try:
            while job := self._next.pop((group, key), None):
                await self._run_with_retries(group, job)
        except NoSuchTable:
            self._next.pop((group, key), None)
        finally:
            del self._running[group][key]
            if not self._running[group]:
                del self._running[group]
        if not self.busy(group):
            self._on_idle(group)

    async def _run_with_retries(self, group: Group, job: Job) -> None:
        delay = 0.5
        while True:
            try:
                await job()
                return
            except (RequestError, SaveFailed, Restarting) as fault:
                log.warning("%s %s: trying again in %g s, after: %s", self._noun, group, delay, fault)
            await asyncio.sleep(delay)
            delay = min(2 * delay, LONGEST_RETRY_SECONDS)

"""The requests a second that the whole bot may make, shared out by urgency."""

import asyncio
import heapq
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count


class Urgency(IntEnum):
    NOTICE = 0
    BOARD = 1
    CHORE = 2


class Budget:
    def __init__(self, per_second: int) -> None:
        self.per_second = per_second
        self._sent: deque[float] = deque()
        self._reserved: set[int] = set()
        self._queue: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._tickets = count()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def seconds_behind(self) -> float:
        """How long a board that joins the queue now would wait."""
        return sum(urgency < Urgency.CHORE for urgency, _, _ in self._queue) / self.per_second

    async def spend(self, urgency: Urgency) -> None:
        """For a request that is ready to go."""
        async with self.reserve(urgency) as sending:
            sending()

    @asynccontextmanager
    async def reserve(self, urgency: Urgency) -> AsyncIterator[Callable[[], None]]:
        """Room for one request, at once while there is any: nothing is spaced out that Discord has not limited.

        It counts from the call of what this yields. Counted from now, requests that wait for their pictures would
        reach Discord together with the next second's.
        """
        ticket = next(self._tickets)

        def sending() -> None:
            self._reserved.discard(ticket)
            self._sent.append(time.monotonic())
            self._release()

        try:
            await self._wait_for_room(urgency, ticket)
            yield sending
        finally:
            self._reserved.discard(ticket)
            self._release()

    async def _wait_for_room(self, urgency: Urgency, ticket: int) -> None:
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (urgency, ticket, turn))
        self._release()
        await turn

    def _release(self) -> None:
        now = time.monotonic()
        while self._sent and self._sent[0] + 1 <= now:
            self._sent.popleft()
        while self._queue and len(self._sent) + len(self._reserved) < self.per_second:
            _, ticket, turn = heapq.heappop(self._queue)
            if not turn.cancelled():
                self._reserved.add(ticket)
                turn.set_result(None)
        if self._queue and self._sent and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._sent[0] + 1 - now, self._second_over)

    def _second_over(self) -> None:
        self._timer = None
        self._release()

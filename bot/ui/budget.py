"""The requests a second that the whole bot may make, shared out by urgency."""

import asyncio
import heapq
import time
from collections import deque
from enum import IntEnum
from itertools import count


class Urgency(IntEnum):
    NOTICE = 0
    BOARD = 1
    CHORE = 2


class Budget:
    def __init__(self, per_second: int) -> None:
        self.per_second = per_second
        self._spent: deque[float] = deque(maxlen=per_second)
        self._queue: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._tickets = count()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def seconds_behind(self) -> float:
        """How long a board that joins the queue now would wait."""
        return sum(urgency < Urgency.CHORE for urgency, _, _ in self._queue) / self.per_second

    async def spend(self, urgency: Urgency) -> None:
        """Returns at once while there is room: nothing is spaced out that Discord has not limited."""
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, (urgency, next(self._tickets), turn))
        if self._timer is None:
            self._release()
        await turn

    def _release(self) -> None:
        self._timer = None
        while self._queue:
            now = time.monotonic()
            if len(self._spent) == self.per_second and (wait := self._spent[0] + 1 - now) > 0:
                self._timer = asyncio.get_running_loop().call_later(wait, self._release)
                return
            *_, turn = heapq.heappop(self._queue)
            if not turn.cancelled():
                self._spent.append(now)
                turn.set_result(None)

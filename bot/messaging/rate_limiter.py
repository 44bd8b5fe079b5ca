"""The requests a second that the whole bot may make, shared out by urgency.

Discord counts a request at some unknown moment between its sending and its answer, so counting from its sending would
let a delayed request land in the next second's share. It holds its room until a second after its answer instead, less
the quickest round trip: that much passes anyway, between this answer's leaving Discord and the next request's arrival.
"""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import IntEnum
from typing import NamedTuple


class Urgency(IntEnum):
    NOTICE = 0
    """A player's own panel has this urgency too."""
    BOARD = 1
    SLOW = 2
    """This is for the messages of a slow table at which nobody is playing just now."""
    BACKGROUND = 3


OVERDUE_SECONDS, OVERDUE_SHARE = 30, 8
"""Once a request has waited so many seconds, one turn in so many goes to the oldest, whatever its urgency."""
SHORT_SHARE, BEHIND_SECONDS = 0.8, 3
TRIPS_TO_TRUST, LONGEST_TRIP_SECONDS = 50, 0.2


class _Waiter(NamedTuple):
    since: float
    turn: asyncio.Future[None]


class RateLimiter:
    def __init__(self, per_second: int) -> None:
        self.per_second = per_second
        self._held_until: deque[float] = deque()
        self._reserved: set[asyncio.Future[None]] = set()
        self._queues = [deque[_Waiter]() for _ in Urgency]
        self._turns_by_urgency = self._trips = 0
        self._quickest_trip = LONGEST_TRIP_SECONDS
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_short(self) -> bool:
        """Says whether most of this second's requests are spent or boards are behind, so that it is worth saving
        one.
        """
        return self._used() >= SHORT_SHARE * self.per_second or self.longest_wait(Urgency.BOARD) > BEHIND_SECONDS

    def longest_wait(self, urgency: Urgency) -> float:
        """Returns how many seconds the oldest waiting request of this urgency has waited."""
        queue = self._queues[urgency]
        return time.monotonic() - queue[0].since if queue else 0

    @asynccontextmanager
    async def spend(self, urgency: Urgency) -> AsyncIterator[None]:
        """Wait for room under the limit, for a request that the block is sure to make."""
        async with self.reserve(urgency) as sending:
            sending()
            yield

    @asynccontextmanager
    async def reserve(self, urgency: Urgency) -> AsyncIterator[Callable[[], None]]:
        """Wait for room under the limit, for a request that the block may turn out not to need.

        Call what this yields just before the request. Otherwise the room is handed back unused.
        """
        turn = asyncio.get_running_loop().create_future()
        sent_at: list[float] = []
        try:
            await self._wait_for_room(urgency, turn)
            yield lambda: sent_at.append(time.monotonic())
            if sent_at:
                self._trips += 1
                self._quickest_trip = min(self._quickest_trip, time.monotonic() - sent_at[0])
        finally:
            self._reserved.discard(turn)
            if sent_at:
                trip = self._quickest_trip if self._trips >= TRIPS_TO_TRUST else 0
                self._held_until.append(time.monotonic() + 1 - trip)
            self._release()

    async def _wait_for_room(self, urgency: Urgency, turn: asyncio.Future[None]) -> None:
        self._queues[urgency].append(_Waiter(time.monotonic(), turn))
        self._release()
        await turn

    def _used(self) -> int:
        now = time.monotonic()
        while self._held_until and self._held_until[0] <= now:
            self._held_until.popleft()
        return len(self._held_until) + len(self._reserved)

    def _release(self) -> None:
        while any(self._queues) and self._used() < self.per_second:
            self._give_a_turn()
        if any(self._queues) and self._held_until and self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._held_until[0] - time.monotonic(), self._on_room)

    def _give_a_turn(self) -> None:
        queues = [queue for queue in self._queues if queue]
        queue = min(queues, key=lambda each: each[0].since)
        self._turns_by_urgency += 1
        if self._turns_by_urgency >= OVERDUE_SHARE and time.monotonic() - queue[0].since >= OVERDUE_SECONDS:
            self._turns_by_urgency = 0
        else:
            queue = queues[0]
        if not (turn := queue.popleft().turn).cancelled():
            self._reserved.add(turn)
            turn.set_result(None)

    def _on_room(self) -> None:
        self._timer = None
        self._release()

"""How fast events may open threads in one channel."""

from collections import deque

from cachetools import LRUCache

from bot.tables.model.clocks import Clock
from bot.tables.model.timeouts import is_due

THREADS_AT_ONCE, THREADS_EVERY = 4, 5.0
"""One channel gets so many threads in so many seconds, since each also costs a board and its players' DMs."""
CHANNELS_TRACKED = 1000


class ThreadPace:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._free_at = LRUCache[int, deque[float]](CHANNELS_TRACKED)

    def take(self, channel_id: int) -> bool:
        """Count one more thread, if there is room for it now."""
        if has_room := is_due(self.next_at(channel_id), self._clock()):
            self._times(channel_id).append(self._clock() + THREADS_EVERY)
        return has_room

    def next_at(self, channel_id: int) -> float:
        return max(self._times(channel_id)[0], self._clock())

    def hold(self, channel_id: int, seconds: float) -> None:
        self._times(channel_id).extend([self._clock() + seconds] * THREADS_AT_ONCE)

    def _times(self, channel_id: int) -> deque[float]:
        return self._free_at.setdefault(channel_id, deque([0.0] * THREADS_AT_ONCE, THREADS_AT_ONCE))

"""A cache that is bounded in bytes, since what pictures keep varies a thousandfold in size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import RLock
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_BOOKKEEPING = 500
"""Roughly what an entry's Python objects weigh, so that tiny entries are bounded too."""


class Cache(Generic[Key, Value]):
    """Forgets what has gone unused for longest."""

    def __init__(self, budget: int, weigh: Callable[[Key, Value], int]) -> None:
        self._budget = budget
        self._weight = 0
        self._weigh = weigh
        self._values: OrderedDict[Key, Value] = OrderedDict()
        self._lock = RLock()

    def get(self, key: Key, make: Callable[[], Value]) -> Value:
        with self._lock:
            if (value := self._values.get(key)) is not None:
                self._values.move_to_end(key)
                return value
            value = self._values[key] = make()
            self._weight += self._weigh(key, value) + _BOOKKEEPING
            while self._weight > self._budget:
                self._weight -= self._weigh(*self._values.popitem(last=False)) + _BOOKKEEPING
            return value

    def clear(self) -> None:
        with self._lock:
            self._values.clear()
            self._weight = 0

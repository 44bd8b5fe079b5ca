"""A cache that is bounded in bytes, since what pictures keep varies a thousandfold in size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import RLock
from typing import Generic, TypeVar

Value = TypeVar("Value")

_BOOKKEEPING = 800
"""Roughly what an entry's key and objects weigh, so that tiny entries are bounded too."""


class Cache(Generic[Value]):
    """Forgets what has gone unused for longest."""

    def __init__(self, budget: int, weigh: Callable[[Value], int]) -> None:
        self._room = budget
        self._weigh = weigh
        self._values: OrderedDict[Hashable, Value] = OrderedDict()
        self._lock = RLock()

    def get(self, key: Hashable, make: Callable[[], Value]) -> Value:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
                return self._values[key]
            value = self._values[key] = make()
            self._room -= self._weigh(value) + _BOOKKEEPING
            while self._room < 0:
                self._room += self._weigh(self._values.popitem(last=False)[1]) + _BOOKKEEPING
            return value

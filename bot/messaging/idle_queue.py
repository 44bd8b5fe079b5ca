"""Shares out the event loop's time: clicks one a round, and other work when there is nothing else to do.

Short rounds are what lets a deferral go out in time when there are more clicks than can be answered.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from time import perf_counter
from typing import Literal

Kind = Literal["click", "panel", "board"]

IDLE_SECONDS = 0.0005
"""A round of the event loop that is over this quickly found no other work."""
EVERY_SECONDS: dict[Kind, float] = {"click": 0, "panel": 0.05, "board": 0.5}
"""On a loop that is never idle, one of each still goes this often."""


@dataclass(slots=True)
class _Line:
    every: float
    calls: deque[tuple[float, Callable[[], object]]] = field(default_factory=deque)
    due_at: float = 0.0

    def add(self, callback: Callable[[], object]) -> None:
        if not self.calls:
            self.due_at = perf_counter() + self.every
        self.calls.append((perf_counter(), callback))

    def call_next(self) -> None:
        self.due_at = perf_counter() + self.every
        _, callback = self.calls.popleft()
        callback()


class IdleQueue:
    """Clicks before panels before boards, and each kind oldest first."""

    def __init__(self) -> None:
        self._lines = {kind: _Line(seconds) for kind, seconds in EVERY_SECONDS.items()}
        self._watching = False

    def longest_wait(self, kind: Kind) -> float:
        calls = self._lines[kind].calls
        return perf_counter() - calls[0][0] if calls else 0

    def call(self, kind: Kind, callback: Callable[[], object]) -> None:
        self._lines[kind].add(callback)
        self._watch()

    async def wait(self, kind: Kind) -> None:
        turn = asyncio.get_running_loop().create_future()
        self.call(kind, lambda: None if turn.cancelled() else turn.set_result(None))
        await turn

    def _watch(self) -> None:
        if not self._watching and any(line.calls for line in self._lines.values()):
            self._watching = True
            asyncio.get_running_loop().call_soon(self._after_a_round, perf_counter())

    def _after_a_round(self, began: float) -> None:
        now, lines = perf_counter(), [line for line in self._lines.values() if line.calls]
        due = [line for line in lines if now >= line.due_at]
        try:
            for line in due or (lines[:1] if now - began < IDLE_SECONDS else ()):
                line.call_next()
        finally:
            self._watching = False
            self._watch()

"""Work that waits until the event loop has nothing else to do, so that whoever clicked is answered first."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from time import perf_counter

IDLE_SECONDS = 0.0005
"""A round of the event loop that is over this quickly found no other work."""
PANEL_EVERY_SECONDS, BOARD_EVERY_SECONDS = 0.05, 0.1
"""On a loop that is never idle, one of each still goes this often."""


@dataclass(slots=True)
class _Line:
    every: float
    calls: deque[Callable[[], object]] = field(default_factory=deque)
    due_at: float = 0.0

    def add(self, callback: Callable[[], object]) -> None:
        if not self.calls:
            self.due_at = perf_counter() + self.every
        self.calls.append(callback)

    def call_next(self) -> None:
        self.due_at = perf_counter() + self.every
        self.calls.popleft()()


class IdleQueue:
    """One call a round, panels before boards, and each kind oldest first."""

    def __init__(self) -> None:
        self._panels, self._boards = _Line(PANEL_EVERY_SECONDS), _Line(BOARD_EVERY_SECONDS)
        self._watching = False

    def __len__(self) -> int:
        return len(self._panels.calls) + len(self._boards.calls)

    def call(self, callback: Callable[[], object], *, panel: bool) -> None:
        (self._panels if panel else self._boards).add(callback)
        self._watch()

    async def wait(self, *, panel: bool) -> None:
        turn = asyncio.get_running_loop().create_future()
        self.call(lambda: None if turn.cancelled() else turn.set_result(None), panel=panel)
        await turn

    def _watch(self) -> None:
        if len(self) and not self._watching:
            self._watching = True
            asyncio.get_running_loop().call_soon(self._after_a_round, perf_counter())

    def _after_a_round(self, began: float) -> None:
        now, lines = perf_counter(), [line for line in (self._panels, self._boards) if line.calls]
        due = [line for line in lines if now >= line.due_at]
        try:
            for line in due or (lines[:1] if now - began < IDLE_SECONDS else ()):
                line.call_next()
        finally:
            self._watching = False
            self._watch()

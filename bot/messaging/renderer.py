"""Where a screen's picture is drawn: on the event loop, or in a second process while many are asked for.

The way there and back costs a quiet bot more time than it saves, and the process costs memory. A thread would not
help, since drawing holds the interpreter.
"""

import asyncio
import logging
import pickle
import sys
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from time import perf_counter

from bot.art.registry import usual_tiles
from bot.art.worker import LENGTH, framed
from bot.games.worker import cores
from bot.messaging import components
from bot.messaging.components import Payload
from bot.screens.screen import Picture, Screen
from bot.tasks import Tasks

log = logging.getLogger(__name__)

BUSY_PICTURES, BUSY_SECONDS = 150, 5
"""A bot is busy once it has been asked for so many pictures in so long."""
LONGEST_QUEUE = 40
"""Any more are drawn on the event loop, so that no picture waits long for a worker that has no core."""
PATIENCE_SECONDS, RESTART_SECONDS = 2, 60
BETWEEN_TILES_SECONDS = 0.015
_BUFFER_BYTES = 2**22


class Renderer:
    def __init__(self) -> None:
        self._asked_at = deque[float](maxlen=BUSY_PICTURES)
        self._busy = asyncio.Event()
        self._worker: asyncio.subprocess.Process | None = None
        self._waiting = deque[asyncio.Future[bytes]]()
        self._ahead: tuple[Picture, bytes] | None = None

    async def render(self, screen: Screen) -> Payload:
        if (picture := screen.picture) is None:
            return Payload(screen, None)
        self._asked_at.append(perf_counter())
        png = self._drawn_ahead(picture) or (self._is_busy() and await self._ask_worker(picture))
        return Payload(screen, png or components.draw(picture))

    def draw_ahead(self, picture: Picture) -> None:
        """One that is likely to be asked for next, whatever its alt text, while the event loop has nothing to do."""
        if not self._is_busy():
            self._ahead = picture, components.draw(picture)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Outside this block there is no worker, and no tile is drawn before it is needed."""
        tasks = Tasks()
        tasks.spawn(_draw_usual_tiles(), "Drawing the usual tiles")
        if cores() > 1:
            tasks.spawn(self._keep_worker(), "The picture worker")
        try:
            yield
        finally:
            await tasks.cancel()

    def _is_busy(self) -> bool:
        return len(self._asked_at) == BUSY_PICTURES and perf_counter() - self._asked_at[0] < BUSY_SECONDS

    def _drawn_ahead(self, picture: Picture) -> bytes | None:
        if self._ahead is None:
            return None
        drawn, png = self._ahead
        same = drawn.subject is picture.subject and drawn.draw is picture.draw and drawn.marks == picture.marks
        return png if same else None

    async def _ask_worker(self, picture: Picture) -> bytes:
        """Empty if it cannot draw this one."""
        self._busy.set()
        worker, loop = self._worker, asyncio.get_running_loop()
        if not (worker and worker.stdin) or worker.stdin.is_closing() or len(self._waiting) >= LONGEST_QUEUE:
            return b""
        worker.stdin.write(framed(pickle.dumps((picture.draw, picture.subject, picture.marks))))
        self._waiting.append(answer := asyncio.Future[bytes]())
        too_late = loop.call_later(PATIENCE_SECONDS, _kill, worker)
        try:
            return await answer
        finally:
            too_late.cancel()

    async def _keep_worker(self) -> None:
        while await self._busy.wait():
            try:
                await self._run_worker()
            except (OSError, EOFError) as error:
                log.warning(
                    "The picture worker has failed, so the bot draws alone for a while: %s", type(error).__name__
                )
            await asyncio.sleep(RESTART_SECONDS)
            self._busy.clear()

    async def _run_worker(self) -> None:
        pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-P", "-m", "bot.art.worker")
        worker = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, limit=_BUFFER_BYTES)
        try:
            await _next_answer(worker)
            self._worker = worker
            while True:
                png = await _next_answer(worker)
                _settle(self._waiting.popleft(), png)
        finally:
            self._worker = None
            while self._waiting:
                _settle(self._waiting.popleft(), b"")
            _kill(worker)
            await worker.communicate()


async def _draw_usual_tiles() -> None:
    for _ in usual_tiles():
        await asyncio.sleep(BETWEEN_TILES_SECONDS)


async def _next_answer(worker: asyncio.subprocess.Process) -> bytes:
    assert worker.stdout
    return await worker.stdout.readexactly(*LENGTH.unpack(await worker.stdout.readexactly(LENGTH.size)))


def _settle(answer: asyncio.Future[bytes], png: bytes) -> None:
    if not answer.cancelled():
        answer.set_result(png)


def _kill(worker: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()

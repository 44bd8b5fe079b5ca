"""The `parlour` program, with discord.py pointed at a loopback Discord. It imports nothing of the tests.

LOOPBACK_PORT         where that Discord listens on 127.0.0.1
LOOPBACK_CLOCK_AHEAD  seconds by which the wall clock is put forward, to stand for a long outage
LOOPBACK_PROFILE      a file for `pstats`, written at a clean exit, with the CPU time of every thread
LOOPBACK_DRIVEN       if set, `BotProcess` gives orders on standard input, and the process ends when that closes
LOOPBACK_FORKS        a file descriptor; each order to start then forks, and the child's id and exit code go there
"""

import asyncio
import heapq
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

TICK_SECONDS = 0.002


def launch(program: Callable[[], object]) -> None:
    _point_at_loopback(int(os.environ["LOOPBACK_PORT"]))
    clock, ahead = Clock(), float(os.environ.get("LOOPBACK_CLOCK_AHEAD", 0))
    if os.environ.get("LOOPBACK_DRIVEN"):
        reports = os.environ.get("LOOPBACK_FORKS")
        ahead = _fork_at_each_start(int(reports)) if reports else _next_order()[0]
        if reports:
            clock.take_over()
        threading.Thread(target=_follow_orders, args=[clock], daemon=True).start()
    if ahead:
        clock.put_forward(ahead)
    if path := os.environ.get("LOOPBACK_PROFILE"):
        _profiled(program, path)
    else:
        program()


class Clock:
    """The process's clocks, which are left alone until they are first to differ from the real ones."""

    def __init__(self) -> None:
        self._time, self._monotonic = time.time, time.monotonic
        self._ahead = 0.0
        self._spell = 0.0, 0.0, 0.0, 1.0
        """The seconds gained before it, and its beginning, end and speed."""

    def put_forward(self, seconds: float) -> None:
        import discord.utils

        self._ahead += seconds
        time.time = lambda: self._time() + self._ahead + self._gained()
        # `datetime.now` does not go through `time.time`.
        discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)

    def take_over(self) -> None:
        """Before the program starts, so that it can be sped up later."""
        import uvloop

        self.put_forward(0)
        time.monotonic = lambda: self._monotonic() + self._gained()
        uvloop.new_event_loop = _loop_on_pythons_clock

    def speed_up(self, begins: float, ends: float, speed: float) -> None:
        """Timers ring in order and on time meanwhile, whereas the bot would take a jump for an outage."""
        self._spell = self._gained(), begins, ends, speed

    def _gained(self) -> float:
        before, begins, ends, speed = self._spell
        return before + (speed - 1) * max(0, min(self._monotonic(), ends) - begins)


def _loop_on_pythons_clock() -> asyncio.AbstractEventLoop:
    """uvloop, but for its timers, which go by a clock that Python cannot change."""
    import uvloop

    timers: list[asyncio.TimerHandle] = []

    class Loop(uvloop.Loop):
        def time(self):
            return time.monotonic()

        def call_later(self, delay, callback, *arguments, context=None):
            return self.call_at(self.time() + delay, callback, *arguments, context=context)

        def call_at(self, when, callback, *arguments, context=None):
            heapq.heappush(timers, timer := asyncio.TimerHandle(when, callback, arguments, self, context))
            return timer

        def _timer_handle_cancelled(self, timer):
            """It is dropped when it is due."""

        def tick(self):
            super().call_later(TICK_SECONDS, self.tick)
            now = self.time()
            while timers and timers[0].when() <= now:
                if not (timer := heapq.heappop(timers)).cancelled():
                    timer._run()

    (loop := Loop()).tick()
    return loop


def _next_order() -> list[float]:
    """A line of numbers. The first says to start, with the clock so far ahead; any others are for `speed_up`."""
    line = b""
    while not line.endswith(b"\n"):
        line += os.read(0, 1) or os._exit(1)
    return list(map(float, line.split()))


def _fork_at_each_start(reports: int) -> float:
    """Returns in each child, with the seconds that its clock is ahead."""
    while True:
        ahead, *meant_for_the_last = _next_order()
        if meant_for_the_last:
            continue
        if not (pid := os.fork()):
            os.close(reports)
            return ahead
        os.write(reports, b"%d\n" % pid)
        os.write(reports, b"%d\n" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))


def _follow_orders(clock: Clock) -> None:
    while True:
        clock.speed_up(*_next_order())


def _point_at_loopback(port: int) -> None:
    from discord.gateway import DiscordWebSocket
    from discord.http import Route
    from yarl import URL

    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/")


def _profiled(program: Callable[[], object], path: str) -> None:
    from cProfile import Profile
    from pstats import Stats

    profiles = []

    def profile_this_thread(*_: object) -> None:
        profile = Profile(time.thread_time)
        # From Python 3.12 the first profile covers every thread, and a second is refused.
        with suppress(ValueError):
            profile.enable()
            profiles.append(profile)

    threading.setprofile(profile_this_thread)
    profile_this_thread()
    try:
        program()
    finally:
        Stats(*profiles).dump_stats(path)


if __name__ == "__main__":
    from bot.cli import main

    if os.environ.get("LOOPBACK_DRIVEN"):
        import bot.cli.commands
        import bot.cli.run  # noqa: F401 - so that a fork has its imports behind it

    launch(main)

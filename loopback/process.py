"""The bot as a child process: started, measured, stopped and killed."""

import asyncio
import os
import resource
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self
from uuid import uuid4

from loopback.server import Discord

ROOT = Path(__file__).parents[1]
LAUNCHER = Path(__file__).with_name("launcher.py")
PATIENCE_SECONDS = 90


class Fork:
    """One start of a forking launcher, which reports its process id and later its exit code."""

    def __init__(self, pid: int, reports: asyncio.StreamReader) -> None:
        self.pid, self._ending = pid, asyncio.create_task(reports.readline())

    @classmethod
    async def reported(cls, reports: asyncio.StreamReader) -> Self:
        return cls(int(await reports.readline()), reports)

    @property
    def returncode(self) -> int | None:
        return int(self._ending.result()) if self._ending.done() else None


class BotProcess:
    clock_error = 0.0
    """By how many seconds its machine's clock is ahead of Discord's, from its next start."""

    def __init__(
        self,
        discord: Discord,
        folder: Path,
        *,
        script: Path = LAUNCHER,
        code: Path = ROOT,
        forking: bool = False,
        profile: Path | None = None,
        **settings: object,
    ) -> None:
        """`settings` are those of `bot.config`. The database is in `folder`, and Parlour's source in `code`.

        With `forking`, each start is a fork of one process that has done the imports, and nothing more.
        """
        self.database = folder / "parlour.db"
        self.log: list[str] = []
        """The output of every start so far, and of its workers."""
        self.pid = 0
        """Of the latest start."""
        self.mark = uuid4().hex
        """In the environment of every start and worker. Process ids would not do: a long run sees them used again."""
        self._discord, self._folder, self._script, self._forking = discord, folder, script, forking
        settings = {"database": self.database, "startup_backoff": 0} | settings
        self._environment = {
            **{name: value for name, value in os.environ.items() if not _misleads(name)},
            **{f"PARLOUR_{name.upper()}": str(value) for name, value in settings.items()},
            "PYTHONPATH": os.pathsep.join(filter(None, [str(code), os.environ.get("PYTHONPATH")])),
            "LOOPBACK_PROFILE": str(profile.resolve()) if profile else "",
            "LOOPBACK_DRIVEN": self.mark,
        }
        self._process: asyncio.subprocess.Process | Fork | None = None
        self._launcher: asyncio.subprocess.Process | None = None
        self._fork_reports = asyncio.StreamReader()
        self._readers: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()
        if self._launcher:
            self._launcher.stdin.close()
        for pid in self.family():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        await asyncio.gather(*self._readers)

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    async def spawn(self) -> None:
        if not self._forking:
            self._launcher = await self._new_process()
        elif self._launcher is None:
            self._launcher = await self._new_forking_process()
        self._order(self._discord.world.clock_ahead + self.clock_error)
        self._process = await Fork.reported(self._fork_reports) if self._forking else self._launcher
        self.pid = self._process.pid

    async def _new_forking_process(self) -> asyncio.subprocess.Process:
        ours, theirs = os.pipe()
        protocol = asyncio.StreamReaderProtocol(self._fork_reports)
        await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, os.fdopen(ours))
        self._environment["LOOPBACK_FORKS"] = str(theirs)
        try:
            return await self._new_process(theirs)
        finally:
            os.close(theirs)

    async def _new_process(self, *descriptors: int) -> asyncio.subprocess.Process:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", self._script, "run"),
            cwd=self._folder,
            env=self._environment | self._discord.environment,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            start_new_session=True,
            pass_fds=descriptors,
        )
        assert process.stdout
        self._readers.append(asyncio.create_task(self._read(process.stdout)))
        return process

    def _order(self, *numbers: float) -> None:
        assert self._launcher and self._launcher.stdin
        self._launcher.stdin.write(f"{' '.join(map(str, numbers))}\n".encode())

    async def fast_forward(self, seconds: float, speed: float) -> None:
        """Let so many seconds pass for the running bot and for Discord, so many times faster than they would."""
        assert self._forking, "Only a forking launcher takes over the clocks."
        world, limits = self._discord.world, self._discord.limits
        begins, ahead, enforced = time.monotonic() + 0.1, world.clock_ahead, limits.enforced
        self._order(begins, ends := begins + seconds / speed, speed)
        limits.enforced, now = False, 0.0
        while now < ends:
            await asyncio.sleep(0.02)
            world.clock_ahead = ahead + (speed - 1) * max(0, min(now := time.monotonic(), ends) - begins)
            # Heartbeats keep real time, and discord.py drops a connection that seems to have been silent for a minute.
            world.gateway.dispatch("LOOPBACK_TICK", {})
        limits.enforced = enforced

    async def start(self) -> None:
        """Spawn it, and wait until it is on the gateway."""
        logins = self._discord.gateway.logins
        await self.spawn()
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self._discord.gateway.logins == logins:
                if not self.running:
                    await asyncio.wait(self._readers, timeout=1)
                    raise RuntimeError("\n".join(["The bot ended before it logged in:", *self.log[-30:]]))
                await asyncio.sleep(0.005)

    @contextmanager
    def full_disk(self) -> Iterator[None]:
        """This start may write nothing past a file's first byte. Its log is a pipe, which that does not touch."""
        process, usual = self._process, resource.getrlimit(resource.RLIMIT_FSIZE)

        def limit(size: int) -> None:
            if process and process.returncode is None:
                with suppress(ProcessLookupError):
                    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))

        limit(1)
        try:
            yield
        finally:
            limit(usual[0])

    async def stop(self) -> int | None:
        return await self._end(signal.SIGTERM)

    async def kill(self) -> int | None:
        return await self._end(signal.SIGKILL)

    async def _end(self, how: signal.Signals) -> int | None:
        if self._process is None:
            return None
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self._process.pid, how)
        # Not `wait`, which also waits for any worker that still holds the output open.
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self.running:
                await asyncio.sleep(0.005)
        if self._process is self._launcher:
            self._launcher.stdin.close()
        return self._process.returncode

    async def _read(self, output: asyncio.StreamReader) -> None:
        async for line in output:
            self.log.append(line.decode(errors="replace").rstrip())

    def cpu_seconds(self) -> float:
        """Of all its threads, workers aside."""
        return _cpu_seconds(self.pid)

    def workers_cpu_seconds(self) -> float:
        return sum(map(_cpu_seconds, self.workers()))

    def megabytes(self) -> float:
        """Resident, workers aside."""
        return _megabytes(self.pid)

    def workers(self) -> list[int]:
        return [pid for pid in self.family() if pid != self.pid]

    def family(self) -> list[int]:
        """Whatever still runs of all its starts, workers included."""
        launcher = self._launcher.pid if self._forking and self._launcher else None
        return [pid for pid, environment in _environments() if self.mark.encode() in environment and pid != launcher]


def _misleads(variable: str) -> bool:
    return variable.startswith("PARLOUR_") or variable.lower().endswith("_proxy")


def _megabytes(pid: int) -> float:
    resident_pages = Path(f"/proc/{pid}/statm").read_text().split()[1]
    return int(resident_pages) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _cpu_seconds(pid: int) -> float:
    """By the process's CPU clock, numbered as clock_getcpuclockid(3) does it: /proc counts only whole ticks."""
    return time.clock_gettime(~pid << 3 | 2)


def _environments() -> Iterator[tuple[int, bytes]]:
    for name in filter(str.isdecimal, os.listdir("/proc")):
        with suppress(OSError):
            yield int(name), Path(f"/proc/{name}/environ").read_bytes()

"""Every request to Discord has a time limit, and failures that go on count as an outage."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.messaging import compat
from bot.messaging.errors import RateLimited, RequestError, TransientError, request_errors
from bot.tables.model.clocks import Clock
from bot.tables.model.outages import Outages
from bot.tasks import Tasks

log = logging.getLogger(__name__)

TIME_LIMIT_SECONDS = 15
"""A request is given up after so many seconds, which include discord.py's own retries."""
PROBE_LIMIT_SECONDS = 5
PROBE_EVERY_SECONDS, LONGEST_PROBE_PAUSE = 3, 60
"""The pause doubles only while the probe is rate-limited, since each such refusal can prolong a ban of the host."""
LONGEST_RATE_LIMIT_WAIT = 30.0
"""discord.py waits out a rate limit of up to so many seconds, and reports a longer one."""


class Requests:
    """Watches the requests to Discord, and begins an outage when they all fail.

    After a failure with no success since, a harmless probe tells whether Discord as a whole is out of reach. One broken
    channel must not stop every clock.
    """

    def __init__(self, client: discord.Client, outages: Outages, clock: Clock) -> None:
        self._client, self._outages, self._clock = client, outages, clock
        self._failing_since: float | None = None
        self._probe: asyncio.Task[None] | None = None
        self._tasks = Tasks()
        self._closed = False
        self._is_banned = False
        """Whether even the probe is answered with 429."""

    @asynccontextmanager
    async def sending(self, *, answering: bool = False) -> AsyncIterator[None]:
        """Wrap a call to Discord, and raise its failure as a `RequestError`.

        During a ban, only answers to clicks are tried.
        """
        if self._is_banned and not answering:
            raise RateLimited("every request is rate-limited, so this one was not sent")
        began = self._clock()
        try:
            async with self._within(TIME_LIMIT_SECONDS):
                yield
        except TransientError:
            self._note_failure(began)
            raise
        if not self._is_banned:
            self._note_success()

    @asynccontextmanager
    async def _within(self, seconds: float) -> AsyncIterator[None]:
        try:
            with request_errors():
                async with asyncio.timeout(seconds) as limit:
                    yield
        finally:
            if limit.expired() and not self._closed:
                self._tasks.spawn(
                    compat.end_global_pause(self._client, LONGEST_RATE_LIMIT_WAIT), "Ending a global pause"
                )

    async def close(self) -> None:
        self._closed = True
        await self._tasks.cancel()

    def _note_success(self) -> None:
        if self._failing_since is not None:
            self._failing_since = None
            self._outages.end("requests", self._clock())

    def _note_failure(self, began: float) -> None:
        self._failing_since = min(began, self._failing_since or began)
        if not self._closed and (self._probe is None or self._probe.done()):
            self._probe = self._tasks.spawn(self._probe_until_reached(), "Probing Discord")

    async def _probe_until_reached(self) -> None:
        pause, reported = PROBE_EVERY_SECONDS, False
        while self._failing_since is not None:
            await asyncio.sleep(pause)
            fault = await self._probe_once() if self._failing_since is not None else None
            self._is_banned = isinstance(fault, RateLimited)
            pause = min(2 * pause, LONGEST_PROBE_PAUSE) if self._is_banned else PROBE_EVERY_SECONDS
            if fault is None:
                self._note_success()
            elif self._failing_since is not None:
                self._outages.begin("requests", self._failing_since)
                if not reported:
                    log.warning("Discord answers no requests, so the clocks stand still: %s", fault)
                reported = True
        self._is_banned = False

    async def _probe_once(self) -> TransientError | None:
        """Returns the fault if Discord is out of reach.

        Any other refusal shows that Discord is up, and is not repeated.
        """
        try:
            async with self._within(PROBE_LIMIT_SECONDS):
                await self._client.application_info()
        except RequestError as error:
            return error if isinstance(error, TransientError) else None
        return None

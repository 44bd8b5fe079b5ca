"""`parlour run`: the bot, from the checks before it logs in to a clean stop."""

import asyncio
import gc
import logging
import signal
import sys
import time
from collections.abc import Coroutine
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version
from typing import Any

from typing_extensions import override

from bot.app import Parlour
from bot.cli.backoff import Logins
from bot.cli.faults import OperatorFault, say
from bot.cli.lock import sole_use_of
from bot.cli.login import LOGIN_SECONDS, connection_faults, token_of
from bot.cli.logs import start_logging
from bot.cli.watching import watched
from bot.config import Settings
from bot.games.pictures import usual_tiles
from bot.i18n import ENGLISH
from bot.messaging.permissions import invite_link
from bot.store.database import SaveFailed
from bot.store.inspection import check_writable, format_of
from bot.store.schema import migrate
from bot.tables.core import World

log = logging.getLogger(__name__)

BETWEEN_TILES_SECONDS = 0.015
CANCEL_AGAIN_SECONDS = 0.1


class _CountingParlour(Parlour):
    """Counts each shard's login as it is made, those after a lost session included."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings, World(clock=time.time))
        self.logins = Logins(settings.database)

    @override
    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        self.logins.record(time.time(), self.shard_count or 1)


def run_bot(settings: Settings) -> None:
    format_of(settings.database)
    check_writable(settings.database)
    token = token_of(settings)
    with sole_use_of(settings.database):
        start_logging(settings)
        migrate(settings.database)
        # Without this, the garbage collector would now and then walk every imported module.
        gc.freeze()
        try:
            with asyncio.Runner(loop_factory=_new_event_loop) as runner:
                runner.run(_serve(settings, token))
        except SaveFailed:
            raise OperatorFault(
                f"Cannot write to {settings.database}. Check that the disk has room, and that no program holds it open."
            ) from None
    log.info("Stopped. Every game goes on at the next start.")


def _new_event_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _serve(settings: Settings, token: str) -> None:
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(_CountingParlour(settings))
        stack.callback(asyncio.create_task(_draw_usual_tiles()).cancel)
        if settings.metrics_port:
            await stack.enter_async_context(watched(bot, settings.metrics_host, settings.metrics_port))
        await _until_told_to_stop(_play(bot, settings, token))


async def _draw_usual_tiles() -> None:
    """Fill the cache of tiles a little at a time, so that the first players do not wait for it."""
    for _ in usual_tiles():
        await asyncio.sleep(BETWEEN_TILES_SECONDS)


async def _until_told_to_stop(work: Coroutine[Any, Any, None]) -> None:
    """A signal cancels this work alone, so a second one cannot cut short the closing that follows."""
    task, over = asyncio.create_task(work), asyncio.Event()
    task.add_done_callback(lambda _: over.set())
    # Windows has no such handlers; there, Ctrl-C cancels the whole of `_serve`.
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, over.set)
    try:
        await over.wait()
    finally:
        # Before Python 3.12, the `wait_for` with which discord.py connects can swallow a cancellation.
        while task.cancel():
            await asyncio.wait([task], timeout=CANCEL_AGAIN_SECONDS)
    with suppress(asyncio.CancelledError):
        await task


async def _play(bot: _CountingParlour, settings: Settings, token: str) -> None:
    async def on_ready() -> None:
        log.info("Ready. Servers: %d", len(bot.guilds))
        ENGLISH.number(0)  # Babel reads its data when first used, which would hold up somebody's click.

    bot.add_listener(on_ready)
    if settings.startup_backoff:
        await _back_off(bot.logins.delay(time.time()))
    with connection_faults():
        await asyncio.wait_for(bot.login(token), LOGIN_SECONDS)
        log.info("Parlour %s has logged in as %s, on %s", version("parlour"), bot.user, settings.database)
        say(f"Add the bot to a server: {invite_link(bot)}")
        await bot.connect()


async def _back_off(seconds: float) -> None:
    if seconds:
        log.warning(
            "The bot has logged in many times lately, and Discord resets a token that does so too often: waiting %d s. "
            "PARLOUR_STARTUP_BACKOFF=false skips this.",
            seconds,
        )
        await asyncio.sleep(seconds)

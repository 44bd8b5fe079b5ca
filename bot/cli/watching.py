"""The optional port that serves a health check and Prometheus metrics."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import product

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot import metrics
from bot.app import Parlour
from bot.cli.faults import OperatorFault
from bot.store.inspection import open_tables


class Watch:
    def __init__(self, bot: Parlour) -> None:
        self._bot = bot

    @property
    def _connected(self) -> bool:
        shards = self._bot.shards.values()
        return self._bot.is_ready() and bool(shards) and not any(shard.is_closed() for shard in shards)

    async def health(self, _: web.Request) -> web.Response:
        return web.Response(text="ok\n") if self._connected else web.Response(status=503, text="not connected\n")

    async def metrics(self, _: web.Request) -> web.Response:
        if self._bot.is_ready():
            counts = await open_tables(self._bot.core.database.read)
            for kind in product(self._bot.core.plugins, ("lobby", "live")):
                metrics.TABLES.labels(*kind).set(counts.get(kind, 0))
        metrics.PAINT_QUEUE.set(self._bot.sync.backlog)
        metrics.SERVERS.set(len(self._bot.guilds))
        metrics.CONNECTED.set(self._connected)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})


@asynccontextmanager
async def watched(bot: Parlour, host: str, port: int) -> AsyncIterator[None]:
    watch, app = Watch(bot), web.Application()
    app.add_routes([web.get(path, watch.health) for path in ("/health", "/healthz")])
    app.add_routes([web.get("/metrics", watch.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, host, port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except (OSError, ValueError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "this machine has no such address"
        raise OperatorFault(
            f"Cannot serve metrics on {host}, port {port}: {cause}. Change `metrics_port` or `metrics_host`."
        ) from None

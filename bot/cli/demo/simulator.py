"""simcord, changed from a test bench into something to play on. Every use of its internals is here.

As it comes, it owns the bot's timers, holds each tap until the bot has nothing left to do, shows nothing unprompted,
and refuses a tap if anything on the page has changed meanwhile.
"""

import asyncio
import io
import math
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import Any
from zlib import crc32

import discord
from aiohttp import web
from PIL import Image
from simcord import ChannelHandle, Env, MemberActor, SetupError
from simcord._runtime import _restore_loop
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.cli.faults import OperatorFault

LOOK_EVERY_SECONDS = 0.05
LONGEST_ANSWER_SECONDS = 30
PICTURES_KEPT = 200
PNG = "image/png"


class Simulator(Env):
    """Once the bot has started, its tasks and timers run as they do against Discord."""

    def __init__(self, bot: discord.Client, now: float) -> None:
        super().__init__(bot)
        self.backend.bot_user.name = "Parlour"
        self.backend.advance_clock(max(0, now - self.now().timestamp()))
        self._tasks_before_tap: set[asyncio.Task[Any]] = set()

    async def start(self) -> None:
        await super().start()
        _restore_loop(self)

    def _schedule_timer(self, *_: object, **__: object) -> None:
        """A timer that was set during the start never fires: it would move the clock."""

    def _notify_dispatch_observers(self, interaction: Any) -> None:
        super()._notify_dispatch_observers(interaction)
        self._tasks_before_tap = asyncio.all_tasks()

    async def _settle_internal(self, *, dispatch: str | None = None, **limits: Any) -> None:
        """A tap waits for its own answer, and not for the computer players' thinking."""
        if self._runtime is not None:
            await super()._settle_internal(dispatch=dispatch, **limits)
        elif dispatch == "INTERACTION_CREATE" and (answering := asyncio.all_tasks() - self._tasks_before_tap):
            await asyncio.wait(answering, timeout=LONGEST_ANSWER_SECONDS)


class LivePage(Preview):
    """A channel that shows what the bot does as it happens, and takes a tap on any control that is still there."""

    _PAGE_LEASE_SECONDS = math.inf

    def __init__(self, simulator: Simulator, channel: ChannelHandle, visitor: MemberActor, port: int | None) -> None:
        self._port = port or 0
        super().__init__(
            simulator,
            channel,
            (visitor,),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-GB",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=self._port,
        )
        self._server = _StyledServer(self, self._port)
        self._pictures: dict[str, bytes] = {}

    @asynccontextmanager
    async def served(self) -> AsyncIterator["LivePage"]:
        """Raises `OperatorFault` if the port cannot be had."""
        try:
            await self.__aenter__()
        except SetupError as error:
            if isinstance(error.__cause__, OSError):
                advice = "It may be in use: choose another with --port."
                raise OperatorFault(f"The demo cannot listen on port {self._port}. {advice}") from None
            raise
        following = asyncio.create_task(self._follow_bot())
        try:
            yield self
        finally:
            following.cancel()
            await self.close()

    async def _follow_bot(self) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            if self.env.http_requests and self._active_action is None:
                self.env.http_requests.clear()
                self.env.backend.transcript.clear()
                self._publish_message_pages()

    def _publish(self, page: _Page, **why: Any) -> None:
        if page is self._python:
            return  # It is there for Python callers, and nobody looks at it.
        self._name_controls()
        super()._publish(page, **why)
        self._note_pictures(page)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        self._name_controls()
        if isinstance(body, Mapping):
            body = {**body, "published_revision": self._get_page(context_id).revision}
        return await super()._action(context_id, body)

    def _name_controls(self) -> None:
        """The page knows a control by its number, which is its position: after an edit, that may be another control.
        Numbered by its `custom_id` instead, it means what the visitor saw, however old their page is."""
        for message in self.env.backend.messages.get(self.channel.id, {}).values():
            for component in walk_components(message.components):
                if "custom_id" in component:
                    component["id"] = crc32(component["custom_id"].encode()) >> 1

    def _note_pictures(self, page: _Page) -> None:
        """simcord would start a process to measure and encode each picture afresh, which takes longer than a turn."""
        for asset in page.assets.values():
            if asset.contentType == PNG and asset.digest and not asset.validated:
                picture = self._pictures[asset.id] = self._blobs[asset.digest].data
                asset.width, asset.height = Image.open(io.BytesIO(picture)).size
                asset.validated, asset.mediaKind = True, "image"
        for asset_id in list(self._pictures)[:-PICTURES_KEPT]:
            del self._pictures[asset_id]

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **how: Any) -> tuple[str, bytes, str]:
        if asset_id in self._pictures:
            return PNG, self._pictures[asset_id], "table.png"
        return await super()._prepare_asset(context_id, asset_id, **how)

    def _authorize_attachment_source(self, page: _Page, source: tuple[Any, ...], digest: str | None) -> None:
        """A picture stays until the page shows the next, though the bot has already replaced it."""


class _StyledServer(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/preview.css":
            response.text = f"{response.text}\n{files(__package__).joinpath('page.css').read_text()}"
        return response

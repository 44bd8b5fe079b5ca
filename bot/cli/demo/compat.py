"""simcord, changed from a test bench into something to play on. Every use of its private parts is here or in page.js.

As it comes, it owns the bot's timers and clock, holds each tap until the bot has nothing left to do, shows one channel
and nothing unprompted, and refuses a tap if anything on the page has changed meanwhile.
"""

import asyncio
import io
import math
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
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
from typing_extensions import override

from bot.cli.faults import OperatorFault

LOOK_EVERY_SECONDS = 0.05
LONGEST_ANSWER_SECONDS = 30
PICTURES_KEPT = 200
PNG = "image/png"
ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}
"""Each of these files of Parlour's is served at the end of one of simcord's."""


class Simulator(Env):
    """Once the bot has started, its tasks and timers run as they do against Discord."""

    def __init__(self, bot: discord.Client, clock: Callable[[], float], locale: discord.Locale) -> None:
        super().__init__(bot)
        self.locale = locale
        self.backend.bot_user.name = "Parlour"
        self.backend.clock.now = lambda: datetime.fromtimestamp(clock(), UTC)  # type: ignore[method-assign]
        self.backend.subscribers.insert(0, self._set_locale)
        self._tasks_before_tap: set[asyncio.Task[Any]] = set()

    @override
    async def start(self) -> None:
        await super().start()
        _restore_loop(self)

    def _set_locale(self, event: str, payload: Any) -> None:
        if event == "INTERACTION_CREATE":
            payload.update({key: self.locale.value for key in ("locale", "guild_locale") if key in payload})

    @override
    def _schedule_timer(self, *_: object, **__: object) -> None:
        """A timer that was set during the start never fires: it would move the clock."""

    @override
    def _notify_dispatch_observers(self, interaction: Any) -> None:
        super()._notify_dispatch_observers(interaction)
        self._tasks_before_tap = asyncio.all_tasks()

    @override
    async def _settle_internal(self, *, dispatch: str | None = None, **limits: Any) -> None:
        """A tap waits for its own answer, and not for the computer players' thinking."""
        if self._runtime is not None:
            await super()._settle_internal(dispatch=dispatch, **limits)
        elif dispatch == "INTERACTION_CREATE" and (answering := asyncio.all_tasks() - self._tasks_before_tap):
            await asyncio.wait(answering, timeout=LONGEST_ANSWER_SECONDS)


class LivePage(Preview):
    """Shows any person any channel as it changes, and takes a tap on any control that is still there."""

    _PAGE_LEASE_SECONDS = math.inf

    def __init__(self, simulator: Simulator, channel: ChannelHandle, people: Sequence[MemberActor], port: int) -> None:
        super().__init__(
            simulator,
            channel,
            tuple(people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=simulator.locale.value,
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server, self._port = _ExtendedServer(self, port), port
        self._last_visit = (people[0].id, channel.id)
        self._one_action = asyncio.Lock()
        self._choices: Counter[int] = Counter()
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

    def _channels(self, person_id: object) -> dict[str, ChannelHandle]:
        """Returns, by id, the server's channels, its threads from the newest, and the person's DM with the bot."""
        person = self._viewer(person_id)
        shared = [channel for channel in self.env.backend.channels.values() if channel.guild_id == person.guild.id]
        shared.sort(key=lambda channel: (channel.is_thread, -channel.id if channel.is_thread else channel.id))
        handles = [*(ChannelHandle(self.env, person.guild, channel) for channel in shared), person.user.dm_channel]
        return {str(handle.id): handle for handle in handles}

    def _visit(self, page: _Page, person_id: int, channel_id: int) -> None:
        person, channel = self._viewer(person_id), self._channels(person_id).get(str(channel_id))
        page.viewer = person.user if channel and channel.guild is None else person
        page.channel_id, page.window_end_id = channel_id, None
        self._last_visit = (person_id, channel_id)
        self._publish(page, reason="navigation")

    @override
    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """A page that is loaded again shows what it showed before."""
        page = super()._open_page(viewer_id, target_id)
        self._visit(page, *self._last_visit)
        return page

    @override
    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """The page gets no target, or it would scroll back to it and stop showing newer messages."""

    @override
    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        """simcord's kinds of action are fixed, so two carry more: a channel to show, and an Apps command to run."""
        plan = super()._prepare_action(page, kind, body)
        if kind == "select":
            self._choices[int(body["target_id"])] += 1
        if kind == "refresh" and "app" in body:
            return self._plan_app(page, body["app"], self._viewer(body.get("member_id")))
        return self._plan_visit(page, plan, body) if kind == "viewer" else plan

    def _plan_app(self, page: _Page, name: str, member: MemberActor) -> Any:
        if name not in self._apps(page):
            raise SetupError("no such command")
        return lambda *step: self._run_interaction_action(
            page, step[0], step[1], page.viewer.context_menu(self.channel, name, member)
        )

    def _plan_visit(self, page: _Page, change_viewer: Any, body: Mapping[str, Any]) -> Any:
        if (channel := self._channels(body["viewer_id"]).get(str(body.get("channel_id")))) is None:
            raise SetupError("no such channel")

        async def visit(*step: object) -> Any:
            receipt = await change_viewer(*step)
            self._visit(page, page.viewer.id, channel.id)
            return receipt

        return visit

    def _apps(self, page: _Page) -> list[str]:
        """Returns the commands on a member's Apps menu."""
        if not isinstance(page.viewer, MemberActor):
            return []
        kind = discord.AppCommandType.user.value
        commands = self.env.backend.visible_commands(user_id=page.viewer.id, channel_id=page.channel_id, type=kind)
        return [command["name"] for command in commands]

    @override
    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._one_action:
            page = self._get_page(context_id)
            self.channel = self._channels(page.viewer.id).get(str(page.channel_id), self.channel)
            self._number_controls(page)
            if isinstance(body, Mapping):
                body = {**body, "published_revision": page.revision}
            return await super()._action(context_id, body)

    @override
    def _publish(self, page: _Page, **why: Any) -> None:
        if page is self._python:
            return  # It is there for Python callers, and nobody looks at it.
        self._number_controls(page)
        self._advance_presentation_time()
        super()._publish(page, **why)
        self._note_pictures(page)
        page.snapshot["demo"] = {
            "apps": self._apps(page),
            "people": [{"id": str(person.id), "name": person.name} for person in self.viewers],
            "channels": [
                {"id": key, "name": channel.name, "thread": channel.is_thread, "dm": channel.guild is None}
                for key, channel in self._channels(page.viewer.id).items()
            ],
        }

    def _number_controls(self, page: _Page) -> None:
        """The page knows a control by its number, which is its position: after an edit, that may be another control.
        Numbered by its `custom_id` instead, it means what the visitor saw, however old their page is.

        The page also remembers a list's value by that number. A new number makes it show the value that the bot sent.
        """
        for message in self.env.backend.messages.get(page.channel_id, {}).values():
            for control in walk_components(message.components):
                if name := control.get("custom_id"):
                    if control["type"] != discord.ComponentType.button.value:
                        chosen = [option["value"] for option in control.get("options", ()) if option.get("default")]
                        name += f" {chosen} {control.get('default_values')} {self._choices[message.id]}"
                    control["id"] = crc32(name.encode()) >> 1

    def _note_pictures(self, page: _Page) -> None:
        """Note each picture's size, or simcord would start a process to measure it, which takes longer than a turn."""
        for asset in page.assets.values():
            if asset.contentType == PNG and asset.digest and not asset.validated:
                picture = self._pictures[asset.id] = self._blobs[asset.digest].data
                asset.width, asset.height = Image.open(io.BytesIO(picture)).size
                asset.validated, asset.mediaKind = True, "image"
        for asset_id in list(self._pictures)[:-PICTURES_KEPT]:
            del self._pictures[asset_id]

    @override
    async def _prepare_asset(self, context_id: str | None, asset_id: str, **how: Any) -> tuple[str, bytes, str]:
        if asset_id in self._pictures:
            return PNG, self._pictures[asset_id], "table.png"
        return await super()._prepare_asset(context_id, asset_id, **how)

    @override
    def _authorize_attachment_source(self, page: _Page, source: tuple[Any, ...], digest: str | None) -> None:
        """A picture stays until the page shows the next, though the bot has already replaced it."""


class _ExtendedServer(PreviewServer):
    @override
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if name := ADDITIONS.get(request.path):
            response.text = f"{response.text}\n{files(__package__).joinpath(name).read_text('utf-8')}"
        return response

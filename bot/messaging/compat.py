"""Every use of a private or undocumented part of discord.py. A test fails if an upgrade moves one."""

import asyncio
from contextlib import suppress
from copy import copy
from itertools import count
from types import SimpleNamespace
from typing import Any, NamedTuple, cast

import aiohttp
import discord
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context
from typing_extensions import override

from bot.messaging.multipart import OnePieceForm

Json = dict[str, Any]
BUCKETS_A_SWEEP, BUCKET_SECONDS = 100, 30


class Layout(discord.ui.LayoutView):
    """Carries ready-made components. It is stopped at once, so discord.py never stores or times it: clicks
    come through `on_interaction` instead, which also sees those on controls that have since been replaced."""

    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._ready_made = components
        self.stop()

    @override
    def to_components(self) -> list[Json]:
        return self._ready_made

    @override
    def has_components_v2(self) -> bool:
        return True


class Upload(discord.File):
    @override
    def close(self) -> None:
        """discord.py leaves the buffer referring to itself, and sent pictures would pile up until a collection."""
        super().close()
        vars(self.fp).pop("close", None)


class _Original:
    """Not a string, which discord.py would percent-encode in the path."""

    @override
    def __str__(self) -> str:
        return "@original"


ORIGINAL = cast(int, _Original())
"""Stands for the id of an interaction's first answer, or of the message that was clicked."""


class Edit(NamedTuple):
    """Sent as discord.py would send it. Its own methods also parse the whole edited message that comes back, and
    together with their arguments that costs as much as the request."""

    fields: Json
    files: list[discord.File]

    async def in_channel(self, client: discord.Client, channel_id: int, message_id: int) -> None:
        await client.http.edit_message(channel_id, message_id, params=self._request(self._message()))

    async def by_webhook(self, hook: discord.Webhook, message_id: int) -> int:
        """Returns the message's id, for when `ORIGINAL` stands for it."""
        body = self._request(self._message())._asdict()
        edited = await async_context.get().edit_webhook_message(
            hook.id, hook.token or "", message_id, session=hook.session, with_components=True, **body
        )
        return int(edited["id"])

    async def as_answer(self, interaction: discord.Interaction) -> None:
        """Of the message that was clicked."""
        kind, path = (
            discord.InteractionResponseType.message_update,
            "/interactions/{webhook_id}/{webhook_token}/callback",
        )
        route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
        body = self._request({"type": kind.value, "data": self._message()})._asdict()
        await async_context.get().request(route, interaction._session, **body)
        interaction.response._response_type = kind

    def _message(self) -> Json:
        attachments = [file.to_dict(index) for index, file in enumerate(self.files)]
        return {"allowed_mentions": {"parse": []}} | self.fields | {"attachments": attachments}

    def _request(self, body: Json) -> MultipartParameters:
        if not self.files:
            return MultipartParameters(body, None, None)
        kind = "application/octet-stream"
        files = (
            {"name": f"files[{index}]", "value": file.fp, "filename": file.filename, "content_type": kind}
            for index, file in enumerate(self.files)
        )
        return MultipartParameters(
            None, [{"name": "payload_json", "value": discord.utils._to_json(body)}, *files], self.files
        )


class _OneRequest:
    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._unused = [session]

    def request(self, *arguments: Any, **options: Any) -> object:
        if not self._unused:
            raise aiohttp.ClientError
        return self._unused.pop().request(*arguments, **options)


def without_retries(webhook: discord.Webhook) -> discord.Webhook:
    """For one request. discord.py would repeat a post that was answered with a 5xx, though it may have gone out."""
    once = copy(webhook)
    once.session = cast(aiohttp.ClientSession, _OneRequest(webhook.session))
    return once


def let_go_of(interaction: discord.Interaction) -> None:
    """It and its response refer to each other, so each click would leave twenty objects for the collector."""
    if interaction.response.is_done():
        interaction.response._parent = cast(discord.Interaction, None)


async def end_global_pause(client: discord.Client, longest: float) -> None:
    """A request that is cancelled while it waits out a global 429 would leave all others waiting for ever.

    discord.py does not say how long the pause was to last, so it is ended after the longest that it could be.
    """
    if resumed := client.http._global_over:  # It is made at the login.
        with suppress(TimeoutError):
            await asyncio.wait_for(resumed.wait(), longest)
        resumed.set()


def send_forms_in_one_piece() -> None:
    """discord.py builds its forms deep inside a request, so its two modules that do get another `aiohttp`."""
    for module in (discord.http, discord.webhook.async_):
        vars(module)["aiohttp"] = SimpleNamespace(**vars(aiohttp) | {"FormData": OnePieceForm})


def skip_unread_events(client: discord.Client) -> None:
    """Each edit of a board comes back from the gateway, and each click with the whole message that was clicked.
    Nothing reads the first, nor the layout and files of the second."""
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def parse(data: Json) -> None:
        bare = {"message": data["message"] | {"components": [], "attachments": []}} if "message" in data else {}
        parse_interaction(data | bare)

    parsers["MESSAGE_UPDATE"], parsers["INTERACTION_CREATE"] = lambda data: None, parse


def sweep_rate_limits_rarely(client: discord.Client) -> None:
    """discord.py looks through all its buckets whenever it makes one, and keeps each for five minutes, so that a
    crowd has thousands."""
    buckets, calls = client.http._buckets, count(1)

    def sweep() -> None:
        if next(calls) % BUCKETS_A_SWEEP == 0:
            now = asyncio.get_running_loop().time()
            for key, bucket in list(buckets.items()):
                unused = now > max(bucket._last_request + BUCKET_SECONDS, bucket.expires or 0)
                if unused and not (bucket.outgoing or bucket._pending_requests):
                    del buckets[key]

    vars(client.http)["_try_clear_expired_ratelimits"] = sweep


def report_removals_on_reconnect(client: discord.Client) -> None:
    """A sharded client keeps a server that removed it while a shard was down, though READY leaves it out."""
    parsers = client._connection.parsers
    parse_ready = parsers["READY"]

    def parse(data: Json) -> None:
        listed = {int(guild["id"]) for guild in data["guilds"]}
        for guild in list(client.guilds):
            if guild.shard_id == data["shard"][0] and guild.id not in listed:
                parsers["GUILD_DELETE"]({"id": guild.id})
        parse_ready(data)

    parsers["READY"] = parse


async def finish_events(client: discord.Client, grace_seconds: float) -> None:
    """Take no more of the gateway's events, and let the handlers of earlier ones finish or cancel them.

    `Client.close` would close the HTTP session too, which they still need, and discord.py keeps no list of them.
    """
    parsers = client._connection.parsers
    parsers.update(dict.fromkeys(parsers, lambda data: None))
    others = asyncio.all_tasks() - {asyncio.current_task()}
    if handlers := [task for task in others if task.get_name().startswith(("discord.py: on_", "CommandTree-invoker"))]:
        _, late = await asyncio.wait(handlers, timeout=grace_seconds)
        for task in late:
            task.cancel()
        await asyncio.wait(handlers)

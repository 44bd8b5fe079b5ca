"""A request from the bot, read from the wire."""

import json
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from zlib import crc32

from aiohttp import web

from loopback.model import Json, Upload

_FILENAME = re.compile(rb'filename="([^"]*)"')


@dataclass(slots=True)
class Request:
    """What is remembered of every request."""

    route: str
    """`PATCH /channels/{channel_id}/messages/{message_id}`."""
    channel_id: int | None
    login: int
    """How many logins came before it."""
    updates: int = 0
    """How many changes to the channels of its server were announced before it. Each is a reason to try again."""
    at: float = field(default_factory=time.monotonic)
    clock_ahead: float = 0
    """By how many seconds the run had put Discord's and the bot's clocks forward."""
    status: int = 200
    code: int = 0
    reason: str = ""
    global_429: bool = False
    injected: bool = False
    hanging: bool = False
    """Left without an answer, and the bot is still waiting for one."""

    @property
    def exempt(self) -> bool:
        """From the rate limits, as all that is done with an interaction's token is."""
        return "_token}" in self.route


@dataclass(frozen=True, slots=True)
class Call:
    route: str
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: Json
    uploads: tuple[Upload, ...]


Routes = dict[str, Callable[[Call], object]]
"""Each returns its JSON, or None for 204, or raises `Refused`."""


def pixel_checksum(png: bytes) -> int:
    """Of its header, its palette and the checksum that ends its rows. Equal pixels may be packed differently."""
    return crc32(png[-20:-16], crc32(png[: png.find(b"IDAT") - 4]))


async def read_call(route: str, request: web.Request) -> Call:
    raw, uploads = await request.read(), []
    # Not `request.content_type`, whose parser takes longer than all else that a request needs.
    if boundary := request.headers.get("Content-Type", "").partition("boundary=")[2].strip('"'):
        for part in raw.split(f"--{boundary}".encode())[1:-1]:
            head, _, data = part[:-2].partition(b"\r\n\r\n")
            if named := _FILENAME.search(head):
                uploads.append(Upload(named[1].decode(), len(data), pixel_checksum(data)))
            else:
                raw = data
    return Call(route, request.match_info, request.query, json.loads(raw or "{}"), tuple(uploads))

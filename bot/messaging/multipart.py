"""A request's files and JSON as one body, written at once.

aiohttp builds several objects for each part, and writes a message with one picture to the socket in nine pieces.
"""

from random import getrandbits
from typing import Any, BinaryIO

import aiohttp
from typing_extensions import override


class OnePieceForm(aiohttp.FormData):
    """The same bytes as `FormData(quote_fields=False)` sends, for what discord.py puts in one. Names are never a
    user's text, so they need no escapes."""

    def __init__(self, *, quote_fields: bool = False) -> None:
        self._parts: list[tuple[str, bytes]] = []

    @override
    def add_field(
        self,
        name: str,
        value: str | BinaryIO,
        *,
        content_type: str | None = "text/plain; charset=utf-8",
        filename: str | None = None,
        **_: Any,
    ) -> None:
        names = f'name="{name}"; filename="{filename}"' if filename else f'name="{name}"'
        headers = f"Content-Type: {content_type}\r\nContent-Disposition: form-data; {names}\r\n\r\n"
        self._parts.append((headers, value.encode() if isinstance(value, str) else value.read()))

    @override
    def __call__(self) -> aiohttp.Payload:
        boundary, body = f"{getrandbits(128):032x}", list[bytes]()
        for headers, value in self._parts:
            body += f"--{boundary}\r\n{headers}".encode(), value, b"\r\n"
        body.append(f"--{boundary}--\r\n".encode())
        return aiohttp.BytesPayload(b"".join(body), content_type=f"multipart/form-data; boundary={boundary}")

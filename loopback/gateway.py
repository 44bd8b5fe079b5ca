"""The gateway: one session at a time, which keeps its latest events for a resume."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from loopback.model import BOT, BOT_ID, Guild, Json

TOKEN = "OTAwMDAwMDAwMDAwMDAwMDAx.loopback.opens-nothing-on-the-real-Discord"
GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES = 1 << 0, 1 << 9, 1 << 12
DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED = 4000, 4004
EVENTS_KEPT = 2000

Outbox = asyncio.Queue[str | int]
"""Frames to send, or a code to close with."""


class Gateway:
    def __init__(self, guilds: Callable[[], list[Guild]]) -> None:
        self.logins = self.resumes = 0
        self._guilds = guilds
        self._intents = self._sequence = 0
        self._session: str | None = None
        self._events: deque[tuple[int, str]] = deque(maxlen=EVENTS_KEPT)
        self._outbox: Outbox | None = None
        self._reachable = asyncio.Event()
        self._reachable.set()

    @property
    def connected(self) -> bool:
        return self._outbox is not None

    def dispatch(self, event: str, data: Json, intent: int = 0) -> None:
        if self._session is None or intent & ~self._intents:
            return
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._events.append((self._sequence, frame))
        if self._outbox:
            self._outbox.put_nowait(frame)

    def drop(self, seconds: float = 0, *, resumable: bool = True) -> None:
        """Close the connection, and keep the next one waiting for so long."""
        if self._outbox:
            self._outbox.put_nowait(UNKNOWN_ERROR)
        self._outbox = None
        self._session = self._session if resumable else None
        self._reachable.clear()
        asyncio.get_running_loop().call_later(seconds, self._reachable.set)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket, outbox = web.WebSocketResponse(compress=False, timeout=1), Outbox()
        await socket.prepare(request)
        await self._reachable.wait()
        outbox.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        sending = asyncio.create_task(_send(socket, outbox))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._hear(frame.json(), outbox, f"ws://{request.host}/")
        finally:
            if self._outbox is outbox:
                self._outbox = None
            outbox.put_nowait(UNKNOWN_ERROR)
            await sending
        return socket

    def _hear(self, frame: Json, outbox: Outbox, address: str) -> None:
        opcode, data = frame["op"], frame.get("d") or {}
        if opcode == HEARTBEAT:
            outbox.put_nowait(json.dumps({"op": HEARTBEAT_ACK}))
        elif opcode in (IDENTIFY, RESUME) and data["token"] != TOKEN:
            outbox.put_nowait(AUTHENTICATION_FAILED)
        elif opcode == IDENTIFY:
            self._identify(data, outbox, address)
        elif opcode == RESUME:
            self._resume(data, outbox)

    def _identify(self, data: Json, outbox: Outbox, address: str) -> None:
        self.logins += 1
        self._session, self._intents, self._outbox = f"session{self.logins}", data["intents"], outbox
        self._sequence = 0
        self._events.clear()
        ready = {
            "v": 10,
            "user": BOT.json(),
            "application": {"id": str(BOT_ID), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in self._guilds()],
            "session_id": self._session,
            "resume_gateway_url": address,
            "shard": data.get("shard", [0, 1]),
        }
        self.dispatch("READY", ready)
        for guild in self._guilds():
            self.dispatch("GUILD_CREATE", guild.json(), GUILDS)

    def _resume(self, data: Json, outbox: Outbox) -> None:
        if data["session_id"] != self._session or self._sequence - data["seq"] > len(self._events):
            outbox.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
            return
        self.resumes += 1
        self._outbox = outbox
        for sequence, frame in self._events:
            if sequence > data["seq"]:
                outbox.put_nowait(frame)
        self.dispatch("RESUMED", {})


async def _send(socket: web.WebSocketResponse, outbox: Outbox) -> None:
    with suppress(ConnectionError):
        while isinstance(frame := await outbox.get(), str):
            await socket.send_str(frame)
        await socket.close(code=frame)

"""Which channels have turned the bot away, so that each of their messages need not find that out for itself."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import copy
from typing import Literal
from weakref import WeakValueDictionary

import discord
from cachetools import TLRUCache

from bot.messaging import errors
from bot.tables.clocks import Clock

REFUSALS_KEPT, PAUSE_SECONDS = 1000, 60
LASTING = (errors.NO_ACCESS, errors.NO_PERMISSION, errors.THREAD_LOCKED)
REQUESTS_AT_ONCE = 3
"""To one channel, and so the most that are refused before the first refusal is known."""

Action = Literal["post", "edit", "delete"]


class Channels:
    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._refusals = TLRUCache[tuple[int, Action | None], errors.RequestError](REFUSALS_KEPT, _until, clock)
        """By channel, and by action unless it holds for all."""
        self._under_way: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()
        self._changes = 0
        """Tells a refusal that is older than the latest change of permissions."""

    @asynccontextmanager
    async def using(self, channel_id: int, action: Action) -> AsyncIterator[None]:
        """Around a request. Raises the channel's last refusal instead, if nothing has changed since."""
        async with self._under_way.setdefault(channel_id, asyncio.Semaphore(REQUESTS_AT_ONCE)):
            if known := self._refusals.get((channel_id, None)) or self._refusals.get((channel_id, action)):
                raise copy(known)
            changes = self._changes
            try:
                yield
            except errors.RequestError as error:
                if isinstance(error, errors.ChannelGone):
                    self._refusals[channel_id, None] = copy(error)
                elif error.code in LASTING and changes == self._changes:
                    self._refusals[channel_id, None if error.code == errors.NO_ACCESS else action] = copy(error)
                raise

    def note_change(self, guild_id: int) -> None:
        """Of a server's permissions. An archived thread is not cached, so it may be in any server."""
        self._changes += 1
        for key in [key for key in list(self._refusals) if isinstance(self._refusals.get(key), errors.AccessDenied)]:
            guild = getattr(self._client.get_channel(key[0]), "guild", None)
            if guild is None or guild.id == guild_id:
                self._refusals.pop(key, None)

    def note_access(self, channel_id: int) -> None:
        """Discord has shown that the bot can see the channel, as when it has been added to a private thread."""
        self._refusals.pop((channel_id, None), None)


def _until(_: object, refusal: errors.RequestError, now: float) -> float:
    return math.inf if isinstance(refusal, errors.ChannelGone) else now + PAUSE_SECONDS

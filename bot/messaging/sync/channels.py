"""Which channels have turned the bot away, so that each of their messages need not find that out for itself."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

import discord
from cachetools import TLRUCache

from bot.messaging import errors
from bot.messaging.directory import is_absent_from
from bot.tables.model.clocks import Clock

REFUSALS_KEPT, PAUSE_SECONDS = 1000, 60
LASTING = (errors.NO_ACCESS, errors.NO_PERMISSION, errors.THREAD_LOCKED)
REQUESTS_AT_ONCE = 3
"""So many requests may be under way to one channel, which is the most that it can refuse before the first refusal is
known.
"""

Action = Literal["post", "edit", "delete"]


class _Refusal(NamedTuple):
    guild_id: int
    error: errors.RequestError


@dataclass
class _UnderWay:
    guild_id: int
    room: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(REQUESTS_AT_ONCE))
    changes: int = 0
    """This counts changes of the channel's permissions, so that a refusal from before the latest one is not remembered.
    """

    def note_change(self) -> None:
        self.changes += 1


class Channels:
    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._refusals = TLRUCache[tuple[int, Action | None], _Refusal](REFUSALS_KEPT, _until, clock)
        """Each refusal is kept by its channel and its action.

        The action is None if the refusal holds for all of them.
        """
        self._under_way: WeakValueDictionary[int, _UnderWay] = WeakValueDictionary()

    @asynccontextmanager
    async def using(self, channel_id: int, action: Action, guild_id: int) -> AsyncIterator[None]:
        """Wrap a request to a channel. A DM has 0 for its server.

        If the channel has refused the like and nothing has changed since, raise that refusal. A server that has removed
        the bot is not asked at all.
        """
        if is_absent_from(self._client, guild_id):
            raise errors.AccessDenied("the server has removed the bot", errors.NO_ACCESS)
        under_way = self._under_way.setdefault(channel_id, _UnderWay(guild_id))
        async with under_way.room:
            if known := self._refusals.get((channel_id, None)) or self._refusals.get((channel_id, action)):
                raise copy(known.error)
            changes = under_way.changes
            try:
                yield
            except errors.RequestError as error:
                refusal = _Refusal(guild_id, copy(error))
                if isinstance(error, errors.ChannelGone):
                    self._refusals[channel_id, None] = refusal
                elif error.code in LASTING and changes == under_way.changes:
                    self._refusals[channel_id, None if error.code == errors.NO_ACCESS else action] = refusal
                raise

    def note_change(self, guild_id: int) -> None:
        """Forget the refusals of a server's channels, because its permissions have changed."""
        for under_way in self._under_way.values():
            if under_way.guild_id == guild_id:
                under_way.note_change()
        for key in list(self._refusals):
            known = self._refusals.get(key)
            if known and known.guild_id == guild_id and isinstance(known.error, errors.AccessDenied):
                self._refusals.pop(key, None)

    def note_access(self, channel_id: int) -> None:
        """Discord has shown that the bot can see the channel, as when it has been added to a private thread."""
        # Testing first is far quicker than `pop` alone, and this runs at every click.
        if (channel_id, None) in self._refusals:
            self._refusals.pop((channel_id, None), None)


def _until(_: object, refusal: _Refusal, now: float) -> float:
    return math.inf if isinstance(refusal.error, errors.ChannelGone) else now + PAUSE_SECONDS

"""The one path of a change to a cup: it is committed with all that follows from it, up to the next round's pairing."""

import asyncio
import logging
from collections.abc import Callable
from copy import deepcopy
from functools import partial

from bot.engine.errors import Refusal
from bot.features.cups import store as stored
from bot.features.cups.model import rounds
from bot.features.cups.model.cup import CALL_PARTS, Cup
from bot.features.cups.model.news import news_of
from bot.i18n import msg
from bot.store.database import Database, Sql
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller
from bot.tables.services.announcements import Announcements
from bot.tables.services.posts import Posts
from bot.tables.store import kept_limits
from bot.tables.store import posts as stored_posts

log = logging.getLogger(__name__)

Change = Callable[[Cup, float], object]
"""Changes a cup, given the time, or raises a `Refusal`."""

STANDINGS, CALL, ENDING, NEWS = "cup", "cup-call", "cup-end", "cup-news"
"""These are the kinds of a cup's posts. The key is `call_key` for a call, an announcement's id, or the cup's."""


def call_key(cup_id: int, part: int) -> int:
    return cup_id * CALL_PARTS + part


class NoSuchCup(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("That cup no longer exists."))


class CupRepository:
    def __init__(self, database: Database, posts: Posts, announcements: Announcements, clock: Clock) -> None:
        self._database, self._posts, self._announcements, self._clock = database, posts, announcements, clock
        self._listeners: list[Callable[[int], None]] = []
        posts.on_channel_gone(STANDINGS, self._tell)

    def on_change(self, listener: Callable[[int], None]) -> None:
        """Register a listener, which gets a cup's id after each commit that changes it. It must not block."""
        self._listeners.append(listener)

    async def find(self, cup_id: int) -> Cup | None:
        return await stored.load(self._database.read, cup_id)

    async def get(self, caller: Caller, cup_id: int) -> Cup:
        """Returns a cup to anyone in its server, and to its entrants anywhere. Raises `NoSuchCup`."""
        cup = await self.find(cup_id)
        if cup is None or not (caller.guild_id == cup.guild_id or cup.seed_of(caller.user_id)):
            raise NoSuchCup
        return cup

    async def add(self, sql: Sql, cup: Cup) -> int:
        await stored.insert(sql, cup)
        await self._posts.open(sql, STANDINGS, cup.id, cup.guild_id, cup.channel_id)
        log.info("cup %d: opened for %s", cup.id, cup.plan.game)
        sql.after_commit(partial(self._tell, cup.id))
        return cup.id

    async def change(self, cup_id: int, change: Change) -> Cup:
        async with self._database.transaction() as sql:
            return await self.change_in(sql, cup_id, change)

    async def change_in(self, sql: Sql, cup_id: int, change: Change) -> Cup:
        """Change a cup inside a transaction that is under way, such as the one that ends a game."""
        before, cup = await stored.load(sql, cup_id), await stored.load(sql, cup_id)
        if before is None or cup is None:
            raise NoSuchCup
        change(cup, now := self._clock())
        rounds.follow_change(cup, now)
        rounds.advance(cup, now, may_search=False)
        if cup != before:
            await stored.save(sql, cup)
            await self._update_posts(sql, before, cup)
            for announcement, channel_id in news_of(before, cup):
                await self._announcements.make(sql, announcement, channel_id, NEWS)
            sql.after_commit(partial(self._tell, cup_id))
        if before.status == "open" != cup.status:
            await kept_limits.release(sql, "cup", cup_id)
        if (cup.status, cup.round) != (before.status, before.round):
            log.info("cup %d: %s, round %d", cup_id, cup.status, cup.round)
        return cup

    async def pair_next_round(self, cup: Cup) -> None:
        """Pair a cup's next round in a thread, outside the write lock. The result is dropped if the cup has changed."""
        paired = deepcopy(cup)
        await asyncio.to_thread(rounds.advance, paired, self._clock())
        await self.change(cup.id, lambda current, _: vars(current).update(vars(paired)) if current == cup else None)

    async def call_shown_at(self, sql: Sql, cup: Cup) -> float | None:
        """Returns when the latest message with **Ready** reached the channel, or None if it has not."""
        times = []
        for part in range(CALL_PARTS):
            if any(match.calling for match in cup.called_in(part)):
                post = await stored_posts.load(sql, (CALL, call_key(cup.id, part)))
                if post is None or post.message.notice < cup.calls:
                    return None
                times.append(post.message.posted_at)
        return max(times, default=None)

    async def has_lost_its_channel(self, sql: Sql, cup: Cup) -> bool:
        """Says whether a cup's channel is gone, which shows in its standings' post having been deleted from the
        store.
        """
        return await stored_posts.load(sql, (STANDINGS, cup.id)) is None

    async def _update_posts(self, sql: Sql, before: Cup, cup: Cup) -> None:
        if not _only_got_ready(before, cup):
            await self._posts.changed(sql, STANDINGS, cup.id)
        for part in range(CALL_PARTS):
            if cup.called_in(part):
                await self._posts.open(sql, CALL, call_key(cup.id, part), cup.guild_id, cup.channel_id)
            elif before.called_in(part):
                await self._posts.changed(sql, CALL, call_key(cup.id, part))
        if (before.status, cup.status) == ("running", "over"):
            await self._posts.open(sql, ENDING, cup.id, cup.guild_id, cup.channel_id)
        elif not cup.is_active:
            await self._posts.changed(sql, ENDING, cup.id)

    def _tell(self, cup_id: int) -> None:
        for listener in self._listeners:
            listener(cup_id)


def _only_got_ready(before: Cup, cup: Cup) -> bool:
    """Says whether the change is only a tap on **Ready**.

    The standings are not edited for that, since Discord allows few edits of an old message.
    """
    return sum(len(match.ready) for match in cup.undecided) > sum(len(match.ready) for match in before.undecided)

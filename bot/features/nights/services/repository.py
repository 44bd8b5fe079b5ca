"""The one path of a change to a night: it is committed with all that follows from it, up to the next seating."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.features.nights import store as stored
from bot.features.nights.model import attendance, course, seating, weekly
from bot.features.nights.model.night import Night
from bot.i18n import msg
from bot.store.database import Database, Sql
from bot.tables.model.clocks import Clock
from bot.tables.model.outages import Outages
from bot.tables.model.people import Caller
from bot.tables.model.timeouts import is_due
from bot.tables.services.admission import Admission
from bot.tables.services.posts import Posts
from bot.tables.store import lookup

log = logging.getLogger(__name__)

Change = Callable[[Night, float], object]
"""Changes a night, given the time, or raises a `Refusal`."""

POST, ENDING = "night", "night-end"
"""These are the kinds of a night's posts. The key of each is the night's id."""


class NoSuchNight(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("That game night no longer exists. `/night` starts another."))


class NightRepository:
    def __init__(
        self,
        database: Database,
        posts: Posts,
        admission: Admission,
        games: Mapping[str, AnyGame],
        outages: Outages,
        clock: Clock,
    ) -> None:
        self._database, self._posts, self._admission = database, posts, admission
        self._games, self._outages, self._clock = games, outages, clock
        self._listeners: list[Callable[[Night], None]] = []
        self.game_keys = tuple(games)

    def after_commit(self, listener: Callable[[Night], None]) -> None:
        """Register a listener, which gets each night once it is stored. It must not block."""
        self._listeners.append(listener)

    async def find(self, night_id: int) -> Night | None:
        return await stored.load(self._database.read, night_id)

    async def get(self, caller: Caller, night_id: int) -> Night:
        """Returns a night to anyone in its server, and to its players anywhere. Raises `NoSuchNight`."""
        night = await self.find(night_id)
        if night is None or not (caller.guild_id == night.guild_id or caller.user_id in night.user_ids):
            raise NoSuchNight
        return night

    async def add(self, sql: Sql, night: Night) -> int:
        course.advance(night, self._clock())
        await stored.insert(sql, night)
        if night.is_posted:
            await self._posts.open(sql, POST, night.id, night.guild_id, night.channel_id)
        log.info("night %d: opened", night.id)
        sql.after_commit(partial(self._tell, night))
        return night.id

    async def change(self, night_id: int, change: Change) -> Night:
        async with self._database.transaction() as sql:
            return await self.change_in(sql, night_id, change)

    async def change_in(self, sql: Sql, night_id: int, change: Change) -> Night:
        """Change a night inside a transaction that is under way, such as the one that ends a game."""
        before, night = await stored.load(sql, night_id), await stored.load(sql, night_id)
        if before is None or night is None:
            raise NoSuchNight
        course.give_back(night, self._outages, now := self._clock())
        if not self._outages.ongoing:
            course.advance(night, now)
        await self._note_elsewhere(
            sql, night, night.ids_of([index for game in night.undealt for index in game.players])
        )
        change(night, now)
        await self._note_elsewhere(sql, night, night.ids_of(night.who("in")))
        if not self._outages.ongoing:
            course.advance(night, now)
            await self._seat(sql, night, now)
        if night.ended_at and not before.ended_at:
            log.info("night %d: over", night_id)
            if successor := weekly.successor(night, now):
                night.next_id = await self.add(sql, successor)
        await self._update_posts(sql, before, night, now)
        await stored.save(sql, night)
        sql.after_commit(partial(self._tell, night))
        return night

    async def _note_elsewhere(self, sql: Sql, night: Night, user_ids: list[int]) -> None:
        """Nobody is dealt two games that they must both stay at."""
        if user_ids and not night.closed:
            own = await stored.tables_of(sql, night.id)
            seated = await lookup.brisk_tables_of(sql, user_ids)
            attendance.note_elsewhere(night, {user_id for user_id, table_id in seated if table_id not in own})

    async def _seat(self, sql: Sql, night: Night, now: float) -> None:
        if night.started_at and not night.closed and (night.unseated or night.undealt):
            blocks = await self._admission.blocks_among(sql, night.ids_of(night.who("in")))
            seating.seat(night, self._games, blocks, now)

    async def _update_posts(self, sql: Sql, before: Night, night: Night, now: float) -> None:
        """Most changes wait until the message has rested. A mention and the night's close do not."""
        night.post_is_behind |= _as_posted(night) != _as_posted(before)
        is_urgent = night.calls != before.calls or night.closed or not before.is_posted
        if night.is_posted and not before.is_posted:
            await self._posts.open(sql, POST, night.id, night.guild_id, night.channel_id)
        if night.post_is_behind and (is_urgent or is_due(night.post_changed_at + course.POST_RESTS, now)):
            night.post_is_behind, night.post_changed_at = False, now
            for night_id in filter(None, (night.id, not before.is_posted and night.announced_by)):
                await self._posts.changed(sql, POST, night_id)
                await self._posts.changed(sql, ENDING, night_id)
        if night.ended_at and not before.ended_at and any(game.points for game in night.games):
            await self._posts.open(sql, ENDING, night.id, night.guild_id, night.channel_id)

    def _tell(self, night: Night) -> None:
        for listener in self._listeners:
            listener(night)


def _as_posted(night: Night) -> Night:
    """Returns a night without the parts that change and that its messages do not show."""
    return replace(night, clock_from=0, threads=[], retry_at=night.retry_at and 1)

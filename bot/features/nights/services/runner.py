"""Runs a night: its times, and whatever its tables and threads still need. All is derived from the stored night."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.features.nights import store as stored
from bot.features.nights.model import attendance, course, hosting, seating
from bot.features.nights.model.night import Night
from bot.features.nights.services.dealer import NightDealer
from bot.features.nights.services.repository import POST, NightRepository, NoSuchNight
from bot.store.database import Database, Sql
from bot.tables.model import endings
from bot.tables.model.clocks import Clock
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.outages import Outages
from bot.tables.model.timeouts import is_due
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import Scheduler
from bot.tables.store import lookup, posts, servers


class NightRunner:
    def __init__(
        self,
        database: Database,
        nights: NightRepository,
        tables: TableRepository,
        dealer: NightDealer,
        scheduler: Scheduler,
        outages: Outages,
        clock: Clock,
    ) -> None:
        self._database, self._nights, self._tables, self._dealer = database, nights, tables, dealer
        self._scheduler, self._outages, self._clock = scheduler, outages, clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        scheduler.register(self)
        nights.after_commit(self._set_timer)

    def wake_soon(self, night_id: int) -> None:
        self._scheduler.set(self, night_id, self._clock())

    def _set_timer(self, night: Night) -> None:
        times = course.next_wake(night, self._clock()), self._dealer.next_step_at(night)
        self._scheduler.set(self, night.id, min(filter(None, times), default=None))

    async def deadlines(self) -> list[tuple[int, float]]:
        return [(night_id, self._clock()) for night_id in await stored.active(self._database.read)]

    async def wake(self, night_id: int) -> None:
        """Do one step. Storing the night sets the timer for the next."""
        async with self._locks.setdefault(night_id, asyncio.Lock()):
            with suppress(NoSuchNight):
                if not self._outages.ongoing:
                    await self._run(night_id)

    async def _run(self, night_id: int) -> None:
        async with self._database.transaction() as sql:
            if (night := await stored.load(sql, night_id)) is None:
                return await stored.erase(sql, night_id)
            night = await self._catch_up(sql, night)
        if making_way := seating.making_way(night):
            for game in making_way:
                with suppress(NoSuchTable):
                    await self._tables.change(game.table_id, lambda table, now: endings.stop(table, "cancelled", now))
        elif is_due(self._dealer.next_step_at(night), self._clock()):
            await self._dealer.step(night)
        elif night.threads and night.ended_at and is_due(night.ended_at + course.ARCHIVE_AFTER, self._clock()):
            await self._dealer.archive(night)
        return None

    async def _catch_up(self, sql: Sql, night: Night) -> Night:
        """Bring a night in line with what has happened without its being told."""
        has_lost_its_channel = night.is_posted and await posts.load(sql, (POST, night.id)) is None
        is_gone = has_lost_its_channel or night.guild_id in await servers.removals(sql)
        open_in = {each: await lookup.open_in_channel(sql, each) for each in night.threads}
        live = await lookup.open_in_server(sql, night.guild_id)
        if night.is_on and is_due(night.starts_at, self._clock()):
            await self._close_earlier(sql, night)

        def catch_up(night: Night, now: float) -> None:
            # A table that cannot be read is closed with no hook, and anyone may open a table in an idle thread.
            for game in (game for game in night.in_play if game.table_id not in live):
                attendance.free_players(night, game, self._nights.game_keys, now)
            night.threads = [each for each in night.threads if not open_in[each] or night.game_at(open_in[each] or 0)]
            if is_gone:
                hosting.cancel(night)

        return await self._nights.change_in(sql, night.id, catch_up)

    async def _close_earlier(self, sql: Sql, night: Night) -> None:
        """A channel has one night at a time, so one that was begun before a planned one makes way for it."""
        for other in await stored.in_channel(sql, night.guild_id, night.channel_id):
            if other.is_on and other.starts_at < night.starts_at:
                await self._nights.change_in(sql, other.id, lambda other, _: hosting.end(other))

"""Turning each server's days, and what its admins choose about them."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import tzinfo

from bot.features.daily.model import calendar
from bot.features.daily.model.day import DAILY, DailySettings, Day
from bot.features.daily.store import daily_attempts
from bot.features.daily.store import daily_days as stored
from bot.games.par import FORMATS
from bot.store.database import Database, Sql
from bot.tables.model import endings
from bot.tables.model.clocks import DAY, Clock
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.outages import Outages, Span
from bot.tables.model.people import Caller
from bot.tables.model.settings import ServerSettings
from bot.tables.services.posts import Posts
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import Scheduler
from bot.tables.services.servers import Servers
from bot.tables.store.servers import settings_of
from bot.ui.route import UnknownControl

DAYS_UNTIL_REST = 7
FURTHEST_END = 3 * DAY
"""A change of zone can make a day two days long."""


class DailyDays:
    """A day is stored when somebody wants it, or follows one that was wanted within a week. Otherwise a server costs
    no row, no timer and no message."""

    def __init__(
        self,
        database: Database,
        repository: TableRepository,
        servers: Servers,
        posts: Posts,
        scheduler: Scheduler,
        outages: Outages,
        clock: Clock,
        games: Collection[str],
    ) -> None:
        self._database, self._repository, self._servers, self._posts = database, repository, servers, posts
        self._scheduler, self._outages, self._clock = scheduler, outages, clock
        self.games = [key for key in FORMATS if key in games]
        scheduler.register(self)

    async def today(self, guild_id: int, *, keep: bool = False) -> Day:
        """Returns a server's present day. If nobody there has played lately, the day is stored only with `keep`."""
        read = self._database.read
        last = await stored.latest(read, guild_id)
        if last and last.ends_at > (furthest := await self._furthest_end(last)):
            await self._forget_the_future(last, furthest)
            return await self.today(guild_id, keep=True)
        if last and last.is_open(self._clock()):
            return last
        if not keep and (last is None or last.closed):
            return await self._day_after(read, last, guild_id)
        async with self._database.transaction() as sql:
            today = await self._turn(sql, guild_id, keep)
        self._scheduler.set(self, guild_id, self._clock())
        return today

    async def past(self, caller: Caller, day_id: int) -> Day:
        """A day of the caller's server that was played and is over, so that its cards are no secret."""
        await self.today(caller.server())
        day = await stored.by_id(self._database.read, day_id)
        if day is None or day.guild_id != caller.guild_id or not day.closed or day.par is None:
            raise UnknownControl
        return day

    async def game_after(self, day: Day) -> str:
        settings = await settings_of(self._database.read, day.guild_id, DailySettings)
        return calendar.game_of(day.number + 1, self._games_of(settings))

    async def settings(self, caller: Caller) -> DailySettings:
        return await self._servers.for_admin(caller, DailySettings)

    async def has_post(self, caller: Caller) -> bool:
        return (await self.settings(caller)).daily_channel_id is not None

    async def choose_games(self, caller: Caller, keys: Sequence[str]) -> None:
        if not keys or not set(keys) <= set(self.games):
            raise UnknownControl
        await self._servers.amend(caller, DailySettings, lambda _: {"daily_games": tuple(dict.fromkeys(keys))})

    async def choose_channel(self, caller: Caller, channel_id: int | None) -> None:
        """Today's message goes there at once, unless there has been one."""
        await self._servers.amend(caller, DailySettings, lambda _: {"daily_channel_id": channel_id})
        if channel_id:
            today = await self.today(caller.server(), keep=True)
            async with self._database.transaction() as sql:
                await stored.note_wanted(sql, today.id)
                await self._post(sql, today, channel_id)

    async def deadlines(self) -> list[tuple[int, float]]:
        read = self._database.read
        overdue = {guild_id: self._clock() for guild_id, _ in await daily_attempts.overdue(read)}
        return list((dict(await stored.open_ends(read)) | overdue).items())

    async def wake(self, guild_id: int) -> None:
        """Turn a server's day, and stop the games of the day before.

        During an outage it waits, so missed days get no message.
        """
        if self._outages.ongoing:
            return
        today = await self.today(guild_id)
        for server, table_id in await daily_attempts.overdue(self._database.read):
            if server == guild_id:
                await self._stop(table_id)
        self._scheduler.set(self, guild_id, today.ends_at if today.id else None)

    async def _furthest_end(self, last: Day) -> float:
        """A day that ends later than this was stored while the clock was ahead.

        Each start with such a clock closes a day early, so the days that follow on from today's are true ones.
        """
        read, end = self._database.read, self._clock() + FURTHEST_END
        while last.ends_at > end and (later := await stored.next_end(read, last.guild_id, end)):
            end = later
        return end

    async def _forget_the_future(self, day: Day, furthest: float) -> None:
        for attempt in await daily_attempts.ranked_on(self._database.read, day.id):
            await self._stop(attempt.table_id)
        today = await self._day_after(self._database.read, None, day.guild_id)
        async with self._database.transaction() as sql:
            await stored.delete_from(sql, day.guild_id, furthest, today.number + 1)

    async def _stop(self, table_id: int) -> None:
        with suppress(NoSuchTable):
            await self._repository.change(table_id, lambda table, now: endings.stop(table, "day_over", now))
        # A table that cannot be read is closed without scoring its attempt, so the attempt is ended here.
        async with self._database.transaction() as sql:
            await daily_attempts.end(sql, table_id, "unfinished")

    async def _turn(self, sql: Sql, guild_id: int, keep: bool) -> Day:
        last, settings = await stored.latest(sql, guild_id), await settings_of(sql, guild_id, DailySettings)
        if last and last.is_open(self._clock()):
            return last
        today, goes_on = await self._day_after(sql, last, guild_id), False
        if last and not last.closed:
            await stored.close(sql, last, calendar.days_off(last, today, await _zone(sql, guild_id), self._down()))
            goes_on = await stored.was_wanted(sql, guild_id, DAYS_UNTIL_REST)
        if keep or goes_on:
            today = replace(today, id=await stored.add(sql, today))
        if goes_on and settings.daily_channel_id:
            await self._post(sql, today, settings.daily_channel_id)
        return today

    async def _post(self, sql: Sql, day: Day, channel_id: int) -> None:
        if await stored.claim_post(sql, day.id):
            await self._posts.open(sql, DAILY, day.id, day.guild_id, channel_id)

    async def _day_after(self, sql: Sql, last: Day | None, guild_id: int) -> Day:
        games = self._games_of(await settings_of(sql, guild_id, DailySettings))
        day = calendar.day_after(last, guild_id, await _zone(sql, guild_id), games, self._clock())
        return await stored.with_servers_rules(sql, day)

    def _games_of(self, settings: DailySettings) -> list[str]:
        return [key for key in self.games if key in settings.daily_games] or self.games

    def _down(self) -> list[Span]:
        since = self._outages.ongoing_since
        return [*self._outages.past, *([] if since is None else [Span(since, self._clock())])]


async def _zone(sql: Sql, guild_id: int) -> tzinfo:
    return (await settings_of(sql, guild_id, ServerSettings)).zone_info

"""Telling people what was done to their seat, their game or their cup. It is stored with that change."""

from collections.abc import Iterable
from dataclasses import replace

from bot.store.database import Database, Sql
from bot.tables.model.announcements import Announcement, TableNews
from bot.tables.model.clocks import DAY, Clock
from bot.tables.model.table import Table
from bot.tables.services.posts import Posts
from bot.tables.services.scheduler import Scheduler
from bot.tables.store import announcements as stored
from bot.tables.store import messages, preferences

KIND, THREAD_RESULT = "announcement", "thread result"
PEOPLE_A_MESSAGE = 64
"""More mentions would not fit in one notification."""
KEPT = DAY
"""An announcement that could not be posted in this time is no longer news."""


class Announcements:
    def __init__(self, database: Database, posts: Posts, scheduler: Scheduler, clock: Clock) -> None:
        self._database, self._posts, self._scheduler, self._clock = database, posts, scheduler, clock
        scheduler.register(self)

    async def find(self, key: int) -> Announcement | None:
        return await stored.load(self._database.read, key)

    async def make(self, sql: Sql, announcement: Announcement, channel_id: int, post_kind: str = KIND) -> None:
        """Store an announcement and have it posted, if there is anyone to tell. A feature draws its own `post_kind`."""
        people = tuple(dict.fromkeys(announcement.user_ids))
        for start in range(0, len(people), PEOPLE_A_MESSAGE):
            part = replace(announcement, user_ids=people[start : start + PEOPLE_A_MESSAGE])
            key = await stored.add(sql, part, self._clock())
            await self._posts.open(sql, post_kind, key, announcement.guild_id, channel_id)
            self._scheduler.set(self, 0, self._clock())

    async def at_table(self, sql: Sql, kind: TableNews, table: Table, user_ids: Iterable[int]) -> None:
        """Announce news of a table to these people, except the one who caused it."""
        told = tuple(user_id for user_id in user_ids if user_id != table.acted_by)
        if not table.is_private and table.ended != "gone":
            await self.make(sql, Announcement(kind, table.guild_id, table.id, told), table.channel_id)

    async def lobby_closed(self, sql: Sql, table: Table, _: float) -> None:
        """Tell those seated that their lobby has closed, unless the host sat alone and no moderator closed it."""
        if len(table.people) > 1 or table.ended == "moderator":
            await self.at_table(sql, "lobby closed", table, table.people)

    async def game_over(self, sql: Sql, table: Table, _: float) -> None:
        """Tell a thread's channel of the result, and mention a slow game's players who will not get it by DM."""
        # A table that always gets a thread belongs to an event, whose own message tells the channel.
        if table.parent_id and table.in_public_thread and table.ended != "gone" and table.policy.place != "thread":
            await self._posts.open(sql, THREAD_RESULT, table.id, table.guild_id, table.parent_id)
        if table.is_slow and table.ended != "cancelled":  # Whoever cancels a game says why.
            playing = [seat.user_id for seat in table.seats if seat.user_id and seat.presence != "resigned"]
            await self.at_table(
                sql, "game over", table, [each for each in playing if await _gets_no_dm(sql, table, each)]
            )

    async def game_voided(self, sql: Sql, table: Table, _: float) -> None:
        await self.at_table(sql, "game voided", table, table.people)

    async def update_thread_result(self, sql: Sql, table: Table, _: float) -> None:
        await self._posts.changed(sql, THREAD_RESULT, table.id)

    async def deadlines(self) -> list[tuple[int, float]]:
        return [(0, made_at + KEPT)] if (made_at := await stored.oldest(self._database.read)) else []

    async def wake(self, _: int) -> None:
        async with self._database.transaction() as sql:
            await stored.keep_only(sql, self._clock() - KEPT, self._clock() + KEPT)
            made_at = await stored.oldest(sql)
            self._scheduler.set(self, 0, made_at and made_at + KEPT)


async def _gets_no_dm(sql: Sql, table: Table, user_id: int) -> bool:
    called = (await preferences.load(sql, user_id)).called
    delivery = await messages.delivery_to(sql, table.id, user_id)
    return called == "channel" or delivery.dm_closed or (called == "auto" and delivery.in_channel)

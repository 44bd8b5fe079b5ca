"""Noting what a moderator does, and telling the member of it."""

from contextlib import suppress

from bot.engine.errors import Refusal
from bot.features.moderation.model import NEWS, WIN_VOIDED, Act, Measure
from bot.features.moderation.store import acts
from bot.store.database import Database, Sql
from bot.tables.model.announcements import Announcement
from bot.tables.model.clocks import DAY, Clock
from bot.tables.model.people import Caller, Person
from bot.tables.model.settings import ServerSettings
from bot.tables.services.announcements import Announcements
from bot.tables.services.opener import FindVenue
from bot.tables.store import servers

PAGE_LENGTH, LAST_PAGE = 6, 1_000_000


class ModerationLog:
    def __init__(self, database: Database, announcements: Announcements, find_venue: FindVenue, clock: Clock) -> None:
        self._database, self._announcements, self._find_venue, self._clock = database, announcements, find_venue, clock

    async def page(self, caller: Caller, number: int) -> tuple[list[Act], bool]:
        """Returns a page of a server's acts, and whether there are older ones."""
        skip = (min(max(number, 1), LAST_PAGE) - 1) * PAGE_LENGTH
        found = await acts.in_server(self._database.read, caller.moderated_server(), skip, PAGE_LENGTH + 1)
        return found[:PAGE_LENGTH], len(found) > PAGE_LENGTH

    async def news(self, key: int) -> tuple[Announcement, Act] | None:
        announcement = await self._announcements.find(key)
        act = await acts.load(self._database.read, announcement.subject_id) if announcement else None
        return (announcement, act) if announcement and act else None

    async def where_to_tell(self, moderator: Caller, user_id: int) -> int:
        """Returns a channel that the member is likely to see. The moderator's own may be for staff alone."""
        read, guild_id = self._database.read, moderator.moderated_server()
        for_games = (await servers.settings_of(read, guild_id, ServerSettings)).channels
        for channel_id in (*await acts.recent_channels(read, guild_id, user_id), *for_games):
            with suppress(Refusal):
                if (venue := self._find_venue(guild_id, channel_id)).server_has(channel_id):
                    venue.check()
                    return channel_id
        return moderator.channel_id

    async def note(self, sql: Sql, moderator: Caller, member: Person, measure: Measure, channel_id: int) -> Act:
        """Store an act, and have the member told of it in this channel."""
        now = self._clock()
        ends_at = now + measure.number * DAY if measure.kind == "bar" and measure.number else None
        act_id = await acts.add(sql, moderator, member, measure, now, ends_at)
        told = Announcement(measure.kind, moderator.server(), act_id, (member.user_id,))
        await self._announcements.make(sql, told, channel_id, NEWS)
        return Act(act_id, measure.kind, now, measure.number, ends_at, moderator.name, member.name)

    async def tell_winners(self, sql: Sql, guild_id: int, act: Act, user_ids: list[int], channel_id: int) -> None:
        await self._announcements.make(
            sql, Announcement(WIN_VOIDED, guild_id, act.id, tuple(user_ids)), channel_id, NEWS
        )

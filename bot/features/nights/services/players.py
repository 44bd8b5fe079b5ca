"""What anyone can do at a night: come, go, and see how it stands."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from bot.features.nights import store as stored
from bot.features.nights.model import attendance
from bot.features.nights.model.night import Night
from bot.features.nights.services.repository import POST, NightRepository, NoSuchNight
from bot.store.database import Database
from bot.tables.model.people import Caller
from bot.tables.services.admission import Admission
from bot.tables.services.names import PlayerNames
from bot.tables.services.posts import Posts
from bot.tables.store import lookup, names
from bot.ui.text import channel_link


@dataclass(frozen=True)
class PostedNight:
    night: Night
    names: Mapping[int, str]
    usernames: Mapping[int, str]
    message_id: int | None
    next_week: Night | None

    @property
    def link(self) -> str:
        channel = channel_link(self.night.guild_id, self.night.channel_id)
        return f"{channel}/{self.message_id}" if self.message_id else channel


class NightPlayers:
    def __init__(
        self, database: Database, nights: NightRepository, posts: Posts, admission: Admission, known: PlayerNames
    ) -> None:
        self._database, self._nights, self._posts = database, nights, posts
        self._admission, self._names = admission, known

    async def get(self, caller: Caller, night_id: int) -> Night:
        return await self._nights.get(caller, night_id)

    async def posted(self, night_id: int) -> PostedNight | None:
        if (night := await self._nights.find(night_id)) is None:
            return None
        return PostedNight(
            night,
            await names.shown(self._database.read, night.guild_id, night.user_ids),
            await names.usernames(self._database.read, night.guild_id, night.user_ids),
            await self._posts.message_id(POST, night_id),
            await self._announced_by(night),
        )

    async def _announced_by(self, night: Night) -> Night | None:
        """Returns the next week that has not been called off, unless it has a message of its own by now."""
        later = await self._nights.find(night.next_id) if night.next_id else None
        if later is None or later.is_posted:
            return None
        return later if later.ended_at is None else await self._announced_by(later)

    def after_commit(self, listener: Callable[[Night], None]) -> None:
        self._nights.after_commit(listener)

    async def in_server(self, guild_id: int) -> list[Night]:
        return await stored.in_server(self._database.read, guild_id)

    async def at_table(self, table_id: int) -> Night | None:
        return await self._nights.find(await stored.night_of(self._database.read, table_id))

    async def wins(self, guild_id: int, user_id: int) -> int:
        return await stored.wins(self._database.read, guild_id, user_id)

    async def join(self, caller: Caller, night_id: int) -> None:
        guild_id, keys = (await self.get(caller, night_id)).guild_id, self._nights.game_keys
        played = [key for key in keys if await lookup.has_played(self._database.read, caller.user_id, key)]
        async with self._database.transaction() as sql:
            if bar := await self._admission.bar_on(guild_id, caller.user_id, sql):
                raise bar
            await self._names.add_person(sql, guild_id, caller)
            await self._nights.change_in(
                sql, night_id, lambda night, now: attendance.join(night, caller.user_id, played, keys, now)
            )

    async def sit_out(self, caller: Caller, night_id: int) -> None:
        await self.get(caller, night_id)
        await self._nights.change(night_id, lambda night, _: attendance.sit_out(night, caller.user_id))

    async def skip_lesson(self, caller: Caller, night_id: int, key: str) -> None:
        await self.get(caller, night_id)
        await self._pass_lesson(night_id, caller.user_id, key)

    async def finish_lesson(self, user_id: int, key: str) -> Night | None:
        """Returns a night that the person is in now, if there is one."""
        nights = []
        for night_id in await stored.attended_by(self._database.read, [user_id]):
            with suppress(NoSuchNight):
                nights.append(await self._pass_lesson(night_id, user_id, key))
        return next((night for night in nights if night.is_on), None)

    async def _pass_lesson(self, night_id: int, user_id: int, key: str) -> Night:
        return await self._nights.change(night_id, lambda night, now: attendance.pass_lesson(night, user_id, key, now))

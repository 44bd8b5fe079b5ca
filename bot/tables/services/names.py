"""Following players' names. Without a privileged intent, Discord tells of a new name only in an interaction."""

from collections.abc import Mapping
from contextlib import suppress

from cachetools import LRUCache

from bot.engine.errors import Refusal
from bot.store.database import Database, Sql
from bot.tables.model.names import Name, told_apart
from bot.tables.model.people import Person
from bot.tables.model.table import Table
from bot.tables.services.repository import TableRepository
from bot.tables.store import lookup
from bot.tables.store import names as stored

NAMES_CACHED = 5000


class PlayerNames:
    def __init__(self, database: Database, repository: TableRepository) -> None:
        self._database, self._repository = database, repository
        self._seen = LRUCache[tuple[int, int], Name](NAMES_CACHED)
        self._saved = LRUCache[tuple[int, int], Name](NAMES_CACHED)

    async def note(self, guild_id: int, names: Mapping[int, Name]) -> None:
        """Stores nothing about someone who has never sat at a table there."""
        self._seen.update({(guild_id, user_id): name for user_id, name in names.items()})
        for user_id, name in names.items():
            if self._saved.get((guild_id, user_id)) != name:
                with suppress(Refusal):
                    await self._save(guild_id, user_id, name)

    async def _save(self, guild_id: int, user_id: int, name: Name) -> None:
        if await stored.is_outdated(self._database.read, guild_id, user_id, name):
            for table_id in await lookup.open_for_person(self._database.read, user_id):
                await self._repository.change(table_id, lambda table, _: self._name_seats(table))
            async with self._database.transaction() as sql:
                await stored.rename(sql, guild_id, user_id, name)
        self._saved[guild_id, user_id] = name

    async def add_seated(self, sql: Sql, table: Table, _: float) -> None:
        if table.policy.counted:
            await self.add_people(sql, table)
        self._name_seats(table)
        if unknown := [seat.user_id for seat in table.seats if seat.user_id and not seat.username]:
            known = await stored.usernames(sql, table.guild_id, unknown)
            for seat in table.seats:
                seat.username = known.get(seat.user_id or 0, seat.username)

    async def add_latecomer(self, sql: Sql, table: Table, user_ids: list[int]) -> None:
        if table.status == "live" and user_ids != table.people:
            await self.add_seated(sql, table, 0)

    async def add_people(self, sql: Sql, table: Table) -> None:
        await stored.add(sql, table.guild_id, self._seated(table))

    async def add_person(self, sql: Sql, guild_id: int, person: Person) -> None:
        await stored.add(sql, guild_id, {person.user_id: self._seen.get((guild_id, person.user_id), Name(person.name))})

    def _name_seats(self, table: Table) -> None:
        seated = self._seated(table)
        names = told_apart(seated)
        for seat in table.seats:
            if seat.user_id:
                seat.name, seat.username = names[seat.user_id], seated[seat.user_id].username

    def _seated(self, table: Table) -> dict[int, Name]:
        return {
            seat.user_id: self._seen.get((table.guild_id, seat.user_id), Name(seat.name, seat.username))
            for seat in table.seats
            if seat.user_id
        }

"""A person's own data: exporting it, turning DMs off, and being forgotten."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.features.privacy import model, store
from bot.i18n import msg
from bot.store.database import Database
from bot.tables.model.clocks import Clock
from bot.tables.model.errors import NoSuchTable
from bot.tables.services.kept_limits import KeptLimits
from bot.tables.services.preferences import PreferenceStore
from bot.tables.services.repository import TableRepository
from bot.tables.services.vacuum import Vacuum
from bot.tables.store import erasing, lookup
from bot.tables.store.owned import Owned


class Privacy:
    def __init__(
        self,
        database: Database,
        repository: TableRepository,
        preferences: PreferenceStore,
        vacuum: Vacuum,
        limits: KeptLimits,
        owned: Owned,
        clock: Clock,
    ) -> None:
        self._database, self._repository, self._preferences = database, repository, preferences
        self._vacuum, self._limits, self._clock = vacuum, limits, clock
        self._owned = owned

    async def dms_off(self, user_id: int) -> bool:
        return (await self._preferences.of(user_id)).called == "channel"

    async def set_dms_off(self, user_id: int, off: bool) -> None:
        if off != await self.dms_off(user_id):
            await self._preferences.change(user_id, lambda old: replace(old, called="channel" if off else "auto"))

    async def export(self, user_id: int) -> store.Json:
        return await store.everything_about(self._database.read, self._owned, user_id, self._clock())

    async def open_tables(self, user_id: int) -> list[int]:
        return await lookup.open_for_person(self._database.read, user_id)

    async def forget(self, user_id: int, shown: Callable[[int], Awaitable[object]]) -> None:
        """Erase a person. Their last bytes leave the file later. `shown` waits until a table's panel is up to date."""
        await self._limits.keep(user_id)
        for withdraw in self._owned.withdrawals:
            await withdraw(user_id)
        await asyncio.gather(*(self._leave(table_id, user_id, shown) for table_id in await self.open_tables(user_id)))
        while changed := await self._erase_some(user_id):
            for table_id in changed:
                self._repository.drop(table_id)
        self._preferences.drop(user_id)
        await self._vacuum.after_erasing()

    async def _erase_some(self, user_id: int) -> list[int]:
        async with self._database.transaction() as sql:
            if await lookup.open_for_person(sql, user_id):
                raise Refusal(msg("You have just sat down at another table, so I could not finish. Please ask again."))
            if not (changed := await erasing.erase_some_seats(sql, user_id)):
                await self._limits.keep_in(sql, user_id)  # A tap may have begun another limit meanwhile.
                await erasing.erase_person(sql, self._owned, user_id)
        return changed

    async def _leave(self, table_id: int, user_id: int, shown: Callable[[int], Awaitable[object]]) -> None:
        """Resign first and remove the name second, so that the game is rated on their real rating and their panel shows
        the end.
        """
        with suppress(NoSuchTable):
            await self._repository.change(table_id, lambda table, now: model.withdraw(table, user_id, now))
            await shown(table_id)
            await self._repository.change(table_id, lambda table, _: model.anonymise(table, user_id))

"""Reading and changing what a person has chosen for themselves."""

from collections.abc import Callable

from cachetools import LRUCache

from bot.store.database import Database
from bot.tables.model.preferences import Preferences
from bot.tables.model.table import TableInfo
from bot.tables.store import preferences as stored

PEOPLE_CACHED = 5000


class PreferenceStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cache = LRUCache[int, Preferences](PEOPLE_CACHED)
        self._changes = 0
        self._listeners: list[Callable[[int, Preferences, Preferences], object]] = []

    def after_change(self, listener: Callable[[int, Preferences, Preferences], object]) -> None:
        """It gets the person, and their preferences before and after. It must not block."""
        self._listeners.append(listener)

    async def of(self, user_id: int) -> Preferences:
        if (found := self._cache.get(user_id)) is None:
            changes = self._changes
            found = await stored.load(self._database.read, user_id)
            # If the preferences changed during the read, the result may be out of date, and is not cached.
            if changes == self._changes:
                self._cache[user_id] = found
        return found

    async def at(self, table: TableInfo) -> dict[int, Preferences]:
        """Returns, by user id, the preferences that bear on a table's clocks."""
        return (
            {user_id: await self.of(user_id) for user_id in table.people}
            if table.is_slow and not table.is_private
            else {}
        )

    async def change(self, user_id: int, change: Callable[[Preferences], Preferences]) -> Preferences:
        """`change` may raise a `Refusal`. Raises `SaveFailed`."""
        try:
            async with self._database.transaction() as sql:
                before = await stored.load(sql, user_id)
                if (after := change(before)) != before:
                    await stored.save(sql, user_id, after)
        finally:
            self.drop(user_id)
        if after != before:
            for listener in self._listeners:
                listener(user_id, before, after)
        return after

    def drop(self, user_id: int) -> None:
        self._changes += 1
        self._cache.pop(user_id, None)

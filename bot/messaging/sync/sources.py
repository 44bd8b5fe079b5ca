"""What a table's messages are drawn from."""

from dataclasses import dataclass

from bot.tables.model import notifying
from bot.tables.model.clocks import Clock
from bot.tables.model.table import TableInfo
from bot.tables.screens.table_screens import TableScreens
from bot.tables.services.languages import Languages
from bot.tables.services.preferences import PreferenceStore
from bot.tables.services.repository import TableRepository
from bot.ui.plugin import Plugins


@dataclass(frozen=True)
class Sources:
    repository: TableRepository
    plugins: Plugins
    screens: TableScreens
    languages: Languages
    preferences: PreferenceStore
    clock: Clock

    async def held_until(self, table: TableInfo, user_id: int) -> float | None:
        """Returns until when a table may not notify this person, or None if it may now."""
        if not table.is_slow:
            return None
        return notifying.held_until(table, user_id, await self.preferences.of(user_id), self.clock())

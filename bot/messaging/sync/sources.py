"""What a table's messages are drawn from."""

from dataclasses import dataclass

from bot.screens.plugin import Plugins
from bot.screens.table_screens import TableScreens
from bot.services.languages import Languages
from bot.services.preferences import PreferenceStore
from bot.services.repository import TableRepository
from bot.tables.clocks import MINUTE, Clock
from bot.tables.model import TableInfo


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
        until, number = (await self.preferences.of(user_id)).held_until(now := self.clock()), table.number_of(user_id)
        # The table notifies them itself when it ends their holiday, which may be a moment from now.
        return until or (now + MINUTE if table.is_open and number and table.seat(number).holiday_until else None)

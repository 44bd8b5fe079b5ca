"""How much a server plays."""

from bot.features.admin import store
from bot.features.admin.model import USE_DAYS, Use
from bot.store.database import Database
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller


class ServerUse:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def of(self, caller: Caller) -> list[Use]:
        return [await store.use(self._database.read, caller.managed_server(), days, self._clock()) for days in USE_DAYS]

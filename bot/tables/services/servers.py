"""Reading and changing a server's settings, each through the model that has fields for them."""

from collections.abc import Callable

from bot.store.database import Database
from bot.tables.model.people import Caller
from bot.tables.store import servers as stored
from bot.tables.store.servers import Settings


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild_id: int, model: type[Settings]) -> Settings:
        return await stored.settings_of(self._database.read, guild_id, model)

    async def for_admin(self, caller: Caller, model: type[Settings]) -> Settings:
        return await self.settings(caller.managed_server(), model)

    async def amend(
        self, caller: Caller, model: type[Settings], changes: Callable[[Settings], dict[str, object]]
    ) -> Settings:
        """Change settings for an admin. `changes` returns the fields to change, given the settings as they are."""
        guild_id = caller.managed_server()
        async with self._database.transaction() as sql:
            settings = await stored.settings_of(sql, guild_id, model)
            settings = settings.model_copy(update=changes(settings))
            await stored.save_settings(sql, guild_id, settings)
        return settings

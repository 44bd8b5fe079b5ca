"""The role that an admin names for people who want games."""

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.services.server_admin import ServerAdmin
from bot.store import servers
from bot.store.database import Database
from bot.tables.people import Caller
from bot.tables.settings import ServerSettings


class GamesRole:
    def __init__(self, database: Database, admin: ServerAdmin) -> None:
        self._database, self._admin = database, admin

    async def of_server(self, caller: Caller) -> ServerSettings:
        return await servers.settings_of(self._database.read, caller.server())

    async def for_admin(self, caller: Caller) -> ServerSettings:
        return await self._admin.settings(caller)

    async def choose_own(self, caller: Caller, role_id: int) -> None:
        """Make a role that the bot has created the server's role for people who want games."""
        await self._admin.amend(caller, lambda _: {"role_id": role_id, "made_role_id": role_id})

    async def choose(self, caller: Caller, role_id: int | None) -> None:
        if role_id == caller.managed_server():
            raise Refusal(msg("That role has everyone in it. Please choose one that members can drop."))
        await self._admin.amend(caller, lambda _: {"role_id": role_id})

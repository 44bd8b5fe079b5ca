"""The role that an admin names for people who want games."""

from bot.engine.errors import Refusal
from bot.features.invitations.model.role import RoleSettings
from bot.i18n import msg
from bot.tables.model.people import Caller
from bot.tables.services.servers import Servers


class GamesRole:
    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    async def of_server(self, caller: Caller) -> RoleSettings:
        return await self._servers.settings(caller.server(), RoleSettings)

    async def for_admin(self, caller: Caller) -> RoleSettings:
        return await self._servers.for_admin(caller, RoleSettings)

    async def choose_own(self, caller: Caller, role_id: int) -> None:
        """Make a role that the bot has created the server's role for people who want games."""
        await self._servers.amend(caller, RoleSettings, lambda _: {"role_id": role_id, "made_role_id": role_id})

    async def choose(self, caller: Caller, role_id: int | None) -> None:
        if role_id == caller.managed_server():
            raise Refusal(msg("That role has everyone in it. Please choose one that members can drop."))
        await self._servers.amend(caller, RoleSettings, lambda _: {"role_id": role_id})

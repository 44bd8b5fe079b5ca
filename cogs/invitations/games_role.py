"""The role of people who want games: its page of `/admin`, and taking or dropping it on `/play`."""

from typing_extensions import override

from bot.features.invitations import routes
from bot.features.invitations.screens.games_role import RoleStatus, role_screen, role_section
from bot.features.invitations.services.games_role import GamesRole
from bot.messaging.client import Client
from bot.messaging.cog import AdminPage, Cog, handles
from bot.messaging.reply import Reply
from bot.ui.screen import Screen, Section, screen
from cogs.invitations import roles


class GamesRoleCog(Cog):
    def __init__(self, bot: Client, role: GamesRole) -> None:
        super().__init__(bot)
        self._role = role

    @override
    async def admin_pages(self, reply: Reply) -> list[AdminPage]:
        role, lang = roles.status_of(reply, await self._role.for_admin(reply.caller)), reply.lang
        value = f"<@&{role.id}>" if role else lang.tr("no role")
        return [AdminPage("role", lang.tr("Role for games"), self._page, value)]

    @override
    async def play_sections(self, reply: Reply) -> list[Section]:
        role = roles.status_of(reply, await self._role.of_server(reply.caller)) if reply.caller.guild_id else None
        return [role_section(roles.has_role(reply, role.id), reply.lang)] if role and role.self_service else []

    async def _page(self, reply: Reply) -> Screen:
        return role_screen(roles.status_of(reply, await self._role.for_admin(reply.caller)), self._spots, reply.lang)

    @handles(routes.NAME_ROLE)
    async def choose(self, reply: Reply) -> None:
        await self._choose(reply, next(iter(reply.ids), None))

    @handles(routes.MAKE_ROLE)
    async def make(self, reply: Reply) -> None:
        role_id = await roles.own_role(reply, await self._role.for_admin(reply.caller))
        await self._role.choose_own(reply.caller, role_id)
        # The gateway may not have told of a new role yet.
        known = roles.status_of(reply, await self._role.for_admin(reply.caller))
        new = RoleStatus(role_id, is_own=True, notifies=True, manageable=True, grants_nothing=True)
        await reply.update(role_screen(known or new, self._spots, reply.lang))

    @handles(routes.NO_ROLE)
    async def use_none(self, reply: Reply) -> None:
        await self._choose(reply, None)

    @handles(routes.TAKE_ROLE)
    async def take(self, reply: Reply, wanted: int) -> None:
        await roles.set_role(reply, roles.status_of(reply, await self._role.of_server(reply.caller)), bool(wanted))
        lang = reply.lang
        told = lang.tr("Open challenges now ping you.") if wanted else lang.tr("Open challenges no longer ping you.")
        await reply.update(screen(told, role_section(bool(wanted), lang).buttons))

    async def _choose(self, reply: Reply, role_id: int | None) -> None:
        await self._role.choose(reply.caller, role_id)
        await reply.update(await self._page(reply))

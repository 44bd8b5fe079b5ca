"""`/admin`, which gathers a page from each feature that has one."""

from discord import app_commands

from bot.features.admin import routes
from bot.features.admin.screens.panel import admin_screen
from bot.features.admin.services.use import ServerUse
from bot.message import msg
from bot.messaging.client import Client
from bot.messaging.cog import AdminPage, Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.ui.screen import Screen


class AdminCog(Cog):
    def __init__(self, bot: Client, use: ServerUse, first: Cog) -> None:
        """The pages of `first` are listed before the other features'."""
        super().__init__(bot)
        self._use, self._first = use, first

    @app_commands.command(description=localised(msg("Look after Parlour in this server (needs Manage Server)")))
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    @answers()
    async def admin(self, reply: Reply) -> None:
        await reply.send(await self._panel(reply))

    @handles(routes.ADMIN)
    async def go_back(self, reply: Reply) -> None:
        await reply.update(await self._panel(reply))

    @handles(routes.ADMIN_PAGE)
    async def open_page(self, reply: Reply) -> None:
        pages = {page.key: page for page in await self._pages(reply)}
        if reply.value not in pages:  # The caller has lost the permission that the page needs.
            reply.caller.managed_server()
            reply.caller.moderated_server()
        await reply.update(await pages[reply.one_of(pages)].draw(reply))

    async def _panel(self, reply: Reply) -> Screen:
        if not (pages := await self._pages(reply)):
            reply.caller.managed_server()
        use = await self._use.of(reply.caller) if reply.caller.manages_server else []
        values, titles = {page.title: page.value for page in pages}, {page.key: page.title for page in pages}
        return admin_screen(use, values, titles, reply.lang)

    async def _pages(self, reply: Reply) -> list[AdminPage]:
        cogs = dict.fromkeys(cog for cog in (self._first, *self.bot.cogs.values()) if isinstance(cog, Cog))
        pages = [page for cog in cogs if reply.caller.manages_server for page in await cog.admin_pages(reply)]
        pages += [page for cog in cogs if reply.caller.moderates_members for page in await cog.moderator_pages(reply)]
        return sorted(pages, key=lambda page: not page.value)

"""The daily deal's page of `/admin`."""

from typing_extensions import override

from bot.features.daily import routes
from bot.features.daily.screens.admin import admin_screen, admin_value
from bot.features.daily.services.days import DailyDays
from bot.messaging import permissions
from bot.messaging.client import Client
from bot.messaging.cog import AdminPage, Cog, handles
from bot.messaging.reply import Reply
from bot.ui.screen import Screen


class DailyAdminCog(Cog):
    def __init__(self, bot: Client, days: DailyDays) -> None:
        super().__init__(bot)
        self._days = days

    @override
    async def admin_pages(self, reply: Reply) -> list[AdminPage]:
        value = admin_value(self._plugins, await self._days.settings(reply.caller), reply.lang)
        return [AdminPage("daily", reply.lang.tr("Daily deal"), self._screen, value)]

    @handles(routes.DAILY_GAMES)
    async def choose_games(self, reply: Reply) -> None:
        await self._days.choose_games(reply.caller, reply.values)
        await reply.update(await self._screen(reply))

    @handles(routes.DAILY_CHANNEL)
    async def choose_channel(self, reply: Reply) -> None:
        reply.caller.managed_server()
        channel_id = next(iter(reply.ids), 0)
        permissions.require_posting(reply.interaction.guild, channel_id)
        await self._days.choose_channel(reply.caller, channel_id)
        await reply.update(await self._screen(reply))

    @handles(routes.DAILY_NO_CHANNEL)
    async def stop_posting(self, reply: Reply) -> None:
        await self._days.choose_channel(reply.caller, None)
        await reply.update(await self._screen(reply))

    async def _screen(self, reply: Reply) -> Screen:
        settings, today = await self._days.settings(reply.caller), await self._days.today(reply.caller.server())
        return admin_screen(self._plugins, settings, self._days.games, today, self._spots, reply.lang)

"""`/admin daily`."""

from typing import Any

from discord import app_commands
from typing_extensions import override

from bot.features.daily import routes
from bot.features.daily.screens.admin import admin_screen, zone_form
from bot.features.daily.services.days import DailyDays
from bot.i18n import msg
from bot.messaging import permissions
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.ui.screen import Screen


class DailyAdminCog(Cog):
    def __init__(self, bot: Client, days: DailyDays) -> None:
        super().__init__(bot)
        self._days = days

    @override
    def admin_commands(self) -> list[app_commands.Command[Any, ..., None]]:
        about = localised(msg("Choose the daily deal's channel, time zone and games"))
        return [app_commands.Command(name="daily", description=about, callback=self.show)]

    @answers()
    async def show(self, reply: Reply) -> None:
        await reply.send(await self._screen(reply))

    @handles(routes.DAILY_ASK_ZONE)
    async def ask_zone(self, reply: Reply) -> None:
        reply.caller.managed_server()
        await reply.ask(zone_form(reply.lang))

    @handles(routes.DAILY_ZONE)
    async def choose_zone(self, reply: Reply) -> None:
        await self._days.choose_zone(reply.caller, reply.fields.get("zone", ""))
        await reply.update(await self._screen(reply))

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
        return admin_screen(self._plugins, settings, self._days.games, today, reply.lang)

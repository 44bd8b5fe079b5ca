"""`/privacy`: what is stored, an export, DMs off and on, and being forgotten."""

import asyncio

from discord import app_commands

from bot.features.privacy import routes
from bot.features.privacy.screens import export_screen, forget_question, forgotten_screen, privacy_screen
from bot.features.privacy.services import Privacy
from bot.features.privacy.setup import setup as set_up_feature
from bot.i18n import msg
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply

LAST_PANEL_SECONDS = 3.0


class PrivacyCog(Cog):
    def __init__(self, bot: Client, privacy: Privacy) -> None:
        super().__init__(bot)
        self._privacy = privacy
        self._sync, self._operator = bot.sync, bot.core.operator

    @app_commands.command(
        description=localised(msg("See what is stored about you, export it, turn DMs off, or be forgotten"))
    )
    @answers()
    async def privacy(self, reply: Reply) -> None:
        await reply.send(privacy_screen(await self._privacy.dms_off(reply.user_id), self._operator, reply.lang))

    @handles(routes.PRIVACY)
    async def back_to_overview(self, reply: Reply) -> None:
        await reply.update(privacy_screen(await self._privacy.dms_off(reply.user_id), self._operator, reply.lang))

    @handles(routes.DMS_OFF)
    async def switch_dms(self, reply: Reply, off: int) -> None:
        await self._privacy.set_dms_off(reply.user_id, bool(off))
        await reply.update(privacy_screen(bool(off), self._operator, reply.lang))

    @handles(routes.EXPORT)
    async def send_export(self, reply: Reply) -> None:
        data = await self._privacy.export(reply.user_id)
        await reply.send(await asyncio.to_thread(export_screen, data, reply.lang))

    @handles(routes.ASK_TO_FORGET)
    async def ask_to_forget(self, reply: Reply) -> None:
        tables, dms_off = await self._privacy.open_tables(reply.user_id), await self._privacy.dms_off(reply.user_id)
        await reply.update(forget_question(len(tables), dms_off, reply.lang))

    @handles(routes.FORGET)
    async def forget(self, reply: Reply) -> None:
        dms_were_off = await self._privacy.dms_off(reply.user_id)
        await self._privacy.forget(
            reply.user_id, shown=lambda table_id: self._sync.wait_for_panel(table_id, reply.user_id, LAST_PANEL_SECONDS)
        )
        await reply.update(forgotten_screen(dms_were_off, reply.lang))


async def setup(bot: Client) -> None:
    await bot.add_cog(PrivacyCog(bot, set_up_feature(bot.core)))

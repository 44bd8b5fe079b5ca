"""`/daily`: today's deal, its results, and the days before."""

from contextlib import suppress

from discord import app_commands
from typing_extensions import override

from bot.features.daily import routes
from bot.features.daily.model.day import DAILY, Day
from bot.features.daily.screens import past, today
from bot.features.daily.setup import DailyServices
from bot.i18n import Language, msg
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.errors import RequestError
from bot.messaging.reply import Reply
from bot.ui.post import Post
from bot.ui.route import whole_number
from bot.ui.screen import Screen, Section


class DailyCog(Cog):
    def __init__(self, bot: Client, daily: DailyServices) -> None:
        super().__init__(bot)
        self._days, self._attempts, self._results = daily.days, daily.attempts, daily.results
        self._preparer = daily.preparer
        self._posts.register(DAILY, self._post)

    @app_commands.command(description=localised(msg("Play today's deal: the same cards for the whole server")))
    @app_commands.guild_only()
    @answers()
    async def daily(self, reply: Reply) -> None:
        await reply.send(await self._today(reply))

    @handles(routes.DAILY)
    async def show_today(self, reply: Reply) -> None:
        await reply.send(await self._today(reply))

    @override
    async def play_sections(self, reply: Reply) -> list[Section]:
        if reply.caller.guild_id is None:
            return []
        report = await self._results.of_day(await self._days.today(reply.caller.guild_id), reply.user_id)
        return [today.section(self._plugins, report, reply.lang)]

    @handles(routes.DAILY_PLAY)
    async def play(self, reply: Reply) -> None:
        await self._play(reply, await self._days.today(reply.caller.server(), keep=True))

    @handles(routes.DAILY_PLAY_PAST)
    async def play_past(self, reply: Reply, day_id: int) -> None:
        await self._play(reply, await self._days.past(reply.caller, day_id))

    @handles(routes.DAILY_SHARE)
    async def share(self, reply: Reply, table_id: int) -> None:
        async with self._results.sharing(reply.caller, table_id) as report:
            await reply.send(today.shared_screen(self._plugins, report, reply.server_lang), public=True)

    @handles(routes.DAILY_PAST_CHOSEN)
    async def choose_past(self, reply: Reply) -> None:
        await self.show_past(reply, whole_number(reply.value))

    @handles(routes.DAILY_PAST)
    async def show_past(self, reply: Reply, day_id: int) -> None:
        """0 is the latest."""
        if not (days := await self._results.past_days(reply.caller.server())):
            await reply.update(past.no_past_screen(reply.lang))
            return
        report = await self._results.of_day(await self._days.past(reply.caller, day_id or days[0].id), reply.user_id)
        moved = await self._results.moved(report.own)
        await reply.update(past.past_screen(self._plugins, report, days, moved, self._spots, reply.lang))

    @handles(routes.DAILY_COMPARE)
    async def compare(self, reply: Reply, day_id: int, with_par: int) -> None:
        report, parting = await self._results.compare(reply.caller, day_id, with_par=bool(with_par))
        await reply.update(past.parting_screen(self._plugins, report, parting, bool(with_par), reply.lang))

    @handles(routes.DAILY_MONTH)
    async def month(self, reply: Reply, viewer: int, last: int, page: int, _: str) -> None:
        """As on the leaderboard, anyone but its caller gets a private message of their own."""
        report = await self._results.month(reply.caller, page, last=bool(last))
        show, lang = (reply.update, reply.message_lang) if viewer == reply.user_id else (reply.send, reply.lang)
        await show(past.month_screen(report, reply.user_id, bool(last), self._spots, lang))

    async def _today(self, reply: Reply) -> Screen:
        day = await self._days.today(reply.caller.server())
        if day.par is None:
            self._preparer.look_ahead(day.guild_id)
        return today.today_screen(
            self._plugins, await self._results.of_day(day, reply.user_id), reply.user_id, self._spots, reply.lang
        )

    async def _play(self, reply: Reply, day: Day) -> None:
        if table_id := await self._attempts.begun(reply.caller, day):
            await self._answers.show_panel(reply, table_id)
            return
        self._venues.require_capacity()
        wait = None if await self._attempts.is_ready(day) else await reply.send(today.preparing_screen(reply.lang))
        try:
            if table := await self._attempts.begin(reply.caller, day, self._venues.of(reply)):
                await self._answers.show_first_panel(reply, table)
        finally:
            if wait:
                with suppress(RequestError):
                    await wait.delete()

    async def _post(self, day_id: int, lang: Language) -> Post | None:
        found = await self._results.for_post(day_id)
        return today.daily_post(self._plugins, *found, lang) if found else None

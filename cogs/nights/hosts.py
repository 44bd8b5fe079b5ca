"""`/night`, `Game night` on `/play`, and the host's options."""

from functools import partial

import discord
from discord import app_commands
from typing_extensions import override

from bot.engine.errors import Refusal
from bot.features.nights import routes
from bot.features.nights.model import hosting
from bot.features.nights.model.night import MOON
from bot.features.nights.screens import hosting as screens
from bot.features.nights.services.hosts import ChannelHasNight
from bot.features.nights.services.repository import POST, Change
from bot.features.nights.setup import NightServices
from bot.i18n import msg
from bot.messaging import directory
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.tables.model import zones
from bot.tables.model.clocks import DAY
from bot.ui.controls import Button
from bot.ui.route import UnknownControl, whole_number
from bot.ui.screen import Screen, Section
from cogs.tables.starts import chosen_zone, start_choices


def _known(zone: str) -> str:
    if not zones.is_zone(zone):
        raise UnknownControl
    return zone


class NightHostsCog(Cog):
    def __init__(self, bot: Client, nights: NightServices) -> None:
        super().__init__(bot)
        self._hosts, self._players, self._screens = nights.hosts, nights.players, nights.screens
        self.offer_games(self.night)

    @app_commands.command(description=localised(msg("Start a game night: drop in, and keep playing")))
    @app_commands.describe(
        game=localised(msg("Which game; by default, each in turn")),
        start=localised(msg("When it starts, such as 2h or Friday 20:00 (needs Manage Events); by default, now")),
    )
    @app_commands.guild_only()
    @answers(public=True)
    async def night(self, reply: Reply, game: str | None = None, start: str | None = None) -> None:
        key = self._plugins[game].game.key if game else None
        starts_at = await self.bot.core.organisers.read_start(reply.caller, start or "", reply.lang)
        try:
            opening = partial(self._hosts.open, reply.caller, self._venues.of(reply), key, starts_at)
            await self._posts.answer_with(reply, POST, opening)
        except ChannelHasNight as taken:
            await reply.send(await self._instead(reply, taken))

    @night.autocomplete("start")
    async def complete_start(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await start_choices(self.bot, interaction, typed)

    @handles(routes.NIGHT)
    async def start_now(self, reply: Reply) -> None:
        try:
            night_id = await self._hosts.open(reply.caller, self._venues.of(reply), None, None)
        except ChannelHasNight as taken:
            await reply.update(await self._instead(reply, taken))
        else:
            await reply.update(await self._options(reply, night_id))

    async def _instead(self, reply: Reply, taken: ChannelHasNight) -> Screen:
        may_host = await self._hosts.may_host(reply.caller, taken.night)
        return self._screens.channel_has_one(taken.night, reply.user_id, may_host, reply.lang)

    @override
    async def play_sections(self, reply: Reply) -> list[Section]:
        """Lists one night of the coming day, the caller's own if they have one. With none, it offers to start one."""
        if reply.caller.guild_id is None:
            return []
        visible, soon = directory.visible_to(reply), self._clock() + DAY
        nights = [
            night
            for night in await self._players.in_server(reply.caller.guild_id)
            if visible(night.channel_id) and night.starts_at <= soon and not night.closed
        ]
        first = min(nights, key=lambda each: reply.user_id not in each.user_ids, default=None)
        if first and (posted := await self._players.posted(first.id)):
            return [self._screens.on_play(posted, reply.user_id, reply.lang)]
        try:
            await self._hosts.check_venue(reply.caller, self._venues.of(reply))
        except Refusal:
            return []
        return [Section("", [Button(f"{reply.lang.tr('Game night')} {MOON}", routes.NIGHT())])]

    @handles(routes.NIGHT_OPTIONS)
    async def show_options(self, reply: Reply, night_id: int) -> None:
        await reply.show(await self._options(reply, night_id))

    async def _options(self, reply: Reply, night_id: int) -> Screen:
        return screens.options_screen(
            self._plugins, await self._hosts.get(reply.caller, night_id), self._clock(), reply.lang
        )

    async def _change(self, reply: Reply, night_id: int, change: Change) -> None:
        await self._hosts.change(reply.caller, night_id, change)
        await self.show_options(reply, night_id)

    @handles(routes.NIGHT_GAME)
    async def choose_game(self, reply: Reply, night_id: int) -> None:
        key = None if reply.value == screens.IN_TURN else reply.one_of(self._plugins)
        await self._change(reply, night_id, lambda night, now: hosting.choose_game(night, key, reply.user_id, now))

    @handles(routes.NIGHT_LENGTH)
    async def choose_length(self, reply: Reply, night_id: int) -> None:
        minutes = whole_number(reply.value)
        await self._change(reply, night_id, lambda night, now: hosting.choose_length(night, minutes, now))

    @handles(routes.NIGHT_ASK_TO_END)
    async def ask_to_end(self, reply: Reply, night_id: int) -> None:
        await reply.update(screens.end_question((await self._hosts.get(reply.caller, night_id)).night, reply.lang))

    @handles(routes.NIGHT_END)
    async def end(self, reply: Reply, night_id: int) -> None:
        await self._change(reply, night_id, lambda night, _: hosting.call_off(night, reply.user_id))

    @handles(routes.NIGHT_SCHEDULE)
    async def show_schedule(self, reply: Reply, night_id: int) -> None:
        night = (await self._hosts.get(reply.caller, night_id)).night
        await self._show_schedule(reply, night_id, await self._hosts.zone_for(reply.caller, night))

    @handles(routes.NIGHT_LOCAL_TIME)
    async def choose_local_time(self, reply: Reply, night_id: int) -> None:
        await self._show_schedule(reply, night_id, chosen_zone(reply, self._clock()))

    @handles(routes.NIGHT_START)
    async def choose_start(self, reply: Reply, night_id: int, _: str, zone: str) -> None:
        await self._hosts.choose_start(reply.caller, night_id, whole_number(reply.value), _known(zone))
        await self._show_schedule(reply, night_id, zone)

    @handles(routes.NIGHT_START_NOW)
    async def bring_forward(self, reply: Reply, night_id: int) -> None:
        await self._hosts.plan(
            reply.caller, night_id, lambda night, now: hosting.choose_start(night, now, reply.user_id, now)
        )
        await self.show_options(reply, night_id)

    @handles(routes.NIGHT_REPEAT)
    async def repeat(self, reply: Reply, night_id: int, on: int, zone: str) -> None:
        await self._hosts.plan(
            reply.caller, night_id, lambda night, _: hosting.repeat(night, _known(zone) if on else None)
        )
        await self._show_schedule(reply, night_id, _known(zone))

    async def _show_schedule(self, reply: Reply, night_id: int, zone: str | None) -> None:
        (night := (await self._hosts.get(reply.caller, night_id)).night).require_open()
        if zone:
            await reply.update(screens.schedule_screen(night, zone, self._clock(), reply.lang))
        else:
            await reply.update(screens.zone_screen(night, self._clock(), reply.lang))

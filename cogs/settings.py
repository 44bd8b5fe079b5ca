"""`/settings`: where to be called, quiet hours, holidays, and how a panel behaves."""

import discord
from discord import app_commands

from bot.features.settings import routes
from bot.features.settings.screens.overview import CALLED, SWITCHES, holiday_screen, settings_screen
from bot.features.settings.screens.quiet_hours import city_form, city_question, quiet_screen, time_question
from bot.features.settings.services import PersonalSettings
from bot.features.settings.setup import setup as set_up_feature
from bot.i18n import msg
from bot.messaging.client import Client
from bot.messaging.cog import Cog, answers, handles, localised
from bot.messaging.reply import Reply
from bot.tables.model import zones
from bot.tables.model.preferences import Preferences
from bot.tables.model.typed_zones import SeveralZones, suggest_zones
from bot.tables.screens.language import chosen_code
from bot.tables.services.languages import Languages
from bot.ui.route import UnknownControl, whole_number


class SettingsCog(Cog):
    def __init__(self, bot: Client, settings: PersonalSettings, languages: Languages) -> None:
        super().__init__(bot)
        self._settings, self._languages = settings, languages

    @app_commands.command(description=localised(msg("Choose where to be called, quiet hours, a holiday and more")))
    @app_commands.describe(
        zone=localised(msg("Your time zone: type your country or city, and pick a suggestion")),
        quiet_from=localised(msg("The hour at which your quiet hours begin, from 0 to 23")),
        quiet_until=localised(msg("The hour at which they end. The same hour turns them off")),
        holiday=localised(msg("Start a holiday of so many days, or end one with 0")),
    )
    @answers()
    async def settings(
        self,
        reply: Reply,
        zone: str | None = None,
        quiet_from: int | None = None,
        quiet_until: int | None = None,
        holiday: int | None = None,
    ) -> None:
        chosen = await self._settings.set_times(
            reply.user_id, zone=zone, quiet=(quiet_from, quiet_until), holiday=holiday
        )
        if zone and not chosen.quiet:
            await reply.send(quiet_screen(chosen, self._clock(), reply.lang))
        else:
            await reply.send(settings_screen(chosen, self._clock(), self._spots, reply.lang))

    @settings.autocomplete("zone")
    async def complete_zone(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        """A phone sends a suggestion's label if the text is touched afterwards, so the label is the zone's name."""
        return [app_commands.Choice(name=name, value=name) for name in suggest_zones(typed)]

    @handles(routes.SETTINGS)
    async def overview(self, reply: Reply) -> None:
        await self._show(reply, await self._settings.of(reply.user_id))

    @handles(routes.CALL_ME)
    async def call_me(self, reply: Reply) -> None:
        await self._show(reply, await self._settings.call_by(reply.user_id, reply.one_of(CALLED)))

    @handles(routes.OWN_SWITCH)
    async def switch(self, reply: Reply, on: int, name: str) -> None:
        if not (known := next((each for each in SWITCHES if each == name), None)):
            raise UnknownControl
        await self._show(reply, await self._settings.switch(reply.user_id, known, bool(on)))

    @handles(routes.OWN_LANGUAGE)
    async def own_language(self, reply: Reply) -> None:
        await self._languages.choose_for_person(reply.user_id, chosen_code(reply.value))
        reply.lang = await self._languages.of_person(reply.user_id)
        await self.overview(reply)

    @handles(routes.QUIET_HOURS)
    async def quiet_hours(self, reply: Reply) -> None:
        await self._show_quiet(reply, await self._settings.of(reply.user_id))

    @handles(routes.SET_QUIET)
    async def set_quiet(self, reply: Reply, start: int, end: int) -> None:
        await self._show_quiet(reply, await self._settings.set_times(reply.user_id, quiet=(start, end)))

    @handles(routes.QUIET_FROM)
    async def quiet_from(self, reply: Reply) -> None:
        await self._show_quiet(reply, await self._settings.start_quiet_at(reply.user_id, whole_number(reply.value)))

    @handles(routes.QUIET_UNTIL)
    async def quiet_until(self, reply: Reply) -> None:
        quiet = None, whole_number(reply.value)
        await self._show_quiet(reply, await self._settings.set_times(reply.user_id, quiet=quiet))

    @handles(routes.ASK_ZONE)
    async def ask_zone(self, reply: Reply) -> None:
        await reply.update(time_question(self._clock(), reply.lang))

    @handles(routes.LOCAL_TIME)
    async def local_time(self, reply: Reply) -> None:
        names = zones.common_zones_by_offset(self._clock()).get(whole_number(reply.value), [])
        if len(names) == 1:
            await self.set_zone(reply, names[0])
        else:
            await reply.update(city_question(names, reply.lang) if names else time_question(self._clock(), reply.lang))

    @handles(routes.SET_ZONE)
    async def set_zone(self, reply: Reply, zone: str) -> None:
        await self._show_quiet(reply, await self._settings.set_times(reply.user_id, zone=zone))

    @handles(routes.TYPE_ZONE)
    async def type_zone(self, reply: Reply) -> None:
        await reply.ask(city_form(reply.lang))

    @handles(routes.TYPED_ZONE)
    async def typed_zone(self, reply: Reply) -> None:
        try:
            await self.set_zone(reply, reply.fields.get("zone", ""))
        except SeveralZones as several:
            await reply.update(city_question(several.zones, reply.lang))

    @handles(routes.HOLIDAY)
    async def holiday(self, reply: Reply) -> None:
        await reply.update(holiday_screen(await self._settings.of(reply.user_id), self._clock(), reply.lang))

    @handles(routes.START_HOLIDAY)
    async def start_holiday(self, reply: Reply) -> None:
        await self._show(reply, await self._settings.set_times(reply.user_id, holiday=whole_number(reply.value)))

    @handles(routes.END_HOLIDAY)
    async def end_holiday(self, reply: Reply) -> None:
        await self._show(reply, await self._settings.set_times(reply.user_id, holiday=0))

    async def _show(self, reply: Reply, chosen: Preferences) -> None:
        await reply.update(settings_screen(chosen, self._clock(), self._spots, reply.lang))

    async def _show_quiet(self, reply: Reply, chosen: Preferences) -> None:
        await reply.update(quiet_screen(chosen, self._clock(), reply.lang))


async def setup(bot: Client) -> None:
    await bot.add_cog(SettingsCog(bot, set_up_feature(bot.core), bot.core.languages))

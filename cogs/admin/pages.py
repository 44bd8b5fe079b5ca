"""The pages of `/admin` that belong to no other feature. The services check Manage Server for every control."""

from typing_extensions import override

from bot.features.admin import routes
from bot.features.admin.screens import pages, zones
from bot.features.admin.services.defaults import ServerDefaults
from bot.features.admin.services.doors import Doors
from bot.i18n import locales
from bot.messaging.client import Client
from bot.messaging.cog import AdminPage, Cog, handles
from bot.messaging.reply import Reply
from bot.tables.model.settings import ServerSettings
from bot.tables.model.table import PACES
from bot.tables.screens.language import chosen_code
from bot.tables.screens.options import rule_choice
from bot.tables.services.finder import TableFinder
from bot.ui.route import UnknownControl, whole_number
from bot.ui.screen import Screen


class AdminPagesCog(Cog):
    def __init__(self, bot: Client, defaults: ServerDefaults, doors: Doors, finder: TableFinder) -> None:
        super().__init__(bot)
        self._defaults, self._doors, self._finder = defaults, doors, finder

    @override
    async def admin_pages(self, reply: Reply) -> list[AdminPage]:
        settings, lang = await self._defaults.settings(reply.caller), reply.lang
        language = (
            locales.own_name(settings.language) if settings.language in locales.codes() else lang.tr("as in Discord")
        )
        zone = zones.zone_words(settings.zone or "UTC", self._clock(), lang)
        return [
            AdminPage(
                "channels", lang.tr("Channels"), self._channels, pages.channels_value(self._names(settings), lang)
            ),
            AdminPage("language", lang.tr("Language"), self._language, language),
            AdminPage("zone", lang.tr("Time zone"), self._zone, zone),
            AdminPage(
                "defaults",
                lang.tr("New tables"),
                self._table_defaults,
                pages.defaults_value(self._plugins, settings, lang),
            ),
            AdminPage("tables", lang.tr("Open tables"), self._tables),
        ]

    def _names(self, settings: ServerSettings) -> pages.ChannelNames:
        return {each: self._venues.channel_name(each) for each in settings.channels}

    async def _channels(self, reply: Reply) -> Screen:
        return pages.channels_screen(self._names(await self._defaults.settings(reply.caller)), reply.lang)

    @handles(routes.ALLOW_CHANNEL)
    async def allow_channel(self, reply: Reply) -> None:
        reply.caller.managed_server()
        if not reply.ids:
            raise UnknownControl
        await self._defaults.allow_channel(reply.caller, reply.ids[0])
        await reply.update(await self._channels(reply))

    @handles(routes.UNLIST_CHANNEL)
    async def unlist_channel(self, reply: Reply) -> None:
        await self._defaults.unlist_channel(reply.caller, whole_number(reply.value))
        await reply.update(await self._channels(reply))

    @handles(routes.ALLOW_EVERY_CHANNEL)
    async def allow_every_channel(self, reply: Reply) -> None:
        await self._defaults.allow_every_channel(reply.caller)
        await reply.update(await self._channels(reply))

    async def _language(self, reply: Reply) -> Screen:
        return pages.language_screen((await self._defaults.settings(reply.caller)).language, reply.lang)

    @handles(routes.SERVER_LANGUAGE)
    async def choose_language(self, reply: Reply) -> None:
        await self._doors.choose_language(reply.caller, chosen_code(reply.value))
        await reply.update(await self._language(reply))

    async def _zone(self, reply: Reply) -> Screen:
        return zones.zone_screen((await self._defaults.settings(reply.caller)).zone or "UTC", self._clock(), reply.lang)

    @handles(routes.SERVER_ZONE)
    async def choose_zone(self, reply: Reply) -> None:
        reply.caller.managed_server()
        if reply.value == zones.ANOTHER_ZONE:
            await reply.ask(zones.zone_form(routes.SERVER_ZONE(), reply.lang))
        else:
            await self._defaults.choose_zone(reply.caller, reply.fields.get("zone", reply.value))
            await reply.update(await self._zone(reply))

    async def _table_defaults(self, reply: Reply, key: str = "") -> Screen:
        settings = await self._defaults.settings(reply.caller)
        return pages.defaults_screen(self._plugins, settings, key or next(iter(self._plugins)), reply.lang)

    @handles(routes.DEFAULT_GAME)
    async def choose_game(self, reply: Reply) -> None:
        await reply.update(await self._table_defaults(reply, reply.value))

    @handles(routes.DEFAULT_PACE)
    async def choose_pace(self, reply: Reply, key: str) -> None:
        await self._defaults.choose_pace(reply.caller, reply.one_of(PACES))
        await reply.update(await self._table_defaults(reply, key))

    @handles(routes.DEFAULT_RULE)
    async def choose_rule(self, reply: Reply, key: str, setting: str) -> None:
        await self._defaults.choose_rule(reply.caller, self._plugins[key].game, *rule_choice(setting, reply.values))
        await reply.update(await self._table_defaults(reply, key))

    async def _tables(self, reply: Reply, page: int = 1) -> Screen:
        found = await self._finder.in_server(reply.caller.managed_server(), page, pages.TABLES_A_PAGE)
        return pages.tables_screen(self._plugins, *found, reply.lang)

    @handles(routes.OPEN_TABLES)
    async def turn_tables(self, reply: Reply, page: int) -> None:
        await reply.update(await self._tables(reply, page))

"""Which language a person or a server reads."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from cachetools import LRUCache

from bot.i18n import Language, locales
from bot.store.database import SaveFailed
from bot.tables.model.people import Caller
from bot.tables.model.settings import ServerSettings
from bot.tables.services.preferences import PreferenceStore
from bot.tables.services.servers import Servers
from bot.ui.route import UnknownControl

SERVERS_CACHED = 5000


class Languages:
    def __init__(
        self,
        preferences: PreferenceStore,
        servers: Servers,
        english: Language,
        server_locale: Callable[[int], str | None],
    ) -> None:
        """`server_locale` gives what Discord reports for a server."""
        self._preferences, self._servers = preferences, servers
        self._server_locale = server_locale
        self._loaded: dict[str, Language] = {"en": english}
        self._chosen = LRUCache[int, str | None](SERVERS_CACHED)

    async def of_person(self, user_id: int, locale: str | None = None) -> Language:
        """`locale` is an interaction's. It is stored for DMs, which have none, if it changes their language."""
        known = await self._preferences.of(user_id)
        if locale and _code(locale) != _code(known.locale):
            with suppress(SaveFailed):
                await self._preferences.change(user_id, lambda stored: replace(stored, locale=locale))
        return await self._language(known.language or _code(locale or known.locale))

    async def of_server(self, guild_id: int) -> Language:
        return await self._language(await self._chosen_in(guild_id) or _code(self._server_locale(guild_id)))

    async def choose_for_person(self, user_id: int, code: str | None) -> None:
        """Choose a person's language. None follows Discord again."""
        _require_offered(code)
        await self._preferences.change(user_id, lambda stored: replace(stored, language=code))

    async def chosen_for_server(self, caller: Caller) -> str | None:
        return await self._chosen_in(caller.managed_server())

    async def choose_for_server(self, caller: Caller, code: str | None) -> None:
        """Choose a server's language. None follows Discord again."""
        _require_offered(code)
        await self._servers.amend(caller, ServerSettings, lambda _: {"language": code})
        self._chosen[caller.server()] = code

    async def _chosen_in(self, guild_id: int) -> str | None:
        if guild_id not in self._chosen:
            stored = await self._servers.settings(guild_id, ServerSettings)
            self._chosen.setdefault(guild_id, stored.language)
        return self._chosen[guild_id]

    async def _language(self, code: str) -> Language:
        if code not in self._loaded:
            self._loaded[code] = await asyncio.to_thread(locales.language, code)
        return self._loaded[code]


def _code(locale: str | None) -> str:
    return (locale and locales.code_for(locale)) or "en"


def _require_offered(code: str | None) -> None:
    if code not in (None, *locales.codes()):
        raise UnknownControl

"""Who may organise an event, and which time they mean."""

from datetime import datetime

from bot.engine.errors import Refusal
from bot.i18n import Language, msg
from bot.store.database import Database
from bot.tables.model import typed_starts
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller
from bot.tables.model.settings import OrganiserSettings, ServerSettings
from bot.tables.services.preferences import PreferenceStore
from bot.tables.store import servers


class Organisers:
    def __init__(self, database: Database, preferences: PreferenceStore, clock: Clock) -> None:
        self._database, self._preferences, self._clock = database, preferences, clock

    async def may_organise(self, caller: Caller) -> bool:
        role = (await servers.settings_of(self._database.read, caller.server(), OrganiserSettings)).cup_role
        return caller.manages_events or role in caller.roles

    async def require(self, caller: Caller) -> None:
        if not await self.may_organise(caller):
            raise Refusal(msg("That needs the **Manage Events** permission, or the role named in `/admin`."))

    async def zone_of(self, caller: Caller) -> str | None:
        """Returns the zone in which the caller's times are meant: their own, or else the server's, if either is set."""
        server = await servers.settings_of(self._database.read, caller.server(), ServerSettings)
        return (await self._preferences.of(caller.user_id)).zone or server.zone

    async def read_start(self, caller: Caller, text: str, lang: Language) -> float | None:
        """Returns the start time that the text names, or None if the text is empty. Raises `Refusal`."""
        return typed_starts.read_start(text, await self.zone_of(caller), self._clock(), lang) if text.strip() else None

    async def possible_starts(self, caller: Caller, text: str, lang: Language) -> list[datetime]:
        """Returns each time that the text could mean, for autocomplete. Text that cannot be read gives none."""
        try:
            return typed_starts.possible_starts(text, await self.zone_of(caller), self._clock(), lang)
        except Refusal:
            return []

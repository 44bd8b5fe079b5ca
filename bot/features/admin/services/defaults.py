"""Where a server's tables may open, the pace and house rules that they begin with, and its time zone."""

from collections.abc import Sequence

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.tables.model import lobby
from bot.tables.model.people import Caller
from bot.tables.model.settings import ServerSettings
from bot.tables.model.table import Pace
from bot.tables.model.typed_zones import read_zone
from bot.tables.services.servers import Servers

MOST_CHANNELS = 25


class ServerDefaults:
    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    async def settings(self, caller: Caller) -> ServerSettings:
        return await self._servers.for_admin(caller, ServerSettings)

    async def allow_channel(self, caller: Caller, channel_id: int) -> ServerSettings:
        def allowing(settings: ServerSettings) -> dict[str, object]:
            channels = tuple(dict.fromkeys((*settings.channels, channel_id)))
            if len(channels) > MOST_CHANNELS:
                raise Refusal(msg("The list holds {most} channels at most. Take one off it first.", most=MOST_CHANNELS))
            return {"channels": channels}

        return await self._servers.amend(caller, ServerSettings, allowing)

    async def unlist_channel(self, caller: Caller, channel_id: int) -> ServerSettings:
        return await self._servers.amend(
            caller,
            ServerSettings,
            lambda settings: {"channels": tuple(each for each in settings.channels if each != channel_id)},
        )

    async def allow_every_channel(self, caller: Caller) -> ServerSettings:
        return await self._servers.amend(caller, ServerSettings, lambda _: {"channels": ()})

    async def choose_zone(self, caller: Caller, typed: str) -> ServerSettings:
        return await self._servers.amend(caller, ServerSettings, lambda _: {"zone": read_zone(typed)})

    async def choose_pace(self, caller: Caller, pace: Pace) -> ServerSettings:
        return await self._servers.amend(caller, ServerSettings, lambda _: {"pace": pace})

    async def choose_rule(self, caller: Caller, game: AnyGame, key: str, values: Sequence[str]) -> ServerSettings:
        def choosing(settings: ServerSettings) -> dict[str, object]:
            rules = lobby.changed_rules(game, settings.house_rules.get(game.key, {}), key, values)
            return {"house_rules": settings.house_rules | {game.key: rules}}

        return await self._servers.amend(caller, ServerSettings, choosing)

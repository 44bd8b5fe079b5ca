"""What a server's admins choose."""

from collections.abc import Callable, Sequence

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.store import servers
from bot.store.database import Database
from bot.tables import lobby
from bot.tables.model import Pace
from bot.tables.people import Caller
from bot.tables.settings import ServerSettings

MOST_CHANNELS = 25


class ServerAdmin:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, caller: Caller) -> ServerSettings:
        return await servers.settings_of(self._database.read, caller.managed_server())

    async def allow_channel(self, caller: Caller, channel_id: int) -> ServerSettings:
        def allowing(settings: ServerSettings) -> dict[str, object]:
            channels = tuple(dict.fromkeys((*settings.channels, channel_id)))
            if len(channels) > MOST_CHANNELS:
                raise Refusal(msg("The list holds {most} channels at most. Take one off it first.", most=MOST_CHANNELS))
            return {"channels": channels}

        return await self.amend(caller, allowing)

    async def unlist_channel(self, caller: Caller, channel_id: int) -> ServerSettings:
        return await self.amend(
            caller, lambda settings: {"channels": tuple(each for each in settings.channels if each != channel_id)}
        )

    async def allow_every_channel(self, caller: Caller) -> ServerSettings:
        return await self.amend(caller, lambda _: {"channels": ()})

    async def choose_pace(self, caller: Caller, pace: Pace) -> ServerSettings:
        return await self.amend(caller, lambda _: {"pace": pace})

    async def choose_rule(self, caller: Caller, game: AnyGame, key: str, values: Sequence[str]) -> ServerSettings:
        def choosing(settings: ServerSettings) -> dict[str, object]:
            rules = lobby.changed_rules(game, settings.house_rules.get(game.key, {}), key, values)
            return {"house_rules": settings.house_rules | {game.key: rules}}

        return await self.amend(caller, choosing)

    async def amend(self, caller: Caller, changes: Callable[[ServerSettings], dict[str, object]]) -> ServerSettings:
        """`changes` gives the fields to change, from the settings as they are."""
        guild_id = caller.managed_server()
        async with self._database.transaction() as sql:
            settings = await servers.settings_of(sql, guild_id)
            settings = settings.model_copy(update=changes(settings))
            await servers.save_settings(sql, guild_id, settings)
        return settings

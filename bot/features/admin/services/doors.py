"""The welcome that the bot posts on joining, and `Set up`, which leaves a door in the games channel."""

from collections.abc import Collection
from contextlib import suppress

from bot.engine.base import AnyGame
from bot.engine.options import RULE_SET
from bot.features.admin.model import DOOR, Choices, DoorSettings, likely_zone, own_game
from bot.features.admin.services.defaults import MOST_CHANNELS
from bot.store.database import Database, SaveFailed
from bot.tables.model.clocks import DAY, Clock
from bot.tables.model.lobby import changed_rules
from bot.tables.model.people import Caller
from bot.tables.model.settings import ServerSettings
from bot.tables.services.languages import Languages
from bot.tables.services.posts import Posts
from bot.tables.services.preferences import PreferenceStore
from bot.tables.store.servers import save_settings, settings_of

WELCOME_WITHIN = 7 * DAY
"""A bot that was down when it was added, or could post nowhere, still says hello for so long."""


class Doors:
    def __init__(
        self,
        database: Database,
        posts: Posts,
        languages: Languages,
        preferences: PreferenceStore,
        games: Collection[AnyGame],
        clock: Clock,
    ) -> None:
        self._database, self._posts, self._languages = database, posts, languages
        self._preferences, self._games, self._clock = preferences, games, clock

    async def owes_welcome(self, guild_id: int, joined_at: float) -> bool:
        if joined_at < self._clock() - WELCOME_WITHIN:
            return False
        return (await settings_of(self._database.read, guild_id, DoorSettings)).welcomed_for != joined_at

    async def welcome(self, guild_id: int, joined_at: float, channel_id: int) -> None:
        """Post the welcome, unless there has been one since the bot joined. If that fails, the next start tries."""
        with suppress(SaveFailed):
            async with self._database.transaction() as sql:
                doors = await settings_of(sql, guild_id, DoorSettings)
                if doors.welcomed_for != joined_at:
                    changes = {"welcomed_for": joined_at, "welcome_channel_id": channel_id}
                    await save_settings(sql, guild_id, doors.model_copy(update=changes))
                    await self._posts.open(sql, DOOR, channel_id, guild_id, channel_id)

    async def in_server_of(self, channel_id: int) -> DoorSettings:
        """Returns the doors of the server that has one in this channel."""
        return await settings_of(self._database.read, await self._posts.server_of(DOOR, channel_id) or 0, DoorSettings)

    async def likely_choices(self, caller: Caller, channel_id: int, language: str, locale: str) -> Choices:
        """Returns what the server has chosen already, with these guesses and the admin's own zone for the rest."""
        read, guild_id = self._database.read, caller.managed_server()
        chosen, doors = (
            await settings_of(read, guild_id, ServerSettings),
            await settings_of(read, guild_id, DoorSettings),
        )
        zone = chosen.zone or (await self._preferences.of(caller.user_id)).zone or likely_zone(locale)
        language = chosen.language or language
        return Choices(
            channel_id, int(not doors.times_set_up), language, await self.likely_rules(caller, language), zone
        )

    async def likely_rules(self, caller: Caller, language: str) -> str:
        """Returns the rule set to offer with a language: the one that the server has chosen, or else its country's."""
        if (own := own_game(self._games, language)) is None:
            return ""
        chosen = await settings_of(self._database.read, caller.managed_server(), ServerSettings)
        return str(chosen.rule_set_of(own[0].key).get(RULE_SET, own[1]))

    async def set_up(self, caller: Caller, choices: Choices) -> None:
        """The games channel takes the place of the one before it. Channels that an admin has added stay allowed."""
        guild_id, channel_id = caller.managed_server(), choices.channel_id
        await self._languages.choose_for_server(caller, choices.language)
        async with self._database.transaction() as sql:
            chosen, doors = (
                await settings_of(sql, guild_id, ServerSettings),
                await settings_of(sql, guild_id, DoorSettings),
            )
            others = [each for each in chosen.channels if each not in (channel_id, doors.games_channel_id)]
            channels = (channel_id, *others)[:MOST_CHANNELS]
            rules = dict(chosen.house_rules)
            if own := own_game(self._games, choices.language):
                rules[own[0].key] = changed_rules(own[0], rules.get(own[0].key, {}), RULE_SET, [choices.rule_set])
            update = {"channels": channels, "zone": choices.zone, "house_rules": rules}
            await save_settings(sql, guild_id, chosen.model_copy(update=update))
            changes = {"games_channel_id": channel_id, "times_set_up": doors.times_set_up + 1}
            await save_settings(sql, guild_id, doors.model_copy(update=changes))
            for key in filter(None, (doors.welcome_channel_id, doors.games_channel_id)):
                await self._posts.changed(sql, DOOR, key)
            await self._posts.open(sql, DOOR, channel_id, guild_id, channel_id)

    async def choose_language(self, caller: Caller, code: str | None) -> None:
        """Choose the server's language, and have its doors worded in that."""
        await self._languages.choose_for_server(caller, code)
        async with self._database.transaction() as sql:
            doors = await settings_of(sql, caller.server(), DoorSettings)
            for key in filter(None, (doors.welcome_channel_id, doors.games_channel_id)):
                await self._posts.changed(sql, DOOR, key)

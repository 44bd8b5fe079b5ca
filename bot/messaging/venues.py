"""Discord's channels, as places in which the services may open a table."""

from contextlib import suppress

import discord

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.messaging import permissions
from bot.messaging.errors import RequestError, TransientError
from bot.messaging.rate_limiter import RateLimiter, Urgency
from bot.messaging.reply import Reply
from bot.messaging.requests import Requests
from bot.tables.model.table import TableInfo
from bot.tables.services.languages import Languages
from bot.ui.plugin import Plugins
from bot.ui.text import plain

OVERLOADED_SECONDS = {Urgency.NOTICE: 5, Urgency.BOARD: 30}
"""No table opens while a notice or a board has waited this long. Slow tables and chores do not count."""


class Venues:
    def __init__(
        self,
        client: discord.Client,
        limiter: RateLimiter,
        requests: Requests,
        plugins: Plugins,
        languages: Languages,
    ) -> None:
        self._client, self._limiter = client, limiter
        self._requests, self._plugins, self._languages = requests, plugins, languages

    def of(self, reply: Reply) -> "ChannelVenue":
        """Returns the channel that an interaction came from.

        The interaction describes an archived thread, and the cache does not.
        """
        asked, caller = reply.interaction, reply.caller
        return self._venue(caller.server(), caller.channel_id, asked.channel, asked.app_permissions)

    def find(self, guild_id: int, channel_id: int) -> "ChannelVenue":
        if self._client.get_guild(guild_id) is None:
            raise Refusal(msg("That table's channel is gone. `/play` opens a table in another."))
        channel = self._client.get_channel(channel_id)
        return self._venue(guild_id, channel_id, channel, permissions.held_in(channel))

    def channel_name(self, channel_id: int) -> str | None:
        """Returns a channel's name, or None if it is gone. The name is empty if the bot cannot view the channel."""
        channel = self._client.get_channel(channel_id)
        if (held := permissions.held_in(channel)) and held.view_channel:
            return plain(getattr(channel, "name", ""))
        return None if channel is None else ""

    def is_deleted(self, guild_id: int, channel_id: int) -> bool:
        guild = self._client.get_guild(guild_id)
        return guild is not None and not guild.unavailable and guild.get_channel_or_thread(channel_id) is None

    def is_member_of(self, thread_id: int) -> bool:
        thread = self._client.get_channel(thread_id)
        return isinstance(thread, discord.Thread) and thread.me is not None

    def require_capacity(self) -> None:
        if any(self._limiter.longest_wait(urgency) > most for urgency, most in OVERLOADED_SECONDS.items()):
            raise Refusal(msg("I am running as many tables as I can keep up with. Please try again in a few minutes."))

    async def create_thread(self, parent: discord.TextChannel, table: TableInfo, name: str) -> int:
        lang = await self._languages.of_server(table.guild_id)
        game = self._plugins.title(table.game.key, lang, table.chosen)
        name = name or lang.tr("{game} with {name}", game=game, name=table.seats[0].name)
        kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
        async with self._limiter.spend(Urgency.NOTICE), self._requests.sending():
            return (await parent.create_thread(name=name, type=kind)).id

    async def archive_thread(self, thread_id: int) -> None:
        """A thread that is not cached is archived already, or gone."""
        if isinstance(thread := self._client.get_channel(thread_id), discord.Thread) and not thread.archived:
            with suppress(RequestError):
                async with self._limiter.spend(Urgency.BACKGROUND), self._requests.sending():
                    await thread.edit(archived=True)

    async def remove_thread_notice(self, notice: discord.Message) -> None:
        """Delete Discord's line that says that the bot has started a thread. If that fails, the line just stays."""
        with suppress(RequestError):
            async with self._limiter.spend(Urgency.BACKGROUND), self._requests.sending():
                await notice.delete()

    def _venue(
        self, guild_id: int, channel_id: int, channel: object, held: discord.Permissions | None
    ) -> "ChannelVenue":
        guild = self._client.get_guild(guild_id)
        return ChannelVenue(
            self, guild_id, channel_id, plain(guild.name) if guild and guild.name else "", channel, held
        )


class ChannelVenue:
    def __init__(
        self,
        venues: Venues,
        guild_id: int,
        channel_id: int,
        server_name: str,
        channel: object,
        held: discord.Permissions | None,
    ) -> None:
        """`channel` is None for an archived thread, or before the gateway has told of it."""
        self.guild_id, self.channel_id, self.server_name = guild_id, channel_id, server_name
        self.parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        self.is_private = isinstance(channel, discord.Thread) and channel.is_private()
        self._venues, self._channel, self._held = venues, channel, held

    def server_has(self, channel_id: int) -> bool:
        return not self._venues.is_deleted(self.guild_id, channel_id)

    def check(self) -> None:
        if lacking := permissions.missing(self._held, permissions.needed_in(self._channel)):
            raise Refusal(
                msg("I cannot run a table here without permission to {needed}. Please ask an admin.", needed=lacking)
            )
        if isinstance(self._channel, discord.Thread) and self._channel.locked:
            raise Refusal(msg("This thread is locked, so I cannot run a table in it."))
        if self.is_private and not (self._venues.is_member_of(self.channel_id) or self._manages_threads):
            raise Refusal(msg("I am not in this private thread. Mention me here to add me, then try again."))
        self._venues.require_capacity()

    @property
    def _manages_threads(self) -> bool:
        return self._held is not None and self._held.manage_threads

    def check_threads(self) -> None:
        if not isinstance(self._channel, discord.TextChannel):
            raise Refusal(msg("Each game gets its own thread, so please do this in a text channel."))
        if lacking := permissions.missing(self._held, permissions.FOR_A_NEW_THREAD):
            raise Refusal(msg("Each game gets its own thread, so I need permission to {needed}.", needed=lacking))

    async def archive_thread(self, thread_id: int) -> None:
        await self._venues.archive_thread(thread_id)

    async def open_thread(self, table: TableInfo, name: str = "") -> int:
        parent = self._channel.parent if isinstance(self._channel, discord.Thread) else self._channel
        if self.is_private or not isinstance(parent, discord.TextChannel):
            raise Refusal(
                msg("This channel already has a table, and I cannot start a thread here. Please use another channel.")
            )
        if lacking := permissions.missing(self._held, permissions.FOR_A_NEW_THREAD):
            raise Refusal(
                msg(
                    "This channel already has a table. "
                    "To open a second one in a thread, I need permission to {needed}.",
                    needed=lacking,
                )
            )
        try:
            return await self._venues.create_thread(parent, table, name)
        except TransientError:
            raise Refusal(
                msg(
                    "This channel already has a table, and Discord is holding back new threads. "
                    "Try again in a few minutes."
                )
            ) from None
        except RequestError:  # AutoMod, among others, may object to the name.
            raise Refusal(
                msg(
                    "This channel already has a table, and Discord would not let me start a thread. "
                    "Please use another channel."
                )
            ) from None

"""What Discord tells the bot unasked: clicks, chatter that buries a board, and things that vanish or change."""

import discord

from bot.messaging.client import Client
from bot.messaging.cog import Cog
from bot.tables.services.closer import TableCloser
from bot.tables.services.retention import Retention


class GatewayCog(Cog):
    def __init__(self, bot: Client, closer: TableCloser, retention: Retention) -> None:
        super().__init__(bot)
        self._closer, self._retention = closer, retention
        self._channels, self._sync = bot.channels, bot.sync

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.channel_id and interaction.app_permissions.view_channel:
            self._channels.note_access(interaction.channel_id)
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.router.click(interaction)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        public_answer = message.interaction_metadata is not None and not message.flags.ephemeral
        if message.author != self.bot.user or public_answer:
            self._sync.note_message(message.channel.id, message.id)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._sync.note_deleted(event.channel_id, {event.message_id})
        await self._posts.note_deleted(event.channel_id, {event.message_id})

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._sync.note_deleted(event.channel_id, event.message_ids)
        await self._posts.note_deleted(event.channel_id, event.message_ids)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        await self._closer.channels_gone([channel.id, *threads])

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._closer.channels_gone([event.thread_id])

    @Cog.listener("on_ready")
    @Cog.listener("on_guild_remove")
    @Cog.listener("on_guild_join")
    async def on_servers_changed(self, _: discord.Guild | None = None) -> None:
        await self._retention.wake()

    @Cog.listener("on_guild_channel_update")
    @Cog.listener("on_guild_role_update")
    @Cog.listener("on_member_update")
    async def on_permissions_changed(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        await self.on_guild_available(changed.guild)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._channels.note_change(guild.id)
        self._sync.retry_denied(guild.id)
        await self._posts.catch_up(guild.id)

    @Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            self._channels.note_change(event.guild_id)
            self._sync.retry_denied(event.guild_id, event.thread_id)
            await self._posts.catch_up(event.guild_id)


async def setup(bot: Client) -> None:
    await bot.add_cog(GatewayCog(bot, bot.core.closer, bot.core.retention))

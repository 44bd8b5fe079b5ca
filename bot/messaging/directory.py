"""Which channels a member can see, as far as the gateway's cache knows."""

from collections.abc import Callable

import discord

from bot.messaging.reply import Reply


def sees(member: object, channel: object) -> bool:
    channel = channel.parent if isinstance(channel, discord.Thread) else channel
    if isinstance(member, discord.Member) and isinstance(channel, discord.abc.GuildChannel):
        return channel.permissions_for(member).view_channel
    return False


def visible_to(reply: Reply) -> Callable[[int], bool]:
    """Returns a test of whether the caller can view a channel.

    A private thread, or a channel that is not cached, passes only if the caller is in it now.
    """

    def visible(channel_id: int) -> bool:
        channel = reply.interaction.client.get_channel(channel_id)
        private = isinstance(channel, discord.Thread) and channel.is_private()
        return channel_id == reply.caller.channel_id or (not private and sees(reply.interaction.user, channel))

    return visible


def is_absent_from(client: discord.Client, guild_id: int | None) -> bool:
    """Says whether the bot is known not to be in a server. Until it is ready, nothing is known."""
    return bool(guild_id and client.is_ready() and client.get_guild(guild_id) is None)

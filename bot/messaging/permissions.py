"""What the bot needs in a channel, and nothing more."""

import discord

from bot.engine.errors import Refusal
from bot.i18n import AllOf, msg
from bot.ui.route import UnknownControl

_NAMES = {
    "view_channel": msg("**View Channel**"),
    "send_messages": msg("**Send Messages**"),
    "attach_files": msg("**Attach Files**"),
    "create_public_threads": msg("**Create Public Threads**"),
    "send_messages_in_threads": msg("**Send Messages in Threads**"),
    "connect": msg("**Connect**"),
}

IN_A_CHANNEL = ("view_channel", "send_messages", "attach_files")
IN_A_THREAD = ("view_channel", "send_messages_in_threads", "attach_files")
FOR_A_NEW_THREAD = (*IN_A_THREAD, "create_public_threads")
FOR_ANY_TABLE = tuple(dict.fromkeys((*IN_A_CHANNEL, *FOR_A_NEW_THREAD)))
TO_POST = ("view_channel", "send_messages")
NEEDED = discord.Permissions(**dict.fromkeys(FOR_ANY_TABLE, True))


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=NEEDED)


def needed_in(channel: object) -> tuple[str, ...]:
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return (*IN_A_CHANNEL, "connect")
    return IN_A_THREAD if isinstance(channel, discord.Thread) else IN_A_CHANNEL


def held_in(channel: object) -> discord.Permissions | None:
    """Returns the bot's permissions in a channel, as the gateway last told them, or None if it has not."""
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return None
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
        return None
    return channel.permissions_for(channel.guild.me)


def missing(held: discord.Permissions | None, needed: tuple[str, ...]) -> AllOf | None:
    """Returns the names that Discord's settings give to the missing permissions, or None if none is missing."""
    names = [name for name in needed if held is not None and not getattr(held, name)]
    return AllOf(tuple(_NAMES[name] for name in names)) if names else None


def require_posting(guild: discord.Guild | None, channel_id: int) -> None:
    """Raise a refusal unless the bot can post plain messages in a channel that an admin has chosen."""
    if (channel := guild and guild.get_channel(channel_id)) is None:
        raise UnknownControl
    if lacking := missing(held_in(channel), TO_POST):
        raise Refusal(
            msg(
                "I cannot post in {channel} without permission to {needed}.", channel=f"<#{channel_id}>", needed=lacking
            )
        )

"""What the gateway's cache knows of a server: who can see which channel, and what a role allows."""

from collections.abc import Callable
from typing import Any, cast

import discord

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.messaging.errors import AccessDenied, request_errors
from bot.messaging.reply import Reply, name_of_user
from bot.screens.games_role import RoleFacts
from bot.screens.text import plain
from bot.tables.invitations import Invitee
from bot.tables.model import TableInfo
from bot.tables.settings import ServerSettings


def invitee(reply: Reply, user: discord.User | discord.Member) -> Invitee:
    """Describe the user named in a command's option. Someone who is not in the server arrives as a `User`."""
    sees = isinstance(user, discord.Member) and _sees_here(reply, user)
    return Invitee(user.id, name_of_user(user), user.bot, sees)


async def chosen_invitees(reply: Reply) -> list[Invitee]:
    """Describe the users who were chosen in a select."""
    resolved = cast(dict[str, Any], reply.interaction.data).get("resolved", {})
    found = []
    for user_id in map(str, reply.ids):
        user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id)
        name = plain((member or {}).get("nick") or user.get("global_name") or "", otherwise=plain(user["username"]))
        sees = member is not None and await _chosen_sees_here(reply, int(user_id), member.get("permissions"))
        found.append(Invitee(int(user_id), name, bool(user.get("bot")), sees))
    return found


async def _chosen_sees_here(reply: Reply, user_id: int, permissions: str | None) -> bool:
    """Whether a chosen user can view this channel. Discord may leave `permissions` out, and is then asked."""
    if permissions is not None:
        return discord.Permissions(int(permissions)).view_channel
    assert reply.interaction.guild is not None
    with request_errors():
        return _sees_here(reply, await reply.interaction.guild.fetch_member(user_id))


def _sees_here(reply: Reply, member: discord.Member) -> bool:
    if member.resolved_permissions is not None:
        return member.resolved_permissions.view_channel
    return _sees(member, reply.interaction.channel)


def _sees(member: object, channel: object) -> bool:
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
        return channel_id == reply.caller.channel_id or (not private and _sees(reply.interaction.user, channel))

    return visible


def takes_result_line(client: discord.Client, table: TableInfo) -> bool:
    """Whether the parent of a table's thread can take a message. A forum cannot."""
    return isinstance(client.get_channel(table.parent_id or 0), discord.TextChannel)


def role_facts(reply: Reply, settings: ServerSettings) -> RoleFacts | None:
    """Describe the server's role for people who want games, or return None if it has none."""
    guild = reply.interaction.guild
    if guild is None or guild.me is None or (role := guild.get_role(settings.role_id or 0)) is None:
        return None
    own = guild.me.guild_permissions
    opens_a_channel = any(channel.overwrites_for(role).pair()[0].value for channel in guild.channels)
    return RoleFacts(
        role.id,
        is_own=role.id == settings.made_role_id,
        notifies=role.mentionable or own.mention_everyone,
        manageable=own.manage_roles and role.is_assignable(),
        grants_nothing=role.permissions.is_subset(guild.default_role.permissions) and not opens_a_channel,
    )


async def own_role(reply: Reply, settings: ServerSettings) -> int:
    """The id of the role that the bot has made for people who want games. It is made now if there is none."""
    guild = reply.interaction.guild
    assert guild is not None
    if role := guild.get_role(settings.made_role_id or 0):
        return role.id
    try:
        with request_errors():
            name = reply.server_lang.tr("Wants games")
            return (await guild.create_role(name=name, permissions=discord.Permissions.none(), mentionable=True)).id
    except AccessDenied:
        raise Refusal(
            msg("To create a role I need **Manage Roles**, and room in the server's list of roles.")
        ) from None


def has_role(reply: Reply, role_id: int) -> bool:
    member = reply.interaction.user
    return isinstance(member, discord.Member) and member.get_role(role_id) is not None


async def set_role(reply: Reply, role: RoleFacts | None, wanted: bool) -> None:
    member, refused = reply.interaction.user, Refusal(msg("I cannot change that role now. Please ask an admin."))
    if not (role and role.self_service and isinstance(member, discord.Member)):
        raise refused
    try:
        with request_errors():
            await (member.add_roles if wanted else member.remove_roles)(discord.Object(role.id))
    except AccessDenied:
        raise refused from None

"""What Discord tells of the people whom somebody invites."""

from typing import Any, cast

import discord

from bot.features.invitations.model.invitation import Invitee
from bot.messaging.directory import sees
from bot.messaging.errors import request_errors
from bot.messaging.reply import Reply, name_of_user
from bot.ui.text import plain


def invitee(reply: Reply, user: discord.User | discord.Member) -> Invitee:
    """Describe the user named in a command's option. Someone who is not in the server arrives as a `User`."""
    is_here = isinstance(user, discord.Member) and _sees_here(reply, user)
    return Invitee(user.id, name_of_user(user), user.bot, is_here)


async def chosen_invitees(reply: Reply) -> list[Invitee]:
    """Describe the users who were chosen in a select."""
    resolved = cast(dict[str, Any], reply.interaction.data).get("resolved", {})
    found = []
    for user_id in map(str, reply.ids):
        user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id)
        name = plain((member or {}).get("nick") or user.get("global_name") or "", otherwise=plain(user["username"]))
        is_here = member is not None and await _chosen_sees_here(reply, int(user_id), member.get("permissions"))
        found.append(Invitee(int(user_id), name, bool(user.get("bot")), is_here))
    return found


async def _chosen_sees_here(reply: Reply, user_id: int, permissions: str | None) -> bool:
    """Says whether a chosen user can view this channel. Discord may leave `permissions` out, and is then asked."""
    if permissions is not None:
        return discord.Permissions(int(permissions)).view_channel
    assert reply.interaction.guild is not None
    with request_errors():
        return _sees_here(reply, await reply.interaction.guild.fetch_member(user_id))


def _sees_here(reply: Reply, member: discord.Member) -> bool:
    if member.resolved_permissions is not None:
        return member.resolved_permissions.view_channel
    return sees(member, reply.interaction.channel)

"""Reading, creating and handing out the role of people who want games."""

import discord

from bot.engine.errors import Refusal
from bot.features.invitations.model.role import RoleSettings
from bot.features.invitations.screens.games_role import RoleStatus
from bot.i18n import msg
from bot.messaging.errors import AccessDenied, request_errors
from bot.messaging.reply import Reply


def status_of(reply: Reply, settings: RoleSettings) -> RoleStatus | None:
    """Describe the server's role for people who want games, or return None if it has none."""
    guild = reply.interaction.guild
    if guild is None or guild.me is None or (role := guild.get_role(settings.role_id or 0)) is None:
        return None
    own = guild.me.guild_permissions
    opens_a_channel = any(channel.overwrites_for(role).pair()[0].value for channel in guild.channels)
    return RoleStatus(
        role.id,
        is_own=role.id == settings.made_role_id,
        notifies=role.mentionable or own.mention_everyone,
        manageable=own.manage_roles and role.is_assignable(),
        grants_nothing=role.permissions.is_subset(guild.default_role.permissions) and not opens_a_channel,
    )


async def own_role(reply: Reply, settings: RoleSettings) -> int:
    """Returns the id of the role that the bot has made for people who want games. It is made now if there is none."""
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


async def set_role(reply: Reply, role: RoleStatus | None, wanted: bool) -> None:
    member, refused = reply.interaction.user, Refusal(msg("I cannot change that role now. Please ask an admin."))
    if not (role and role.self_service and isinstance(member, discord.Member)):
        raise refused
    try:
        with request_errors():
            await (member.add_roles if wanted else member.remove_roles)(discord.Object(role.id))
    except AccessDenied:
        raise refused from None

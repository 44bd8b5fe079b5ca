"""What every invitation shares, and those to a table that is open: `Invite`, and handing a seat over."""

from typing_extensions import override

from bot.features.invitations import routes
from bot.features.invitations.screens.invitation import invitation_post
from bot.features.invitations.screens.inviting import (
    hand_over_question,
    invitations_section,
    invite_screen,
    invited_screen,
    posted_screen,
)
from bot.features.invitations.services.invitations import KIND, Invitations
from bot.features.invitations.services.table_invitations import TableInvitations
from bot.i18n import Language
from bot.messaging import directory
from bot.messaging.client import Client
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.ui.post import Post
from bot.ui.screen import Section
from cogs.invitations.invitees import chosen_invitees
from cogs.tables.lobby import show_accepted


class InvitationsCog(Cog):
    def __init__(self, bot: Client, invitations: Invitations, to_tables: TableInvitations) -> None:
        super().__init__(bot)
        self._invitations, self._to_tables = invitations, to_tables
        self._posts.register(KIND, self._draw)

    @override
    async def play_sections(self, reply: Reply) -> list[Section]:
        visible, plugins = directory.visible_to(reply), self._plugins
        waiting = await self._invitations.waiting_for(reply.caller) if reply.caller.guild_id else []
        shown = [each for each in waiting if visible(each.channel_id) and each.terms.game in plugins]
        return [section] if (section := invitations_section(plugins, shown, reply.lang)) else []

    @handles(routes.JOIN_FROM_POST)
    async def accept(self, reply: Reply, table_id: int, terms_hash: str) -> None:
        await show_accepted(self._answers, reply, await self._to_tables.accept(reply.caller, table_id, terms_hash))

    @handles(routes.DECLINE)
    async def decline(self, reply: Reply, key: int) -> None:
        await self._to_tables.decline(reply.caller, key)

    @handles(routes.WITHDRAW)
    async def cancel(self, reply: Reply, key: int) -> None:
        await self._posts.show(reply, KIND, key, lambda: self._invitations.cancel(reply.caller, key))

    @handles(routes.INVITE)
    async def ask_whom(self, reply: Reply, table_id: int) -> None:
        await reply.send(invite_screen(await self._to_tables.lobby_to_invite_to(reply.caller, table_id), reply.lang))

    @handles(routes.INVITE_CHOSEN)
    async def invite(self, reply: Reply, table_id: int) -> None:
        if outcome := await self._to_tables.invite(reply.caller, table_id, await chosen_invitees(reply)):
            await reply.update(invited_screen(outcome, reply.lang))

    @handles(routes.ASK_TO_HAND_OVER)
    async def ask_to_hand_over(self, reply: Reply, table_id: int) -> None:
        await reply.send(hand_over_question(await self._to_tables.table_to_leave(reply.caller, table_id), reply.lang))

    @handles(routes.HAND_OVER)
    async def offer_seat(self, reply: Reply, table_id: int) -> None:
        invitation = await self._to_tables.offer_seat(reply.caller, table_id)
        await reply.update(posted_screen(invitation, reply.caller.channel_id, reply.lang))

    @handles(routes.TAKE_OVER)
    async def take_over(self, reply: Reply, key: int) -> None:
        await self._answers.show_panel(reply, await self._to_tables.take_over(reply.caller, key))

    async def _draw(self, key: int, lang: Language) -> Post | None:
        invitation = await self._invitations.find(key)
        if invitation is None or invitation.terms.game not in self._plugins:
            return None
        return invitation_post(self._plugins[invitation.terms.game], invitation, lang)

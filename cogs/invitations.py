"""What every invitation shares, and those to a table that is open: `Invite`, and handing a seat over."""

from bot.i18n import Language
from bot.messaging import directory
from bot.messaging.answers import Answers
from bot.messaging.cog import Cog, handles
from bot.messaging.reply import Reply
from bot.messaging.sync.post_sync import PostSync
from bot.screens import routes
from bot.screens.invitation import invitation_post
from bot.screens.inviting import hand_over_question, invite_screen, invited_screen, posted_screen
from bot.screens.plugin import Plugins
from bot.screens.post import Post
from bot.services.invitations import KIND, Invitations
from bot.services.table_invitations import TableInvitations
from cogs.lobby import show_accepted


class InvitationsCog(Cog):
    def __init__(
        self, invitations: Invitations, to_tables: TableInvitations, posts: PostSync, plugins: Plugins, answers: Answers
    ) -> None:
        self._invitations, self._to_tables, self._posts = invitations, to_tables, posts
        self._plugins, self._answers = plugins, answers
        posts.register(KIND, self._draw)

    @handles(routes.JOIN_FROM_POST)
    async def accept(self, reply: Reply, table_id: int, stamp: str) -> None:
        await show_accepted(self._answers, reply, await self._to_tables.accept(reply.caller, table_id, stamp))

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
        if outcome := await self._to_tables.invite(reply.caller, table_id, await directory.chosen_invitees(reply)):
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
        if invitation is None or invitation.offer.game not in self._plugins:
            return None
        return invitation_post(self._plugins[invitation.offer.game], invitation, lang)

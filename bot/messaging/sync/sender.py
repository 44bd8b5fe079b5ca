"""Sending screens to Discord: edits by token where there is one, and everything else within the rate limiter."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.messaging.compat import ORIGINAL
from bot.messaging.components import Json, plain_message, render
from bot.messaging.errors import (
    UNKNOWN_MEMBER,
    UNKNOWN_MESSAGE,
    NotEditable,
    RequestError,
    TokenExpired,
    TransientError,
)
from bot.messaging.rate_limiter import RateLimiter, Urgency
from bot.messaging.reply import Reply
from bot.messaging.requests import Requests
from bot.messaging.sync.channels import Channels
from bot.messaging.sync.slot import MessageSlot
from bot.store.database import Database, SaveFailed
from bot.tables.model.clocks import Clock
from bot.tables.store.messages import StoredBoard
from bot.ui.post import Notification
from bot.ui.screen import Screen

TOKEN_EDITS_AT_ONCE = 32
"""The rate limiter does not count these edits, so this bound keeps them from crowding out the answers to clicks."""

Draw = Callable[[], Awaitable[Screen]]
"""Returns a screen as it should be now. It is called again after any wait, so that a slow queue skips versions."""
OnSent = Callable[[], object]
"""It is called when a new message has been sent, and whatever it changes is stored together with that message."""


class MessageSender:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        limiter: RateLimiter,
        requests: Requests,
        channels: Channels,
        clock: Clock,
    ) -> None:
        self._client, self._database, self._channels = client, database, channels
        self._limiter, self._requests, self._clock = limiter, requests, clock
        self._token_edits = asyncio.Semaphore(TOKEN_EDITS_AT_ONCE)

    @property
    def is_short_of_requests(self) -> bool:
        return self._limiter.is_short

    async def edit_by_token(self, slot: MessageSlot, draw: Draw) -> bool:
        """Bring a message up to date through its token. Returns False if the slot has no token that works."""
        async with slot.writer:  # An answer that is under way may bring a token, or show this very screen.
            if slot.live_token(self._clock()) is None:
                return False
            if slot.answers_due or await draw() == slot.shown:
                return True
        async with self._token_edits, slot.writer:
            if (token := slot.live_token(self._clock())) is None:
                return False
            if not slot.answers_due and (screen := await draw()) != slot.shown:
                slot.note_shown(None)
                try:
                    await token.edit(render(screen))
                except TransientError:
                    raise
                except RequestError as error:
                    (slot.drop_token if isinstance(error, TokenExpired) else slot.mark_lost)()
                    return False
                slot.note_shown(screen)
            return True

    async def edit(self, slot: MessageSlot, draw: Draw, urgency: Urgency) -> None:
        """Bring the message up to date, or mark it as lost."""
        if await self.edit_by_token(slot, draw) or not slot.editable or slot.answers_due:
            return
        if slot.shown is not None and await draw() == slot.shown:
            return
        async with self._limiter.reserve(urgency) as sending, slot.writer:
            if (screen := await draw()) == slot.shown or (message_id := slot.message_id) is None:
                return
            slot.note_shown(None)
            payload = render(screen)
            sending()
            try:
                async with self._channels.using(slot.channel_id, "edit", slot.guild_id), self._requests.sending():
                    await self._message(slot.channel_id, message_id).edit(**payload.to_edit())
                slot.note_shown(screen)
            except NotEditable:
                slot.mark_lost()

    async def post(
        self, slot: MessageSlot, draw: Draw, urgency: Urgency, on_sent: OnSent | None = None, *, silent: bool = False
    ) -> None:
        """Fill the slot with a new message. Its nonce is stored first, so that no crash or fault posts it twice."""
        async with self._limiter.reserve(urgency) as sending, slot.writer:
            repeated = await self._prepare(slot)
            payload = render(screen := await draw())
            sending()
            message = await self._send(slot, payload.to_send() | {"silent": silent})
            await self._adopt(slot, message.id, on_sent)
            slot.note_shown(None if repeated else screen)
        if repeated:
            await self.edit(slot, draw, urgency)
            if slot.lost:
                await self.post(slot, draw, urgency, on_sent, silent=silent)

    async def notify(
        self,
        slot: MessageSlot,
        notification: Callable[[], Awaitable[Notification | None]],
        urgency: Urgency,
        on_sent: OnSent,
    ) -> None:
        """Fill the slot with a new plain message that notifies, which `edit` may then turn into a screen.

        Nothing is sent if `notification` returns None.
        """
        async with self._limiter.reserve(urgency) as sending, slot.writer:
            if (plain := await notification()) is None:
                return
            repeated = await self._prepare(slot)
            sending()
            message = await self._send(slot, plain_message(plain))
            missed = repeated and not set(plain.users) <= set(message.raw_mentions)
            await self._adopt(slot, message.id, None if missed else on_sent)
        if missed:  # The earlier attempt had gone out, and was for other people.
            await self.notify(slot, notification, urgency, on_sent)

    async def answer_with(
        self,
        reply: Reply,
        slot: MessageSlot,
        draw: Draw,
        first: Notification | None = None,
        on_sent: OnSent | None = None,
    ) -> bool:
        """Fill an empty slot with the public answer to a command. Returns False if it is filled already."""
        async with slot.writer:
            if slot.message_id is not None:
                return False
            slot.expect_answer(reply.interaction.token)
            with suppress(SaveFailed):
                await slot.save(self._database)
            screen = await draw()
            token = await (reply.notify(first) if first else reply.send(screen, public=True))
            await self._adopt(slot, token.message_id, on_sent)
            slot.note_shown(None if first else screen, token)
            return True

    async def answer_in_place(self, reply: Reply, slot: MessageSlot, draw: Draw, *, take_over: bool = False) -> None:
        """Answer a click by updating the message that was clicked.

        That may be a duplicate whose sending the bot never heard of. The newer of the two then stays, or with
        `take_over` the clicked one, and the other is deleted.
        """
        async with slot.writer:
            clicked = reply.message.id
            if clicked not in slot.pending_deletes and (take_over or clicked > (slot.message_id or 0)):
                await self._adopt(slot, clicked)
            elif clicked != slot.message_id:
                slot.delete_later(clicked)
            screen = await draw()
            slot.note_shown(None)
            token = await reply.update(screen)
            if slot.message_id == clicked:
                slot.note_shown(screen, token)

    async def find_answer(self, slot: MessageSlot, draw: Draw, on_sent: OnSent | None = None) -> None:
        """Adopt the answer to a command that a crash or a fault cut short, if it went out."""
        if (token := slot.answer_token) is None:
            return
        async with slot.writer:
            hook = discord.Webhook.partial(self._client.application_id or 0, token, client=self._client)
            payload = render(screen := await draw())
            try:
                async with self._requests.sending():
                    message_id = (await hook.edit_message(ORIGINAL, **payload.to_edit())).id
            except TransientError:
                raise
            except RequestError:
                slot.expect_answer(None)
                return
            await self._adopt(slot, message_id, on_sent)
            slot.note_shown(screen)

    async def delete_replaced(self, slot: MessageSlot) -> None:
        """Delete the messages that the slot's message has replaced.

        One that cannot be deleted now stays on the list.
        """
        token = slot.take_last_token()
        if token and token.message_id in slot.pending_deletes and token.expires_at > self._clock():
            with suppress(RequestError):
                await token.delete()
                slot.forget_deletes(token.message_id)
        while slot.pending_deletes:
            message_id = slot.pending_deletes[0]
            try:
                async with (
                    self._limiter.spend(Urgency.BACKGROUND),
                    self._channels.using(slot.channel_id, "delete", slot.guild_id),
                    self._requests.sending(),
                ):
                    await self._message(slot.channel_id, message_id).delete()
                slot.forget_deletes(message_id)
            except NotEditable as error:
                if error.code != UNKNOWN_MESSAGE:
                    return
                # The message was deleted before a restart. Unless that is stored, every start would try again.
                slot.forget_deletes(message_id)
                await slot.save(self._database)

    async def read_text(self, board: StoredBoard) -> list[str]:
        """Returns a board's text.

        It uses an empty edit, since reading needs a permission that the bot does not ask for.
        """
        async with (
            self._limiter.spend(Urgency.BACKGROUND),
            self._channels.using(board.channel_id, "edit", board.guild_id),
            self._requests.sending(),
        ):
            message = await self._message(board.channel_id, board.message_id).edit()
        return [part.content for part in message.components if isinstance(part, discord.TextDisplay)]

    async def open_dm(self, user_id: int, urgency: Urgency) -> int:
        async with self._limiter.spend(urgency), self._requests.sending():
            channel = await self._client.create_dm(discord.Object(user_id))
        self._channels.note_access(channel.id)
        return channel.id

    async def has_left(self, guild_id: int, user_id: int) -> bool:
        """Says whether a user has left a server. If Discord does not say so plainly, they are taken to be there."""
        try:
            if guild := self._client.get_guild(guild_id):
                async with self._limiter.spend(Urgency.NOTICE), self._requests.sending():
                    await guild.fetch_member(user_id)
        except RequestError as error:
            return error.code == UNKNOWN_MEMBER
        return False

    async def _prepare(self, slot: MessageSlot) -> bool:
        """Store a nonce for the slot's next post, unless it has one.

        Returns whether it had: the post has been tried before.
        """
        if not (repeated := slot.nonce is not None):
            await slot.store_new_nonce(self._database)
        return repeated

    async def _send(self, slot: MessageSlot, arguments: Json) -> discord.Message:
        try:
            async with self._channels.using(slot.channel_id, "post", slot.guild_id), self._requests.sending():
                channel = self._client.get_partial_messageable(slot.channel_id)
                return await channel.send(**arguments, nonce=slot.nonce or "")
        except NotEditable as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
            slot.cancel_post()
            raise TransientError("an earlier attempt went out and has been deleted, so it needs a new nonce") from None

    async def _adopt(self, slot: MessageSlot, message_id: int, on_sent: OnSent | None = None) -> None:
        slot.adopt(message_id, self._clock())
        if on_sent:
            on_sent()
        with suppress(SaveFailed):
            await slot.save(self._database)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

"""One message that is kept up to date. Only these methods change what is known of it."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields

from bot.messaging.reply import Token
from bot.store.database import Database, SaveFailed, Sql
from bot.tables.store.messages import StoredMessage
from bot.ui.screen import Screen

OLD_MESSAGE_SECONDS = 3600
"""Discord throttles edits to a message older than this."""
Store = Callable[[Sql, StoredMessage], Awaitable[None]]


@dataclass(eq=False, slots=True)
class MessageSlot(StoredMessage):
    store: Store = field(kw_only=True)
    guild_id: int = field(default=0, kw_only=True)
    """This is the server of the message's channel, or 0 if it has none or that is not known."""
    unsaved: bool = False
    """Whether the slot has changed since it was last stored."""
    lost: bool = False
    """Whether the message can no longer be edited, and is to be replaced."""
    shown: Screen | None = None
    """This is what the message shows, or None if that is not known."""
    token: Token | None = None
    last_token: Token | None = None
    """This is the token of the message before, which deletes that message outside the rate limit."""
    writer: asyncio.Lock = field(default_factory=asyncio.Lock)
    answers_due: int = 0
    """So many clicks on the message are being answered. Their answers will update it outside the rate limit."""

    @property
    def editable(self) -> bool:
        return self.message_id is not None and not self.lost

    def is_old(self, now: float) -> bool:
        return now - self.posted_at >= OLD_MESSAGE_SECONDS

    def live_token(self, now: float) -> Token | None:
        if self.token and self.token.expires_at <= now:
            self.token = None
        return self.token

    def restore(self, message: StoredMessage) -> None:
        for stored in fields(message):
            setattr(self, stored.name, getattr(message, stored.name))

    def mark_unsaved(self) -> None:
        self.unsaved = True

    async def save(self, database: Database) -> None:
        self.unsaved = False
        try:
            async with database.writes() as sql:
                await self.store(sql, self)
        except SaveFailed:
            self.unsaved = True
            raise

    @contextmanager
    def answering(self, then: Callable[[], None]) -> Iterator["MessageSlot"]:
        self.answers_due += 1
        try:
            yield self
        finally:
            self.answers_due -= 1
            then()

    def set_channel(self, channel_id: int) -> None:
        self.channel_id = channel_id

    async def store_new_nonce(self, database: Database) -> None:
        self.nonce = secrets.token_hex(12)
        try:
            await self.save(database)
        except SaveFailed:
            self.nonce = None
            raise

    def expect_answer(self, token: str | None) -> None:
        self.answer_token = token

    def adopt(self, message_id: int, now: float) -> None:
        """Make this message the slot's, and list the one before for deletion."""
        if self.message_id is not None and self.message_id != message_id:
            self.pending_deletes.append(self.message_id)
        self.message_id, self.posted_at, self.lost, self.unsaved = message_id, now, False, True
        self.nonce = self.answer_token = self.shown = None
        self.token, self.last_token = None, self.token

    def follow_ephemeral(self, token: Token, screen: Screen) -> None:
        """Make an ephemeral message the slot's. Only its token reaches it, so it is never stored."""
        self.message_id, self.token, self.shown = token.message_id, token, screen

    def note_shown(self, screen: Screen | None, token: Token | None = None) -> None:
        """Note what the message shows. Pass None before an edit, since its outcome may never be known."""
        self.shown, self.token = screen, token or self.token

    def note_notice(self, number: int) -> None:
        self.notice = max(self.notice, number)

    def drop_token(self) -> None:
        self.token = None

    def take_last_token(self) -> Token | None:
        token, self.last_token = self.last_token, None
        return token

    def mark_lost(self) -> None:
        self.lost, self.token = True, None

    def withdraw(self) -> None:
        """Leave the slot empty, and its message to be deleted."""
        if self.message_id is not None:
            self.delete_later(self.message_id)
            self.last_token = self.token
            self.release()

    def release(self) -> None:
        """Leave the slot empty, and its message to whatever has taken it over."""
        self.message_id, self.shown, self.token, self.unsaved = None, None, None, True

    def forget_channel(self) -> None:
        """Forget the slot's messages, because their channel is gone."""
        self.message_id, self.nonce, self.pending_deletes = None, None, []

    def cancel_post(self) -> None:
        """Drop the nonce of a post that Discord has refused, so that the next attempt gets a new one."""
        self.nonce, self.unsaved = None, True

    def delete_later(self, message_id: int) -> None:
        if message_id not in self.pending_deletes:
            self.pending_deletes.append(message_id)

    def forget_deletes(self, *message_ids: int) -> None:
        self.pending_deletes = [each for each in self.pending_deletes if each not in message_ids]

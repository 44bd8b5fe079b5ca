"""Keeps each feature's own channel message in step with the database."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial

from bot.i18n import Language
from bot.messaging import errors
from bot.messaging.rate_limiter import Urgency
from bot.messaging.reply import Reply
from bot.messaging.sync.denial import Denial
from bot.messaging.sync.jobs import Jobs
from bot.messaging.sync.sender import Draw, MessageSender
from bot.messaging.sync.slot import MessageSlot
from bot.store.database import Database
from bot.tables.model.clocks import Clock
from bot.tables.services.languages import Languages
from bot.tables.services.posts import Posts
from bot.tables.store import posts as stored
from bot.tables.store.posts import PostId, StoredPost
from bot.tasks import Tasks
from bot.ui.post import Post
from bot.ui.screen import Screen

log = logging.getLogger(__name__)

CHECK_SECONDS = 10
"""A post that takes longer to check does not hold up the others."""

DrawPost = Callable[[int, Language], Awaitable[Post | None]]
"""Returns a post as it should be now, given its key and its server's language. None has the post deleted."""


class PostSync:
    def __init__(
        self,
        database: Database,
        posts: Posts,
        sender: MessageSender,
        languages: Languages,
        clock: Clock,
    ) -> None:
        self._database, self._sender, self._languages = database, sender, languages
        self._posts, self._clock = posts, clock
        self._denials: dict[PostId, Denial] = {}
        self._tasks = Tasks()
        self._kinds: dict[str, DrawPost] = {}
        self._slots: dict[PostId, MessageSlot] = {}
        self._jobs = Jobs("post", self._release)
        self._commands: Counter[tuple[str, int]] = Counter()
        """This counts the commands under way whose answer will be a post, by kind and channel, since their keys are not
        known yet.
        """
        self._held: set[PostId] = set()
        posts.on_change(self.refresh)

    def register(self, kind: str, draw: DrawPost) -> None:
        self._kinds[kind] = draw

    def refresh(self, post_id: PostId, urgency: Urgency = Urgency.BOARD) -> None:
        self._jobs.ask(post_id, "update", partial(self._update, post_id, urgency))

    async def start(self) -> None:
        await self.catch_up()
        self._tasks.spawn(self._check_those_in_use(), "Checking the posts after the start")

    async def _check_those_in_use(self) -> None:
        """One edit each finds what was deleted while the bot was down, and mends what a restore has outdated."""
        for post_id in await stored.in_use(self._database.read):
            if not self._jobs.busy(post_id):
                self.refresh(post_id, Urgency.BACKGROUND)
                await self._jobs.wait(post_id, "update", CHECK_SECONDS)

    async def catch_up(self, guild_id: int | None = None) -> None:
        """Update the posts that are behind, after a start or a change of a server's permissions."""
        for post_id in await stored.behind(self._database.read, guild_id):
            self.refresh(post_id)

    async def close(self) -> None:
        await self._tasks.cancel()
        await self._jobs.close()

    async def note_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for post_id in await stored.shown_by(self._database.read, channel_id, message_ids):
            self.refresh(post_id)
            if slot := self._slots.get(post_id):
                slot.mark_lost()

    async def answer_with(self, reply: Reply, kind: str, opening: Callable[[], Awaitable[int]]) -> None:
        """Run a use case that opens a post and returns its key, and make that post the command's public answer.

        If the post is in another channel, or is there already, the caller is told so in private.
        """
        self._commands[kind, reply.caller.channel_id] += 1
        try:
            if not await self._adopt_answer(reply, (kind, await opening())):
                await reply.say(reply.lang.tr("It is posted."))
        finally:
            self._commands -= Counter([(kind, reply.caller.channel_id)])
            while self._held:
                self.refresh(self._held.pop())

    async def show(self, reply: Reply, kind: str, key: int, after: Callable[[], Awaitable[object]] | None) -> None:
        """Run a use case for a click on a post, and answer by updating the post, which Discord does not count."""
        post_id = kind, key
        if (row := await self._load(post_id)) is None:
            if after:
                await after()
            return
        with self._slot(post_id, row).answering(then=partial(self.refresh, post_id)) as slot:
            if after:
                await after()
            clicked = reply.interaction.message
            if clicked and clicked.id == slot.message_id and (post := await self._draw(post_id, row)):
                await self._sender.answer_in_place(reply, slot, self._screen(post_id, row, post))

    async def refresh_clicked(self, reply: Reply) -> bool:
        """Bring a clicked post up to date. Returns False if the message is no post."""
        found = await stored.shown_by(self._database.read, reply.caller.channel_id, {reply.message.id})
        for kind, key in found:
            await self.show(reply, kind, key, after=None)
        return bool(found)

    async def _adopt_answer(self, reply: Reply, post_id: PostId) -> bool:
        row = await self._load(post_id)
        if row is None or row.message.channel_id != reply.caller.channel_id:
            return False
        with self._slot(post_id, row).answering(then=partial(self.refresh, post_id)) as slot:
            if (post := await self._draw(post_id, row)) is None:
                return False
            draw, first = self._screen(post_id, row, post), await self._posts.notification(post)
            return await self._sender.answer_with(reply, slot, draw, first, partial(slot.note_notice, post.edition))

    async def _update(self, post_id: PostId, urgency: Urgency) -> None:
        row = await self._load(post_id)
        if row is None:
            return
        slot = self._slot(post_id, row)
        if slot.answers_due or (post_id[0], slot.channel_id) in self._commands:
            self._held.add(post_id)
            return
        self._held.discard(post_id)
        post = await self._draw(post_id, row)
        gone = False
        try:
            await self._send(post_id, row, slot, post, urgency)
        except errors.ChannelGone:
            gone = True
        except (errors.AccessDenied, errors.NotEditable) as error:
            await self._deny(post_id, error)
            return
        self._denials.pop(post_id, None)
        async with self._database.writes() as sql:
            await slot.store(sql, slot)
            in_use, final = bool(post and post.in_use), gone or post is None or post.final
            await stored.mark_shown(sql, post_id, row.changes, in_use=in_use, final=final)
        if gone:
            self._posts.note_channel_gone(post_id)

    async def _deny(self, post_id: PostId, error: errors.RequestError) -> None:
        """The post counts as behind, so that a change of permissions or a restart tries it again too."""
        log.warning("post %s: the bot may not write in its channel: %s", post_id, error)
        denial = Denial.after(error, self._denials.pop(post_id, None), self._clock())
        if denial.retry_at:
            self._denials[post_id] = denial
            asyncio.get_running_loop().call_later(denial.retry_at - self._clock(), self.refresh, post_id)
        async with self._database.writes() as sql:
            await stored.mark_behind(sql, post_id)

    async def _send(
        self, post_id: PostId, row: StoredPost, slot: MessageSlot, post: Post | None, urgency: Urgency
    ) -> None:
        if post is None:
            slot.withdraw()
        else:
            await self._show(slot, post, self._screen(post_id, row, post), urgency)
        await self._sender.delete_replaced(slot)

    async def _show(self, slot: MessageSlot, post: Post, draw: Draw, urgency: Urgency) -> None:
        on_sent = partial(slot.note_notice, post.edition)
        await self._sender.find_answer(slot, draw, on_sent)
        if post.edition > slot.notice and post.notification:
            await self._sender.notify(slot, partial(self._posts.notification, post), Urgency.NOTICE, on_sent)
        if post.edition <= slot.notice:
            await self._sender.edit(slot, draw, urgency)
        if post.edition > slot.notice or slot.nonce or (post.in_use and not slot.editable):
            await self._sender.post(slot, draw, urgency, on_sent)

    async def _load(self, post_id: PostId) -> StoredPost | None:
        return await stored.load(self._database.read, post_id)

    async def _draw(self, post_id: PostId, row: StoredPost) -> Post | None:
        kind, key = post_id
        return await self._kinds[kind](key, await self._languages.of_server(row.guild_id))

    def _screen(self, post_id: PostId, row: StoredPost, known: Post) -> Draw:
        async def draw() -> Screen:
            return (await self._draw(post_id, row) or known).highlighted

        return draw

    def _slot(self, post_id: PostId, row: StoredPost) -> MessageSlot:
        if post_id not in self._slots:
            kind, key = post_id
            self._slots[post_id] = MessageSlot(
                key, store=lambda sql, message: stored.remember(sql, kind, message), guild_id=row.guild_id
            )
            self._slots[post_id].restore(row.message)
        return self._slots[post_id]

    def _release(self, post_id: PostId) -> None:
        if (slot := self._slots.get(post_id)) and not slot.answers_due:
            del self._slots[post_id]

"""A feature's own message in a channel, such as a challenge. A service says only that its subject has changed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.store.database import Database, Sql
from bot.tables.model.clocks import Clock
from bot.tables.services.preferences import PreferenceStore
from bot.tables.store import posts as stored
from bot.tables.store.posts import PostId
from bot.ui.post import Notification, Post


class Posts:
    """Call `open` and `changed` inside the transaction that makes the change, so that a crash loses neither."""

    def __init__(self, database: Database, preferences: PreferenceStore, clock: Clock) -> None:
        self._database, self._preferences, self._clock = database, preferences, clock
        self._listeners: list[Callable[[PostId], None]] = []
        self._gone_listeners: dict[str, Callable[[int], None]] = {}

    def on_change(self, listener: Callable[[PostId], None]) -> None:
        """Register a listener, which gets a post's id after each commit that changes it. It must not block."""
        self._listeners.append(listener)

    def on_channel_gone(self, kind: str, listener: Callable[[int], None]) -> None:
        """Register a listener, which gets the key of each post of this kind whose channel turns out to be gone."""
        self._gone_listeners[kind] = listener

    def note_channel_gone(self, post: PostId) -> None:
        if listener := self._gone_listeners.get(post[0]):
            listener(post[1])

    async def open(self, sql: Sql, kind: str, key: int, guild_id: int, channel_id: int) -> None:
        """A post that is open already stays in its channel, and counts as changed."""
        await stored.add(sql, (kind, key), guild_id, channel_id)
        sql.after_commit(partial(self._tell, (kind, key)))

    async def changed(self, sql: Sql, kind: str, key: int) -> None:
        """Does nothing if no such post is open."""
        if await stored.note_change(sql, (kind, key)):
            sql.after_commit(partial(self._tell, (kind, key)))

    async def message_id(self, kind: str, key: int) -> int | None:
        """Returns the id of the message that shows a post, if it has been sent."""
        post = await stored.load(self._database.read, (kind, key))
        return post.message.message_id if post else None

    async def server_of(self, kind: str, key: int) -> int | None:
        post = await stored.load(self._database.read, (kind, key))
        return post.guild_id if post else None

    async def notification(self, post: Post) -> Notification | None:
        """Returns a post's notification, without the people who are in their quiet hours.

        If that leaves nobody, they are all mentioned silently, which still marks the channel as unread.
        """
        if (wanted := post.notification) is None or not wanted.can_wait:
            return wanted
        now = self._clock()
        awake = tuple([user for user in wanted.users if not (await self._preferences.of(user)).is_quiet(now)])
        return replace(wanted, users=awake) if awake or wanted.roles else replace(wanted, silent=True)

    def _tell(self, post: PostId) -> None:
        for listener in self._listeners:
            listener(post)

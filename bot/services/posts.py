"""A feature's own message in a channel, such as a challenge. A service says only that its subject has changed."""

from collections.abc import Callable
from functools import partial

from bot.store import posts as stored
from bot.store.database import Database, Sql
from bot.store.posts import PostId


class Posts:
    """Call `open` and `changed` inside the transaction that makes the change, so that a crash loses neither."""

    def __init__(self, database: Database) -> None:
        self._database = database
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
        return post.place.message_id if post else None

    def _tell(self, post: PostId) -> None:
        for listener in self._listeners:
            listener(post)

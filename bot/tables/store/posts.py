"""Which Discord message shows a feature's post, and whether it has caught up."""

from dataclasses import dataclass

from bot.store.database import Sql
from bot.tables.store.messages import COLUMNS, StoredMessage, from_row, to_row

PostId = tuple[str, int]

_ONE = "WHERE kind = ?1 AND owner = ?2"


@dataclass(frozen=True)
class StoredPost:
    guild_id: int
    changes: int
    message: StoredMessage


async def add(sql: Sql, post: PostId, guild_id: int, channel_id: int) -> None:
    await sql.run(
        "INSERT INTO posts (kind, owner, guild_id, channel_id) VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET changes = changes + 1",
        *(*post, guild_id, channel_id),
    )


async def note_change(sql: Sql, post: PostId) -> bool:
    """False if there is no such post."""
    return bool(await sql.rows(f"UPDATE posts SET changes = changes + 1 {_ONE} RETURNING 1", *post))


async def load(sql: Sql, post: PostId) -> StoredPost | None:
    rows = await sql.rows(f"SELECT guild_id, changes, {COLUMNS} FROM posts {_ONE}", *post)
    return StoredPost(rows[0][0], rows[0][1], from_row(rows[0][2:])) if rows else None


async def remember(sql: Sql, kind: str, message: StoredMessage) -> None:
    await sql.run(f"UPDATE posts SET ({COLUMNS}) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) {_ONE}", kind, *to_row(message))


async def mark_shown(sql: Sql, post: PostId, changes: int, *, in_use: bool, final: bool) -> None:
    await sql.run(f"UPDATE posts SET changes = max(0, changes - ?3), in_use = ?4 {_ONE}", *post, changes, in_use)
    if final:
        await sql.run(f"DELETE FROM posts {_ONE} AND changes = 0", *post)


async def mark_behind(sql: Sql, post: PostId) -> None:
    await sql.run(f"UPDATE posts SET changes = max(1, changes) {_ONE}", *post)


async def behind(sql: Sql, guild_id: int | None = None) -> list[PostId]:
    return await sql.rows(
        "SELECT kind, owner FROM posts WHERE changes > 0 AND guild_id = coalesce(?, guild_id)", guild_id
    )


async def in_use(sql: Sql) -> list[PostId]:
    return await sql.rows("SELECT kind, owner FROM posts WHERE in_use")


async def shown_by(sql: Sql, channel_id: int, message_ids: set[int]) -> list[PostId]:
    rows = await sql.rows("SELECT kind, owner, message_id FROM posts WHERE channel_id = ?", channel_id)
    return [(kind, key) for kind, key, message_id in rows if message_id in message_ids]

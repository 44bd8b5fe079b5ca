"""Announcements, from when they are made until a day later."""

from bot.store.database import Sql
from bot.tables.model.announcements import Announcement


async def add(sql: Sql, announcement: Announcement, now: float) -> int:
    key: int = await sql.value(
        "INSERT INTO announcements VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
        *(announcement.kind, announcement.guild_id, announcement.subject_id, announcement.detail, now),
    )
    await sql.run_many("INSERT INTO announcement_people VALUES (?, ?)", [(key, each) for each in announcement.user_ids])
    return key


async def load(sql: Sql, key: int) -> Announcement | None:
    """Returns an announcement, or None if it has been deleted or all its people have been forgotten."""
    rows = await sql.rows(
        "SELECT kind, guild_id, subject_id, detail, user_id FROM announcements"
        " CROSS JOIN announcement_people ON announcement_id = id WHERE id = ?",
        key,
    )
    if not rows:
        return None
    kind, guild_id, subject_id, detail, _ = rows[0]
    return Announcement(kind, guild_id, subject_id, tuple(row[-1] for row in rows), detail)


async def oldest(sql: Sql) -> float | None:
    made_at: float | None = await sql.value("SELECT min(made_at) FROM announcements")
    return made_at


async def keep_only(sql: Sql, after: float, until: float) -> None:
    await sql.run("DELETE FROM announcements WHERE made_at <= ? OR made_at > ?", after, until)

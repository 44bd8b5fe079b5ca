"""Which Discord messages show a table, and whether they have caught up with it."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass

from bot.store.database import Sql

BOARD = 0
MENTION = -1


@dataclass(frozen=True)
class Posted:
    owner: int
    """`BOARD`, `MENTION`, or the id of the user whose panel it is."""
    channel_id: int
    message_id: int
    posted_at: float
    notice: int
    replaces: int | None


async def of_table(sql: Sql, table_id: int) -> list[Posted]:
    rows = await sql.rows(
        "SELECT owner, channel_id, message_id, posted_at, notice, replaces FROM messages WHERE table_id = ?", table_id
    )
    return [Posted(*row) for row in rows]


async def remember(sql: Sql, table_id: int, posted: Posted) -> None:
    """A panel is remembered only while its owner has a seat, so that a late write cannot undo a forgetting."""
    await sql.run(
        "INSERT OR REPLACE INTO messages SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7"
        " WHERE ?2 <= 0 OR EXISTS (SELECT 1 FROM seats WHERE table_id = ?1 AND user_id = ?2)",
        *(table_id, *astuple(posted)),
    )


async def forget(sql: Sql, table_id: int, owner: int) -> None:
    await sql.run("DELETE FROM messages WHERE table_id = ? AND owner = ?", table_id, owner)


async def mark_painted(sql: Sql, versions: Mapping[int, int]) -> None:
    await sql.run_many("UPDATE tables SET painted = ?2 WHERE id = ?1", list(versions.items()))
    await sql.run_many(
        "UPDATE messages SET replaces = NULL WHERE table_id = ?1 AND replaces IS NOT NULL"
        " AND (SELECT version FROM tables WHERE id = ?1) = ?2",
        list(versions.items()),
    )


async def tables_behind(sql: Sql) -> list[int]:
    return await sql.column("SELECT id FROM tables WHERE painted < version ORDER BY id DESC")

"""Who may sit at an invited-only table, and who must stay out of a table."""

from collections.abc import Iterable
from typing import Literal

from bot.store.database import Sql

Listing = Literal["welcome", "removed", "gave up a seat"]


async def put(sql: Sql, table_id: int, user_ids: Iterable[int], listing: Listing) -> None:
    rows = [(table_id, user_id, listing == "welcome", listing == "removed") for user_id in user_ids]
    await sql.run_many("INSERT OR REPLACE INTO guest_lists VALUES (?, ?, ?, ?)", rows)


async def is_welcome(sql: Sql, table_id: int, user_id: int) -> bool | None:
    """Returns whether a person is welcome at a table, or None if they are not listed."""
    found = await sql.value("SELECT welcome FROM guest_lists WHERE table_id = ? AND user_id = ?", table_id, user_id)
    return None if found is None else bool(found)


async def closed_to(sql: Sql, user_id: int) -> list[tuple[int, int]]:
    """Returns each table, with its server, that a person must stay out of or has seen a hand at."""
    return await sql.rows(
        "SELECT id, guild_id FROM guest_lists CROSS JOIN tables ON id = table_id"
        " WHERE user_id = ?1 AND NOT welcome AND status IN ('lobby', 'live')"
        " UNION SELECT id, guild_id FROM seats CROSS JOIN tables ON id = table_id"
        " WHERE user_id = ?1 AND open = 1 AND status = 'live' AND channel_id != 0",
        user_id,
    )


async def copy_removals(sql: Sql, old_id: int, table_id: int) -> None:
    query = "INSERT OR IGNORE INTO guest_lists SELECT ?, user_id, 0, 1 FROM guest_lists WHERE table_id = ? AND removed"
    await sql.run(query, table_id, old_id)


async def clear(sql: Sql, table_id: int, *, keep_removals: bool) -> None:
    await sql.run("DELETE FROM guest_lists WHERE table_id = ? AND NOT (removed AND ?)", table_id, keep_removals)

"""Who was invited to a table, and who must stay out of it."""

from collections.abc import Iterable

from bot.store.database import Sql


async def put(sql: Sql, table_id: int, user_ids: Iterable[int], *, welcome: bool) -> None:
    rows = [(table_id, user_id, welcome) for user_id in user_ids]
    await sql.run_many("INSERT OR REPLACE INTO guest_lists VALUES (?, ?, ?)", rows)


async def is_welcome(sql: Sql, table_id: int, user_id: int) -> bool | None:
    """None for someone who is not listed."""
    found = await sql.value("SELECT welcome FROM guest_lists WHERE table_id = ? AND user_id = ?", table_id, user_id)
    return None if found is None else bool(found)


async def closed_to(sql: Sql, user_id: int) -> list[tuple[int, int]]:
    """Each table, with its server, that a person must stay out of or has seen a hand at."""
    return await sql.rows(
        "SELECT id, guild_id FROM guest_lists CROSS JOIN tables ON id = table_id"
        " WHERE user_id = ?1 AND NOT welcome AND status IN ('lobby', 'live')"
        " UNION SELECT id, guild_id FROM seats CROSS JOIN tables ON id = table_id"
        " WHERE user_id = ?1 AND open = 1 AND status = 'live' AND channel_id != 0",
        user_id,
    )


async def clear(sql: Sql, table_id: int) -> None:
    await sql.run("DELETE FROM guest_lists WHERE table_id = ?", table_id)

"""How to reach a person."""

from dataclasses import dataclass

from bot.store.database import Sql


@dataclass(frozen=True)
class Contact:
    dm_channel_id: int | None = None
    dms_off: bool = False


async def contact(sql: Sql, user_id: int) -> Contact:
    rows = await sql.rows("SELECT dm_channel_id, dms_off FROM people WHERE user_id = ?", user_id)
    return Contact(rows[0][0], bool(rows[0][1])) if rows else Contact()


async def set_dm_channel(sql: Sql, user_id: int, channel_id: int | None) -> None:
    """Kept only for someone who has a seat, so that a late write cannot undo a forgetting."""
    await sql.run(
        "INSERT INTO people (user_id, dm_channel_id) SELECT ?1, ?2"
        " WHERE EXISTS (SELECT 1 FROM seats WHERE user_id = ?1) ON CONFLICT DO UPDATE SET dm_channel_id = ?2",
        *(user_id, channel_id),
    )


async def set_dms_off(sql: Sql, user_id: int, off: bool) -> None:
    await sql.run(
        "INSERT INTO people (user_id, dms_off) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET dms_off = ?2", user_id, off
    )

"""How to reach a person."""

from bot.store.database import Sql


async def dm_channel(sql: Sql, user_id: int) -> int | None:
    channel_id: int | None = await sql.value("SELECT dm_channel_id FROM people WHERE user_id = ?", user_id)
    return channel_id


async def set_dm_channel(sql: Sql, user_id: int, channel_id: int | None) -> None:
    """Kept only for someone who has a seat, so that a late write cannot undo a forgetting."""
    await sql.run(
        "INSERT INTO people (user_id, dm_channel_id) SELECT ?1, ?2"
        " WHERE EXISTS (SELECT 1 FROM seats WHERE user_id = ?1) ON CONFLICT DO UPDATE SET dm_channel_id = ?2",
        *(user_id, channel_id),
    )

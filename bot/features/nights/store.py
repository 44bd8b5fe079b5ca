"""Game nights. Each is one document, with indexes of its people and its tables."""

import logging

from pydantic import TypeAdapter, ValidationError

from bot.features.nights.model import scores
from bot.features.nights.model.night import Night
from bot.store.database import Sql
from bot.tables.store.owned import PersonalRows

PERSONAL_ROWS = PersonalRows("night_people", "game_nights", "night_id, host, present, points, won")

log = logging.getLogger(__name__)

_NIGHT = TypeAdapter(Night)


async def insert(sql: Sql, night: Night) -> None:
    night.id = int(await sql.value("INSERT INTO nights VALUES (NULL, ?, 1, '') RETURNING id", night.guild_id))
    await save(sql, night)


async def save(sql: Sql, night: Night) -> None:
    details = _NIGHT.dump_json(night).decode()
    await sql.run("UPDATE nights SET active = ?, details = ? WHERE id = ?", night.is_active, details, night.id)
    people, before = _people(night), set(await sql.rows("SELECT * FROM night_people WHERE night_id = ?", night.id))
    if gone := [row[:2] for row in before - people]:
        await sql.run_many("DELETE FROM night_people WHERE user_id = ? AND night_id = ?", gone)
    if new := people - before:
        await sql.run_many("INSERT INTO night_people VALUES (?, ?, ?, ?, ?, ?)", new)


def _people(night: Night) -> set[tuple[object, ...]]:
    points = {night.players[line.player].user_id: line.points for line in scores.standings(night)}
    present = night.ids_of(night.who("booked", "in")) if night.ended_at is None else []
    winners = night.ids_of(scores.winners(night))
    return {
        (user_id, night.id, user_id == night.host, user_id in present, points.get(user_id, 0), user_id in winners)
        for user_id in filter(None, (night.host, *night.user_ids))
    }


async def load(sql: Sql, night_id: int) -> Night | None:
    """Returns a night, or None if it is missing or cannot be read. Damage must not keep its tables from ending."""
    details = await sql.value("SELECT details FROM nights WHERE id = ?", night_id)
    try:
        return None if details is None else _NIGHT.validate_json(details)
    except ValidationError:
        log.warning("night %d: cannot be read", night_id)
        return None


async def erase(sql: Sql, night_id: int) -> None:
    await sql.run("DELETE FROM nights WHERE id = ?", night_id)


async def active(sql: Sql) -> list[int]:
    return await sql.column("SELECT id FROM nights WHERE active")


async def in_server(sql: Sql, guild_id: int) -> list[Night]:
    """Returns a server's nights that have yet to end, the earliest first."""
    night_ids = await sql.column("SELECT id FROM nights WHERE guild_id = ? AND active = 1", guild_id)
    nights = [night for night_id in night_ids if (night := await load(sql, night_id)) and night.ended_at is None]
    return sorted(nights, key=lambda night: (night.starts_at, night.id))


async def in_channel(sql: Sql, guild_id: int, channel_id: int) -> list[Night]:
    return [night for night in await in_server(sql, guild_id) if night.channel_id == channel_id]


async def naming(sql: Sql, user_id: int) -> list[int]:
    return await sql.column("SELECT night_id FROM night_people WHERE user_id = ?", user_id)


async def attended_by(sql: Sql, user_ids: list[int]) -> list[int]:
    query = (
        f"SELECT DISTINCT night_id FROM night_people WHERE user_id IN ({', '.join('?' * len(user_ids))}) AND present"
    )
    return await sql.column(query, *user_ids)


async def add_table(sql: Sql, table_id: int, night_id: int) -> None:
    await sql.run("INSERT INTO night_tables VALUES (?, ?)", table_id, night_id)


async def tables_of(sql: Sql, night_id: int) -> list[int]:
    return await sql.column("SELECT table_id FROM night_tables WHERE night_id = ?", night_id)


async def night_of(sql: Sql, table_id: int) -> int:
    """Returns the id of the night at which a table was dealt, or 0."""
    return await sql.value("SELECT night_id FROM night_tables WHERE table_id = ?", table_id) or 0


async def wins(sql: Sql, guild_id: int, user_id: int) -> int:
    query = "SELECT count(*) FROM night_people CROSS JOIN nights ON id = night_id WHERE user_id = ? AND guild_id = ?"
    return int(await sql.value(f"{query} AND won", user_id, guild_id))

"""Everything that is stored about one person, and nothing about anyone else."""

from dataclasses import asdict
from typing import Any

from bot.store.database import Sql
from bot.tables.model.view import is_released
from bot.tables.store import kept_limits, preferences, tables
from bot.tables.store.owned import Owned

Json = dict[str, Any]

_TABLE_KEYS = (
    *("guild_id", "server_name", "channel_id", "status", "rated", "void"),
    *("opened_at", "started_at", "ended_at"),
)


async def everything_about(sql: Sql, owned: Owned, user_id: int, now: float) -> Json:
    export: Json = {"user_id": user_id, "settings": asdict(await preferences.load(sql, user_id))}
    for rows in owned.of_a_person:
        if rows.key:
            query = f"SELECT {rows.columns} FROM {rows.table} {rows.joined} WHERE {rows.person} = ?"
            names = rows.columns.split(", ")
            export[rows.key] = [dict(zip(names, row, strict=True)) for row in await sql.rows(query, user_id)]
    export["kept_limits"] = await kept_limits.of_person(sql, user_id)
    table_ids = await sql.column("SELECT table_id FROM seats WHERE user_id = ? ORDER BY table_id", user_id)
    export["tables"] = [table for table_id in table_ids if (table := await _table(sql, table_id, user_id, now))]
    return export


async def _table(sql: Sql, table_id: int, user_id: int, now: float) -> Json | None:
    """Export one table at a time, so that no move waits behind one long query.

    A live or secret table gives no moves.
    """
    rows = await sql.rows("SELECT game, details FROM tables WHERE id = ?", table_id)
    if not rows or (details := tables.public_details(rows[0][1])) is None:
        return None
    number = next((number for number, seat in enumerate(details.seats, 1) if seat.user_id == user_id), None)
    if number is None:
        return None
    query = "SELECT notation FROM moves WHERE table_id = ? AND seat = ? AND number > ? ORDER BY number"
    seat = details.seats[number - 1]
    return {
        "table_id": table_id,
        "game": rows[0][0],
        **{key: getattr(details, key) for key in _TABLE_KEYS},
        "seat": asdict(seat),
        "moves": await sql.column(query, table_id, number, seat.taken_after) if is_released(details, now) else [],
    }

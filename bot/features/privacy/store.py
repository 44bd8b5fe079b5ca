"""Everything that is stored about one person, and nothing about anyone else."""

import json
from dataclasses import asdict
from typing import Any

from bot.store.database import Sql
from bot.tables.model.view import is_released
from bot.tables.store import kept_limits, preferences, tables
from bot.tables.store.owned import Owned

Json = dict[str, Any]

TABLES_AT_ONCE = 25
"""So few are read at a time that no move waits behind one long query."""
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
    export["tables"] = []
    for start in range(0, len(table_ids), TABLES_AT_ONCE):
        export["tables"] += await _tables(sql, table_ids[start : start + TABLES_AT_ONCE], user_id, now)
    return export


async def _tables(sql: Sql, table_ids: list[int], user_id: int, now: float) -> list[Json]:
    """A live or secret table gives no moves."""
    exported, released = {}, []
    query = "SELECT tables.id, game, details FROM json_each(?) CROSS JOIN tables ON tables.id = value"
    for table_id, game, text in await sql.rows(query, json.dumps(table_ids)):
        if (details := tables.public_details(text)) is None:
            continue
        number = next((number for number, seat in enumerate(details.seats, 1) if seat.user_id == user_id), None)
        if number is None:
            continue
        seat, about = details.seats[number - 1], {key: getattr(details, key) for key in _TABLE_KEYS}
        exported[table_id] = {"table_id": table_id, "game": game, **about, "seat": seat, "moves": []}
        if is_released(details, now):
            released.append((table_id, number, seat.taken_after))
    for table_id, notation in await sql.rows(
        "SELECT table_id, notation FROM json_each(?) CROSS JOIN moves ON table_id = json_extract(value, '$[0]')"
        " WHERE seat = json_extract(value, '$[1]') AND number > json_extract(value, '$[2]') ORDER BY key, number",
        json.dumps(released),
    ):
        exported[table_id]["moves"].append(notation)
    return list(exported.values())

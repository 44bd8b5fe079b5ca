"""Finding tables without loading them."""

import json
from typing import NamedTuple

from bot.store.database import Sql
from bot.tables.model.table import Pace

_OPEN = "status IN ('lobby', 'live')"


class RatedGame(NamedTuple):
    table_id: int
    guild_id: int
    game: str
    started_at: float
    people: tuple[int, ...]
    """The ids are in rising order."""


async def open_in_channel(sql: Sql, channel_id: int) -> int | None:
    query = f"SELECT id FROM tables WHERE channel_id = ? AND channel_id != 0 AND {_OPEN}"
    table_id: int | None = await sql.value(query, channel_id)
    return table_id


async def open_in_server(sql: Sql, guild_id: int) -> list[int]:
    return await sql.column(f"SELECT id FROM tables WHERE guild_id = ? AND {_OPEN} ORDER BY id", guild_id)


async def public_in_server(sql: Sql, guild_id: int) -> list[int]:
    """Returns those of a server's open tables that have a channel."""
    query = f"SELECT id FROM tables WHERE guild_id = ? AND {_OPEN} AND channel_id != 0 ORDER BY id"
    return await sql.column(query, guild_id)


async def open_for_person(sql: Sql, user_id: int) -> list[int]:
    return await sql.column("SELECT table_id FROM seats WHERE user_id = ? AND open = 1", user_id)


async def count_limited(sql: Sql, table_ids: list[int]) -> int:
    """Returns how many of these tables count against the limits on open tables."""
    count: int = await sql.value(
        "SELECT count(*) FROM tables WHERE id IN (SELECT value FROM json_each(?))"
        " AND iif(json_valid(details), json_extract(details, '$.terms.limited'), 1) IS NOT 0",
        json.dumps(table_ids),
    )
    return count


async def lobbies(sql: Sql) -> list[int]:
    return await sql.column(f"SELECT id FROM tables WHERE {_OPEN} AND channel_id != 0 AND started_at IS NULL")


async def channels_in_server(sql: Sql, guild_id: int, status: str) -> list[tuple[int, int]]:
    """Each table that has a channel, with that channel; newest first."""
    query = "SELECT id, channel_id FROM tables WHERE guild_id = ? AND status = ? AND channel_id != 0 ORDER BY id DESC"
    return await sql.rows(query, guild_id, status)


async def whole_results(sql: Sql, channel_id: int) -> list[int]:
    """Returns those of a channel's last two results that have not shrunk, if it has a table open."""
    return await sql.column(
        "SELECT id FROM (SELECT id, details FROM tables WHERE channel_id = ?1 AND status = 'over'"
        "  ORDER BY id DESC LIMIT 2)"
        " WHERE iif(json_valid(details), json_extract(details, '$.shrunk'), 1) IS NOT 1"
        f" AND EXISTS (SELECT 1 FROM tables WHERE channel_id = ?1 AND channel_id != 0 AND {_OPEN})",
        channel_id,
    )


async def has_played(sql: Sql, user_id: int, game: str) -> bool:
    query = "SELECT 1 FROM seats CROSS JOIN tables ON id = table_id WHERE user_id = ? AND game = ? AND started_at"
    return bool(await sql.value(f"{query} LIMIT 1", user_id, game))


async def last_game(sql: Sql, user_id: int) -> str | None:
    """Returns the key of the game at the newest table that they have finished with."""
    query = "SELECT game FROM tables WHERE id = (SELECT max(table_id) FROM seats WHERE user_id = ? AND open = 0)"
    key: str | None = await sql.value(query, user_id)
    return key


async def has_brisk_game(sql: Sql) -> bool:
    """Says whether a live or relaxed game is on."""
    pace = "iif(json_valid(details), json_extract(details, '$.pace'), NULL)"
    return bool(
        await sql.value(f"SELECT 1 FROM tables WHERE {_OPEN} AND started_at AND {pace} IN ('live', 'relaxed') LIMIT 1")
    )


async def brisk_tables_of(sql: Sql, user_ids: list[int]) -> list[tuple[int, int]]:
    """Returns each of these people who is at a live or relaxed game in a channel, with that game's table."""
    return await sql.rows(
        "SELECT user_id, table_id FROM seats CROSS JOIN tables ON id = table_id"
        " WHERE user_id IN (SELECT value FROM json_each(?)) AND open = 1 AND started_at AND channel_id != 0"
        " AND iif(json_valid(details), json_extract(details, '$.pace'), NULL) IN ('live', 'relaxed')",
        json.dumps(user_ids),
    )


async def newest(sql: Sql) -> int:
    return await sql.value("SELECT max(id) FROM tables") or 0


async def alarms(sql: Sql, soon: float) -> list[tuple[int, float, Pace | None]]:
    """Returns each table that a clock or a computer will need, with when, and its pace if that is `soon`; newest
    first.
    """
    pace = "CASE WHEN wake_at < ? AND json_valid(details) THEN json_extract(details, '$.pace') END"
    return sorted(
        await sql.rows(f"SELECT id, wake_at, {pace} FROM tables WHERE wake_at IS NOT NULL", soon), reverse=True
    )


async def slow_clocks_from_before(sql: Sql, time: float) -> list[int]:
    """Returns the slow tables with a running clock that takes no account of outages since before this time."""
    return await sql.column(
        "SELECT id FROM tables WHERE wake_at IS NOT NULL AND json_valid(details)"
        " AND json_extract(details, '$.pace') NOT IN ('live', 'relaxed') AND EXISTS ("
        "  SELECT 1 FROM json_each(details, '$.seats') WHERE type = 'object'"
        "  AND json_extract(value, '$.deadline') AND json_extract(value, '$.clock_from') < ?"
        ") ORDER BY wake_at",
        time,
    )


async def first_alarm(sql: Sql) -> float | None:
    alarm: float | None = await sql.value("SELECT min(wake_at) FROM tables WHERE wake_at IS NOT NULL")
    return alarm


async def rated_since(sql: Sql, user_id: int, since: float) -> list[RatedGame]:
    """The rated games that a person has started since then, in any server."""
    rows = await sql.rows(
        "SELECT id, guild_id, game, started_at, (SELECT group_concat(user_id) FROM seats WHERE table_id = tables.id),"
        " iif(json_valid(details), json_array_length(details, '$.seats'), 0)"
        " FROM seats AS own CROSS JOIN tables ON tables.id = own.table_id"
        " WHERE own.user_id = ? AND own.rated_at > ? AND rated",
        *(user_id, since),
    )
    games = []
    for table_id, guild_id, game, started_at, listed, seats in rows:
        people = tuple(sorted(map(int, listed.split(","))))
        # Once one of its people has been forgotten, a game counts through `kept_limits` instead.
        if len(people) == seats:
            games.append(RatedGame(table_id, guild_id, game, started_at, people))
    return games

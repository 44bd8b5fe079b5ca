"""What each player is called now, in each server."""

from collections.abc import Collection, Mapping
from dataclasses import astuple

from bot.store.database import Sql
from bot.tables.model.names import Name


async def add(sql: Sql, guild_id: int, names: Mapping[int, Name]) -> None:
    """Store the names of new players. Those who have a name already keep it."""
    await sql.run_many(
        "INSERT OR IGNORE INTO players (guild_id, user_id, name, username, streak, best_streak)"
        " VALUES (?, ?, ?, ?, 0, 0)",
        [(guild_id, user_id, *astuple(name)) for user_id, name in names.items()],
    )


async def is_outdated(sql: Sql, guild_id: int, user_id: int, name: Name) -> bool:
    query = "SELECT (name, username) != (?, ?) FROM players WHERE guild_id = ? AND user_id = ?"
    return bool(await sql.value(query, *astuple(name), guild_id, user_id))


async def rename(sql: Sql, guild_id: int, user_id: int, name: Name) -> None:
    query = "UPDATE players SET name = ?, username = ? WHERE guild_id = ? AND user_id = ?"
    await sql.run(query, *astuple(name), guild_id, user_id)


async def usernames(sql: Sql, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
    query = (
        f"SELECT user_id, username FROM players WHERE guild_id = ? AND user_id IN ({', '.join('?' * len(user_ids))})"
    )
    return dict(await sql.rows(query, guild_id, *user_ids))


async def shown(sql: Sql, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
    """Returns each name, told apart if another of the server's players has it too."""
    rows = await sql.rows(
        "SELECT user_id, name, username, EXISTS (SELECT 1 FROM players AS other WHERE guild_id = ?1"
        "  AND name = players.name COLLATE NOCASE AND user_id != players.user_id)"
        f" FROM players WHERE guild_id = ?1 AND user_id IN ({', '.join('?' * len(user_ids))})",
        *(guild_id, *user_ids),
    )
    return {
        user_id: Name(name, username).told_apart(user_id) if shared else name
        for user_id, name, username, shared in rows
    }

"""Removing a person or a server from the database."""

import json
from typing import Any, NamedTuple

from bot.store import facts
from bot.store.database import Sql
from bot.tables.store.owned import Owned
from bot.ui.text import NOBODY

TABLES_AT_ONCE = 100


async def erase_some_seats(sql: Sql, user_id: int) -> list[int]:
    """Take someone out of a few of their ended tables, so that no move waits long. Returns those tables."""
    rows = await sql.rows(
        "SELECT id, details FROM seats CROSS JOIN tables ON id = table_id WHERE user_id = ? AND open = 0 LIMIT ?",
        *(user_id, TABLES_AT_ONCE),
    )
    # The version rises so that a draft from before cannot be written back, and `synced_version` with it so that nothing
    # shows.
    await sql.run_many(
        "UPDATE tables SET details = ?, version = version + 1, synced_version = synced_version + 1 WHERE id = ?",
        [(_without(details, user_id), table_id) for table_id, details in rows],
    )
    for statement in (
        "DELETE FROM results WHERE user_id = ? AND finish_id = (SELECT id FROM finishes WHERE table_id = ?)",
        "DELETE FROM messages WHERE owner = ? AND table_id = ?",
        "DELETE FROM seats WHERE user_id = ? AND open = 0 AND table_id = ?",
    ):
        await sql.run_many(statement, [(user_id, table_id) for table_id, _ in rows])
    return [table_id for table_id, _ in rows]


async def erase_person(sql: Sql, owned: Owned, user_id: int) -> None:
    """Erase all that is left of a person once they have no seat."""
    for rows in owned.of_a_person:
        await sql.run(f"DELETE FROM {rows.table} WHERE {rows.person} = ?", user_id)
    await _owe_vacuum(sql)


def _without(stored: str, user_id: int) -> str:
    """Returns a table's JSON without this person.

    It works on the JSON itself, to reach a table that no longer loads too.
    """
    try:
        details = json.loads(stored)
        for seat in details["seats"]:
            if seat["user_id"] == user_id:
                seat.update(user_id=None, name=NOBODY, username="", rating=None)
        details["could_be_rated"] = False
    except (ValueError, LookupError, TypeError):
        return "{}"
    return json.dumps(_unlisted(details, user_id), ensure_ascii=False, separators=(",", ":"))


def _unlisted(value: Any, user_id: int) -> Any:
    """Remove a person's id from every list in a table's JSON, such as the list of those who may sit."""
    if isinstance(value, dict):
        return {key: _unlisted(each, user_id) for key, each in value.items()}
    return [_unlisted(each, user_id) for each in value if each != user_id] if isinstance(value, list) else value


async def erase_some_tables(sql: Sql, guild_id: int) -> list[int]:
    """Erase a few of a server's tables, with their moves and results, so that other games need not wait long."""
    return await sql.column(
        "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE guild_id = ? LIMIT ?) RETURNING id",
        *(guild_id, TABLES_AT_ONCE),
    )


async def erase_server(sql: Sql, owned: Owned, guild_id: int) -> None:
    """Erase all that is left of a server once its tables are gone, and the DM channels of those who played nowhere
    else.
    """
    for table in owned.of_a_server:
        await sql.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
    for erase in owned.copies_of_a_server:
        await erase(sql)
    seatless = "NOT EXISTS (SELECT 1 FROM seats WHERE seats.user_id = people.user_id)"
    await sql.run(f"DELETE FROM people WHERE {seatless}")
    await _owe_vacuum(sql)


class OwedVacuum(NamedTuple):
    mark: str
    """Names the latest erasure."""
    since: float
    """This is when the wait for it began."""


async def _owe_vacuum(sql: Sql) -> None:
    await sql.run("INSERT OR REPLACE INTO facts VALUES ('scrub owed', hex(randomblob(8)))")


async def begin_waiting(sql: Sql, now: float) -> None:
    await sql.run("INSERT OR IGNORE INTO facts VALUES ('vacuum owed since', ?)", str(now))


async def vacuum_owed(sql: Sql) -> OwedVacuum | None:
    """Returns the vacuum that is owed, or None if the file holds no trace of anything erased."""
    mark = await facts.get(sql, "scrub owed")
    return OwedVacuum(mark, await _time(sql, "vacuum owed since")) if mark else None


async def last_vacuum(sql: Sql) -> float:
    return await _time(sql, "last vacuum")


async def note_vacuum(sql: Sql, owed: OwedVacuum, began: float) -> None:
    """Note that a vacuum is done. One is still owed if something else has been erased since `owed` was read."""
    await sql.run("DELETE FROM facts WHERE name = 'scrub owed' AND value = ?", owed.mark)
    await sql.run("DELETE FROM facts WHERE name = 'vacuum owed since'")
    await facts.put(sql, "last vacuum", str(began))


async def _time(sql: Sql, name: str) -> float:
    time: float = await sql.value("SELECT CAST(value AS REAL) FROM facts WHERE name = ?", name) or 0
    return time

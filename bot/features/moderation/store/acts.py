"""What moderators have done, and the results that they can void."""

import json

from bot.features.moderation.model import Act, Measure
from bot.store.database import Sql
from bot.tables.model.people import Caller, Person
from bot.tables.store.owned import PersonalRows
from bot.ui.text import NOBODY

PERSONAL_ROWS = PersonalRows(
    "moderation_people",
    "moderation",
    "guild_id, kind, role, name, done_at, ends_at",
    joined="CROSS JOIN moderation_acts ON id = act_id",
)
_NAME = "SELECT name FROM moderation_people WHERE act_id = id AND role ="
_ACTS = f"SELECT id, kind, done_at, number, ends_at, ({_NAME} 'moderator'), ({_NAME} 'member') FROM moderation_acts"


async def add(sql: Sql, moderator: Caller, member: Person, measure: Measure, now: float, ends_at: float | None) -> int:
    act_id: int = await sql.value(
        "INSERT INTO moderation_acts VALUES (NULL, ?, ?, ?, ?, ?) RETURNING id",
        *(moderator.guild_id, measure.kind, now, measure.number, ends_at),
    )
    people = {"moderator": moderator, "member": member}
    rows = [(act_id, role, person.user_id, person.name) for role, person in people.items()]
    await sql.run_many("INSERT INTO moderation_people VALUES (?, ?, ?, ?)", rows)
    return act_id


async def load(sql: Sql, act_id: int) -> Act | None:
    return next(iter(await _acts(sql, "id = ?", act_id)), None)


async def in_server(sql: Sql, guild_id: int, skip: int, most: int) -> list[Act]:
    """Returns a server's acts, the newest first."""
    return await _acts(sql, "guild_id = ? ORDER BY id DESC LIMIT ? OFFSET ?", guild_id, most, skip)


async def _acts(sql: Sql, clause: str, *parameters: object) -> list[Act]:
    rows = await sql.rows(f"{_ACTS} WHERE {clause}", *parameters)
    return [
        Act(key, kind, done_at, number, ends_at, moderator or NOBODY, member or NOBODY)
        for key, kind, done_at, number, ends_at, moderator, member in rows
    ]


async def counted_games(sql: Sql, guild_id: int, season: int, user_id: int, moderator_id: int) -> dict[int, bool]:
    """Returns the ids of a person's games that count, each with whether the moderator lost it."""
    rows = await sql.rows(
        "SELECT table_id, EXISTS (SELECT 1 FROM results WHERE finish_id = finishes.id AND user_id = ?4 AND NOT won)"
        " FROM results AS own CROSS JOIN finishes ON finishes.id = own.finish_id"
        " WHERE own.user_id = ?3 AND own.guild_id = ?1 AND season = ?2 AND status = 'counted'"
        " AND table_id NOT IN pending_voids",
        *(guild_id, season, user_id, moderator_id),
    )
    return {table_id: bool(lost) for table_id, lost in rows}


async def queue_voids(sql: Sql, table_ids: list[int]) -> None:
    await sql.run_many("INSERT OR IGNORE INTO pending_voids VALUES (?)", [(each,) for each in table_ids])


async def winners_of(sql: Sql, table_ids: list[int]) -> list[int]:
    return await sql.column(
        "SELECT DISTINCT user_id FROM finishes CROSS JOIN results ON finish_id = id"
        " WHERE table_id IN (SELECT value FROM json_each(?)) AND won AND counts",
        json.dumps(table_ids),
    )


async def next_void(sql: Sql) -> int | None:
    """The newest goes first, so that each rating goes back the way that it came."""
    table_id: int | None = await sql.value("SELECT max(table_id) FROM pending_voids")
    return table_id


async def note_voided(sql: Sql, table_id: int) -> None:
    await sql.run("DELETE FROM pending_voids WHERE table_id = ?", table_id)


async def recent_channels(sql: Sql, guild_id: int, user_id: int) -> list[int]:
    """Returns the channels of a person's latest tables in a server, the newest first."""
    return await sql.column(
        "SELECT channel_id FROM seats CROSS JOIN tables ON id = table_id"
        " WHERE user_id = ? AND guild_id = ? AND channel_id != 0 ORDER BY open DESC, table_id DESC LIMIT 10",
        *(user_id, guild_id),
    )

"""Who has blocked whom."""

from collections.abc import Collection

from bot.features.moderation.model import Block
from bot.store.database import Sql
from bot.tables.model.people import Person
from bot.tables.store.kept_limits import digests_of
from bot.tables.store.owned import PersonalRows
from bot.ui.text import NOBODY

PERSONAL_ROWS = (PersonalRows("blocks", "blocks", "made_at"), PersonalRows("blocked_names"))
"""The export does not tell a person who has blocked them."""


async def add(sql: Sql, user_id: int, other: Person, now: float) -> None:
    (digest,) = await digests_of(sql, [other.user_id])
    query = "INSERT INTO blocks VALUES (NULL, ?, ?, ?) ON CONFLICT DO UPDATE SET made_at = made_at RETURNING id"
    block_id = await sql.value(query, user_id, digest, now)
    await sql.run("INSERT OR REPLACE INTO blocked_names VALUES (?, ?, ?)", block_id, other.user_id, other.name)


async def remove(sql: Sql, user_id: int, block_id: int) -> None:
    await sql.run("DELETE FROM blocks WHERE id = ? AND user_id = ?", block_id, user_id)


async def made_by(sql: Sql, user_id: int) -> list[Block]:
    query = "SELECT id, name FROM blocks LEFT JOIN blocked_names ON block_id = id WHERE blocks.user_id = ? ORDER BY id"
    return [Block(block_id, name or NOBODY) for block_id, name in await sql.rows(query, user_id)]


async def among(sql: Sql, user_ids: Collection[int]) -> set[tuple[int, int]]:
    query = f"SELECT user_id, digest FROM blocks WHERE user_id IN ({', '.join('?' * len(user_ids))})"
    rows = await sql.rows(query, *user_ids)
    people = await digests_of(sql, user_ids) if rows else {}
    return {(blocker, people[digest]) for blocker, digest in rows if digest in people}

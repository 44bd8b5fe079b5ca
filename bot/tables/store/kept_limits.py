"""Limits that still bind someone who has been forgotten. A row names people only by salted digests.

A digest answers one question, such as "may this person sit at that table?", for whoever has the person's id and the
installation's salt. Each row is deleted when its limit ends.
"""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass

from bot.store.database import Sql

Kind = str
"""Each part of the bot names its own kinds of limit, such as `rated games`."""
Key = tuple[int | str, ...]
"""This is whom a limit binds and where, such as a table's id and a person's."""

_SALT = "SELECT value FROM facts WHERE name = 'digest salt'"


@dataclass(frozen=True)
class KeptLimit:
    kind: Kind
    key: Key
    guild_id: int
    source_id: int
    """This is the table, cup, day or invitation that it comes from; for a holiday, when that began."""
    ends_at: float | None = None
    """This is None for a limit that lasts until `release`."""
    uses: int = 1
    """This is how much of the limit it takes: one for each person whom an invitation mentioned, or a holiday's seconds.
    """


async def keep(sql: Sql, forgotten_id: int, limits: list[KeptLimit]) -> None:
    salt = await sql.value(_SALT)
    person = _digest(salt, forgotten_id)
    rows = [
        (each.kind, _digest(salt, each.kind, *each.key), person, each.guild_id, each.source_id, each.ends_at, each.uses)
        for each in limits
    ]
    await sql.run_many("INSERT OR IGNORE INTO kept_limits VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


async def in_force(sql: Sql, kind: Kind, key: Key, now: float = 0) -> dict[int, int]:
    """Returns the `uses` of each such limit, by its `source_id`."""
    if not (salt := await sql.value(f"{_SALT} AND EXISTS (SELECT 1 FROM kept_limits WHERE kind = ?)", kind)):
        return {}
    query = "SELECT source_id, uses FROM kept_limits WHERE digest = ? AND (ends_at IS NULL OR ends_at > ?)"
    return dict(await sql.rows(query, _digest(salt, kind, *key), now))


async def of_person(sql: Sql, user_id: int) -> list[dict[str, object]]:
    query = "SELECT kind, guild_id, ends_at FROM kept_limits WHERE person = ?"
    rows = await sql.rows(query, _digest(await sql.value(_SALT) or "", user_id))
    return [{"kind": kind, "guild_id": guild_id, "ends_at": ends_at} for kind, guild_id, ends_at in rows]


async def digests_of(sql: Sql, user_ids: Iterable[int]) -> dict[bytes, int]:
    """Returns each of these people by the digest that stands for them."""
    salt = await sql.value(_SALT)
    return {_digest(salt, user_id): user_id for user_id in user_ids}


async def release(sql: Sql, kind: Kind, source_id: int) -> None:
    await sql.run("DELETE FROM kept_limits WHERE kind = ? AND source_id = ?", kind, source_id)


async def delete_ended(sql: Sql, now: float) -> None:
    await sql.run("DELETE FROM kept_limits WHERE ends_at <= ?", now)


async def next_end(sql: Sql) -> float | None:
    ends_at: float | None = await sql.value("SELECT min(ends_at) FROM kept_limits")
    return ends_at


def _digest(salt: str, *parts: int | str) -> bytes:
    return hmac.digest(salt.encode(), ":".join(map(str, parts)).encode(), "sha256")

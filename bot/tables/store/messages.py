"""Which Discord messages show a table, and whether they have caught up with it."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass, field, fields
from typing import Any, NamedTuple

from bot.store.database import Sql
from bot.tables.model.notifying import Delivery

BOARD = 0
MENTION = -1


@dataclass(eq=False, slots=True)
class StoredMessage:
    """Where one of a table's messages is, whichever message that is at the moment."""

    owner: int
    """The owner is `BOARD`, `MENTION`, the id of the user whose panel it is, or the key of a post."""
    channel_id: int = 0
    message_id: int | None = None
    posted_at: float = 0.0
    notice: int = 0
    """This is the latest of its seat's notices that a panel has delivered."""
    nonce: str | None = None
    """This is set while a post may have gone out unnoticed.

    For a few minutes, Discord answers a repeat with that message.
    """
    answer_token: str | None = field(default=None, repr=False)
    """This is set while the answer to a command may have gone out unnoticed. The token can find it again."""
    pending_deletes: list[int] = field(default_factory=list)
    """Replaced messages that are still to be deleted."""


COLUMNS = "owner, channel_id, message_id, posted_at, notice, nonce, answer_token, pending_deletes"
_DELIVERY = "in_channel, dm_closed, dm_shows, told_at"


def from_row(row: Sequence[Any]) -> StoredMessage:
    message = StoredMessage(*row[:-1])
    with suppress(ValueError, TypeError):  # A damaged list costs only some deletions.
        message.pending_deletes = [int(message_id) for message_id in json.loads(row[-1])]
    return message


def to_row(message: StoredMessage) -> tuple[object, ...]:
    *plain, pending_deletes = (getattr(message, each.name) for each in fields(StoredMessage))
    return *plain, json.dumps(pending_deletes)


async def of_table(sql: Sql, table_id: int) -> list[tuple[StoredMessage, Delivery]]:
    rows = await sql.rows(f"SELECT {COLUMNS}, {_DELIVERY} FROM messages WHERE table_id = ?", table_id)
    split = len(fields(StoredMessage))
    return [(from_row(row[:split]), Delivery(*row[split:])) for row in rows]


async def delivery_to(sql: Sql, table_id: int, user_id: int) -> Delivery:
    rows = await sql.rows(f"SELECT {_DELIVERY} FROM messages WHERE table_id = ? AND owner = ?", table_id, user_id)
    return Delivery(*rows[0]) if rows else Delivery()


async def remember(sql: Sql, table_id: int, message: StoredMessage, delivery: Delivery) -> None:
    """A panel is remembered only while its owner has a seat, so that a late write cannot undo a forgetting."""
    await sql.run(
        "INSERT OR REPLACE INTO messages SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13"
        " WHERE ?2 <= 0 OR EXISTS (SELECT 1 FROM seats WHERE table_id = ?1 AND user_id = ?2)",
        *(table_id, *to_row(message), *astuple(delivery)),
    )


async def forget(sql: Sql, table_id: int, user_id: int) -> None:
    await sql.run("DELETE FROM messages WHERE table_id = ? AND owner = ?", table_id, user_id)


async def tables_shown_by(sql: Sql, user_id: int, message_id: int) -> list[int]:
    """The person's tables whose panel this DM is."""
    return await sql.column(
        "SELECT table_id FROM seats JOIN messages USING (table_id) WHERE user_id = ?1 AND owner = ?1"
        " AND message_id = ?2",
        *(user_id, message_id),
    )


async def mark_shown(sql: Sql, versions: Mapping[int, int]) -> None:
    await sql.run_many("UPDATE tables SET synced_version = ?2 WHERE id = ?1", list(versions.items()))
    await sql.run_many(
        "UPDATE messages SET pending_deletes = '[]' WHERE table_id = ?1 AND pending_deletes != '[]'"
        " AND (SELECT version FROM tables WHERE id = ?1) = ?2",
        list(versions.items()),
    )


async def tables_behind(sql: Sql) -> list[int]:
    """A board can be posted again with no new version, so a deletion that is still owed counts too."""
    return await sql.column(
        "SELECT id FROM tables WHERE synced_version < version"
        " UNION SELECT id FROM tables CROSS JOIN messages ON table_id = id"
        " WHERE status = 'live' AND (pending_deletes != '[]' OR (owner = ? AND nonce IS NOT NULL)) ORDER BY id DESC",
        BOARD,
    )


class StoredBoard(NamedTuple):
    table_id: int
    guild_id: int
    channel_id: int
    message_id: int


async def open_boards(sql: Sql) -> list[StoredBoard]:
    """Returns each board that is taken to be up to date, the newest first."""
    rows = await sql.rows(
        "SELECT id, guild_id, messages.channel_id, message_id"
        " FROM tables CROSS JOIN messages ON table_id = id AND owner = ?"
        " WHERE status = 'live' AND synced_version >= version AND message_id IS NOT NULL ORDER BY id DESC",
        BOARD,
    )
    return [StoredBoard(*row) for row in rows]


async def last_played_in_channel(sql: Sql, user_id: int) -> bool:
    """Says whether a person played their latest finished game in the channel."""
    latest = "SELECT max(table_id) FROM seats WHERE user_id = ?1 AND open = 0"
    return bool(await sql.value(f"SELECT in_channel FROM messages WHERE owner = ?1 AND table_id = ({latest})", user_id))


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

"""Rows that a failing disk has spoilt. They are changed while the bot is down, so that no cache hides them."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from loopback.chaos.evidence import Evidence
from loopback.chaos.faults import LINGERING_SECONDS
from loopback.chaos.ledger import reading
from loopback.chaos.players import ChaosGroup

_NOT_UTF_8 = "CAST({0} || x'ff' AS TEXT)"
ENDS_THE_TABLE = (
    f"UPDATE tables SET snapshot = {_NOT_UTF_8.format('snapshot')} WHERE id = :table",
    f"UPDATE tables SET details = {_NOT_UTF_8.format('details')} WHERE id = :table",
    "UPDATE tables SET snapshot = substr(snapshot, 1, 40) WHERE id = :table",
)
SPARES_THE_TABLE = (
    f"UPDATE moves SET event = {_NOT_UTF_8.format('event')} WHERE table_id = :table",
    "UPDATE messages SET pending_deletes = '[1,' WHERE table_id = :table",
    "INSERT INTO servers (guild_id, settings) VALUES (:guild, '{') ON CONFLICT DO UPDATE SET settings = '{'",
)
DAMAGES = [statement for pair in zip(ENDS_THE_TABLE, SPARES_THE_TABLE, strict=True) for statement in pair]


def damage_a_row(database: Path, group: ChaosGroup, evidence: Evidence) -> None:
    """The next kind of damage, to the group's table. They go on tapping at it, if only for a while."""
    statement, names = DAMAGES[len(evidence.damaged) % len(DAMAGES)], {"table": group.table_id, "guild": group.guild.id}
    with closing(sqlite3.connect(database)) as connection, connection:
        live = "SELECT json_extract(details, '$.seed') FROM tables WHERE id = :table AND status = 'live'"
        if group.table_id is None or not (row := connection.execute(live, names).fetchone()):
            return
        connection.execute(statement, names)
    evidence.faults["damaged_row"] += 1
    evidence.damaged[group.table_id] = row[0]
    if statement in ENDS_THE_TABLE:
        evidence.unreadable.add(group.table_id)
        group.leave_at = time.monotonic() + LINGERING_SECONDS


async def still_open(database: Path, table_ids: set[int]) -> list[str]:
    async with reading(database) as sql:
        open_ids = await sql.column("SELECT id FROM tables WHERE status IN ('lobby', 'live')")
    return [f"table {table_id}: it cannot be read, and is still open" for table_id in table_ids.intersection(open_ids)]

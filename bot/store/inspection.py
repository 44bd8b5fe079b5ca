"""Looking at the database without changing it, or leaving any file beside it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.database import Sql
from bot.store.schema import UnusableDatabase, database_faults, require_recent_sqlite, version_of

_LOG_HEADER_BYTES = 32


def format_of(path: Path) -> int:
    """Returns the file's format version, 0 if it is missing or empty. Raises `UnusableDatabase`."""
    require_recent_sqlite()
    if not os.path.exists(path):
        return 0
    with _looking_at(path) as connection:
        return version_of(connection, path)


def check_writable(path: Path) -> None:
    """Says whether the file could be written, or created with its folder. Raises `UnusableDatabase`."""
    folder = next(parent for parent in path.parents if os.path.exists(parent))
    if not folder.is_dir():
        raise UnusableDatabase(f"{path} cannot be created, since {folder} is not a folder. Change `database`.")
    for place in filter(os.path.exists, (folder, path)):
        if not os.access(place, os.W_OK):
            raise UnusableDatabase(f"This user may not write to {place}. Change its owner, or `database`.")


def check_integrity(path: Path) -> None:
    """Read every page. Raises `UnusableDatabase`."""
    with _looking_at(path) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise UnusableDatabase.damaged(path)


async def open_tables(sql: Sql) -> dict[tuple[str, str], int]:
    """Returns how many open tables there are of each game and status."""
    rows = await sql.rows("SELECT game, status, count(*) FROM tables WHERE status IN ('lobby', 'live') GROUP BY 1, 2")
    return {(game, status): count for game, status, count in rows}


@contextmanager
def _looking_at(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise UnusableDatabase(f"{path} is not a file. Set `database` to a file's path, such as {path / 'parlour.db'}.")
    uri = f"{path.absolute().as_uri()}?mode=ro{_leaving_no_trace(path)}"
    with database_faults(path), closing(sqlite3.connect(uri, uri=True)) as connection:
        yield connection


def _leaving_no_trace(path: Path) -> str:
    """Options without which even a read-only connection creates a -wal and a -shm file, or rewrites the latter.

    A file with either of those may be in use, so it is never taken to be immutable.
    """
    has_index = os.path.exists(f"{path}-shm")
    try:
        log_bytes = os.path.getsize(f"{path}-wal")
    except FileNotFoundError:
        return "" if has_index else "&immutable=1"
    # After a crash, SQLite cannot read a log that has only its header unless it may rebuild the index.
    return "&readonly_shm=1" if has_index and log_bytes != _LOG_HEADER_BYTES else ""

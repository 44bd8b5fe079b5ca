"""Looking at the database without changing it, or leaving any file beside it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.database import Sql
from bot.store.schema import UnusableDatabase, database_faults, version_of

_LOG_HEADER_BYTES = 32


def format_of(path: Path) -> int:
    """The file's format version, 0 if it is missing or empty. Raises `UnusableDatabase`."""
    if not os.path.exists(path):
        return 0
    with _looking_at(path) as connection:
        return version_of(connection, path)


def check_writable(path: Path) -> None:
    """Whether the file could be written, or created with its folder. Raises `UnusableDatabase`."""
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
    """How many there are of each game and status."""
    rows = await sql.rows("SELECT game, status, count(*) FROM tables WHERE status IN ('lobby', 'live') GROUP BY 1, 2")
    return {(game, status): count for game, status, count in rows}


@contextmanager
def _looking_at(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise UnusableDatabase(f"{path} is not a file. Set `database` to a file's path, such as {path / 'parlour.db'}.")
    # Even a read-only connection creates a -wal and a -shm file, and after a crash rewrites the latter.
    uri = f"{path.absolute().as_uri()}?mode=ro&{'readonly_shm' if _has_log(path) else 'immutable'}=1"
    with database_faults(path), closing(sqlite3.connect(uri, uri=True)) as connection:
        yield connection


def _has_log(path: Path) -> bool:
    """A crash can leave a log with a header and nothing else, which SQLite cannot open read-only."""
    try:
        return os.path.exists(f"{path}-shm") and os.path.getsize(f"{path}-wal") != _LOG_HEADER_BYTES
    except FileNotFoundError:
        return False

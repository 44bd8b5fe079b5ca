"""A consistent copy of the database, taken while games are played."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.inspection import check_integrity, format_of
from bot.store.schema import UnusableDatabase

_COMPANIONS = ("-wal", "-shm", "-journal", ".lock", ".starts")


def back_up(database: Path, target: Path) -> None:
    """The target is replaced by a whole, checked copy or not at all. Raises `UnusableDatabase`."""
    if not format_of(database):
        raise UnusableDatabase(f"There is no database at {database} to back up. Check `database` in the settings.")
    target = Path(os.path.realpath(target))
    try:
        _check_target(database, target)
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".parlour-backup-", dir=target.parent) as folder:
            _copy(database, Path(folder) / target.name).replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise UnusableDatabase(f"Cannot back up {database} to {target}: {cause}.") from None


def _check_target(database: Path, target: Path) -> None:
    """Only an earlier backup is ever replaced."""
    own_files = [Path(f"{database.resolve()}{suffix}") for suffix in ("", *_COMPANIONS)]
    if target in own_files or (target.exists() and target.samefile(database)) or Path(f"{target}-wal").exists():
        raise UnusableDatabase(f"{target} is a live database, or part of one. Name another file for the backup.")
    if target.is_dir():
        raise UnusableDatabase(f"{target} is a folder. Name a file for the backup, such as {target / 'backup.db'}.")
    try:
        format_of(target)
    except UnusableDatabase:
        raise UnusableDatabase(f"{target} exists, and is not an earlier backup. Name another file.") from None


def _copy(database: Path, copy: Path) -> Path:
    """VACUUM INTO reads one snapshot, where a stepped backup starts again after every move."""
    copy.touch(mode=0o600)
    with closing(sqlite3.connect(database, timeout=30)) as connection:
        connection.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(copy),))
    check_integrity(copy)
    with copy.open("r+b") as stream:
        os.fsync(stream.fileno())
    return copy

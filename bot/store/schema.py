"""Recognising, creating and migrating the database file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Self

APPLICATION_ID = 0x50524C52  # "PRLR"
OLDEST_SQLITE = (3, 35)
"""This is the first version with `RETURNING`."""


class UnusableDatabase(Exception):
    """The file cannot serve as this release's database. The message says why, and what to do."""

    @classmethod
    def damaged(cls, path: Path) -> Self:
        return cls(f"{path} is damaged. Move it aside, and restore a backup in its place.")

    @classmethod
    def foreign(cls, path: Path) -> Self:
        return cls(f"{path} is not a Parlour database, and was left untouched. Set `database` to a different file.")


@contextmanager
def database_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        name = getattr(error, "sqlite_errorname", "")
        if name == "SQLITE_NOTADB":
            raise UnusableDatabase.foreign(path) from None
        if name == "SQLITE_CORRUPT":
            raise UnusableDatabase.damaged(path) from None
        raise UnusableDatabase(
            f"{path} cannot be used as Parlour's database: {getattr(error, 'strerror', error)}. "
            "Check that this user may write to it and to its folder, and that the disk has room."
        ) from None


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Parlour needs {OLDEST_SQLITE[0]}.{OLDEST_SQLITE[1]} "
            "or later. Install a newer Python, or use the Docker image."
        )


def migrations() -> list[str]:
    """Returns the SQL that leads from each version to the next; its length is this release's version."""
    return [_script(step) for step in _in_order(files("bot.store") / "migrations")]


def _script(step: Traversable) -> str:
    """A step is one file, or a folder with a file for each subject."""
    return "\n".join(part.read_text("utf-8") for part in (_in_order(step) if step.is_dir() else [step]))


def _in_order(folder: Traversable) -> list[Traversable]:
    return sorted(folder.iterdir(), key=lambda entry: entry.name)


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """Returns the file's version, 0 if it is empty. Refuses another program's file, and a newer release's."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    # SQLite takes a file of one byte for an empty database.
    if application != APPLICATION_ID and (application or version or objects or path.stat().st_size == 1):
        raise UnusableDatabase.foreign(path)
    if version > len(migrations()):
        raise UnusableDatabase(f"{path} was written by a newer Parlour (format {version}). Upgrade Parlour.")
    return int(version)


def migrate(path: Path) -> int:
    """Create the file, or bring it up to date. Each step commits with its version. Returns the version it had."""
    require_recent_sqlite()
    with database_faults(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            # Only its owner may read the file, since it holds everybody's cards.
            path.touch(mode=0o600)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            current = version_of(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("PRAGMA fullfsync = ON")
            for version, script in enumerate(migrations()[current:], current + 1):
                pragmas = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version};"
                connection.executescript(f"BEGIN IMMEDIATE; {script}; {pragmas} COMMIT;")
    return current

"""Looking at a database that a bot may be writing."""

import sqlite3
from contextlib import closing

import pytest

from bot.store import inspection, schema


def test_a_live_file_whose_log_has_only_a_header_is_not_opened_as_immutable(tmp_path):
    schema.migrate(path := tmp_path / "parlour.db")
    with closing(sqlite3.connect(path, isolation_level=None)) as bot:
        bot.execute("INSERT INTO facts VALUES ('a', 'b')")
        bot.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        # A writer has put the header there, and has yet to add its first page.
        tmp_path.joinpath("parlour.db-wal").write_bytes(bytes(32))
        with inspection._looking_at(path) as looking:
            bot.execute("INSERT INTO facts VALUES ('c', 'd')")
            assert looking.execute("SELECT value FROM facts WHERE name = 'c'").fetchall() == [("d",)]


def test_an_old_sqlite_is_named_before_anything_is_created(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    for start in inspection.format_of, schema.migrate:
        with pytest.raises(schema.UnusableDatabase, match=r"needs 3\.35 or later"):
            start(tmp_path / "parlour.db")
    assert not list(tmp_path.iterdir())


async def test_writes_reach_the_disk_itself_where_the_system_tells_those_apart(club):
    async with club.core.database.transaction() as sql:
        assert await sql.value("PRAGMA fullfsync") == 1

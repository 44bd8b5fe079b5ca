"""A cursor that outlives its statement can break a later transaction, from another thread."""

import sqlite3
from functools import partial

import pytest

from bot.store.database import Database


async def test_writing_many_rows_leaves_no_cursor_open(tmp_path, monkeypatch):
    cursors = []

    class Keeping(sqlite3.Connection):
        def executemany(self, *arguments):
            cursors.append(super().executemany(*arguments))
            return cursors[-1]

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Keeping, check_same_thread=False))
    database = Database(tmp_path / "parlour.db")
    await database.open()
    try:
        cursors.clear()
        async with database.transaction() as sql:
            await sql.run_many("INSERT INTO facts VALUES (?, ?)", [("a", "1"), ("b", "2")])
        (cursor,) = cursors
        with pytest.raises(sqlite3.ProgrammingError, match="closed cursor"):
            cursor.fetchall()
    finally:
        await database.close()

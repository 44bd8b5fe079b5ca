"""Writes are sent in batches, and a transaction is still all or nothing."""

import asyncio
import sqlite3

import pytest

from bot.store.database import Database, SaveFailed
from bot.store.statements import NoRowChanged

ADD = "INSERT INTO facts VALUES (?, ?)"
ADDED = "SELECT * FROM facts WHERE value = 'added' ORDER BY 1"


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "parlour.db")
    await database.open()
    yield database
    await database.close()


async def test_a_transaction_reads_its_own_writes_before_anyone_else(database):
    both = [("a", "added"), ("b", "added")]
    async with database.transaction() as sql:
        await sql.run_many(ADD, both)
        assert await sql.rows(ADDED) == both
        assert await database.read.rows(ADDED) == []
    assert await database.read.rows(ADDED) == both


@pytest.mark.parametrize("reads_between", [False, True])
async def test_a_last_write_that_fails_undoes_the_others_and_leaves_the_next_transaction_alone(database, reads_between):
    with pytest.raises(sqlite3.IntegrityError):
        async with database.transaction() as sql:
            await sql.run(ADD, "a", "added")
            if reads_between:
                await sql.rows(ADDED)
            await sql.run(ADD, "a", "added")
    async with database.transaction() as sql:
        await sql.run(ADD, "b", "added")
    assert await database.read.rows(ADDED) == [("b", "added")]


async def add(database, *keys, then_change=None):
    async with database.writes() as sql:
        await sql.run_many(ADD, [(key, "added") for key in keys])
        if then_change:
            await sql.change_row("UPDATE facts SET value = value WHERE value = ?", then_change)


async def test_writes_that_are_due_together_share_a_commit(database):
    statements = []
    await database._writer.set_trace_callback(statements.append)
    await asyncio.gather(*(add(database, key) for key in "abc"))
    assert len(await database.read.rows(ADDED)) == 3 and statements.count("COMMIT") == 1


async def test_writes_that_fail_are_undone_and_leave_those_beside_them_alone(database):
    each = add(database, "a"), add(database, "b", "a"), add(database, "c", then_change="absent"), add(database, "d")
    outcomes = await asyncio.gather(*each, return_exceptions=True)
    assert list(map(type, outcomes)) == [type(None), sqlite3.IntegrityError, NoRowChanged, type(None)]
    assert await database.read.rows(ADDED) == [("a", "added"), ("d", "added")]


async def test_a_failing_database_refuses_all_the_writes_that_were_due(database):
    await database._writer.execute_fetchall("PRAGMA query_only = ON")
    outcomes = await asyncio.gather(add(database, "a"), add(database, "b"), return_exceptions=True)
    assert list(map(type, outcomes)) == [SaveFailed, SaveFailed]


async def test_writes_wait_for_a_transaction_and_outlast_a_cancelled_neighbour(database):
    async with database.transaction() as sql:
        await sql.rows(ADDED)
        first, second = (asyncio.create_task(add(database, key)) for key in "ab")
        await asyncio.sleep(0.01)
        assert await sql.rows(ADDED) == []
        first.cancel()
    await second
    assert ("b", "added") in await database.read.rows(ADDED)


async def test_writes_go_before_the_transactions_that_are_queueing(database):
    async def read():
        async with database.transaction() as sql:
            return await sql.rows(ADDED)

    async with database.transaction() as sql:
        queued = asyncio.gather(read(), read(), add(database, "a"))
        await sql.rows(ADDED)
    assert await queued == [[("a", "added")], [("a", "added")], None]


async def test_a_statement_behind_a_failure_that_ends_the_transaction_is_not_committed(database):
    async with database.writes() as sql:
        await sql.run(ADD, "a", "added")
    with pytest.raises(sqlite3.IntegrityError):
        async with database.writes() as sql:
            await sql.run("INSERT OR ROLLBACK INTO facts VALUES ('a', 'again')")
            await sql.run(ADD, "b", "added")
    assert await database.read.value("SELECT value FROM facts WHERE name = 'b'") is None


async def test_a_listener_hears_of_a_change_only_once_it_is_committed(database):
    heard = []

    async def add(key):
        async with database.transaction() as sql:
            await sql.run(ADD, key, "added")
            sql.after_commit(lambda: heard.append(key))
            assert len(heard) == (key != "a")

    await add("a")
    await add("b")
    heard.pop()
    with pytest.raises(sqlite3.IntegrityError):
        await add("b")
    assert heard == ["a"]

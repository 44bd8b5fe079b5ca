"""Running several statements for one wait of the event loop."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple

import aiosqlite


class Statement(NamedTuple):
    text: str
    rows: list[Sequence[object]]
    """Its parameters for each time that it is to run."""
    must_return: bool = False
    """Whether it is an error if it returns no row."""


class NoRowChanged(Exception):
    """A statement that had to change a row found none."""


async def begin(connection: aiosqlite.Connection) -> None:
    await connection.execute_fetchall("BEGIN IMMEDIATE")


async def execute(connection: aiosqlite.Connection, statements: Sequence[Statement]) -> list[Any]:
    """Run them in order, inside a transaction, and return the last one's rows.

    They are all queued at once, so those after a failure run too. The caller must then roll back.
    """
    if len(statements) == 1:
        return await _execute(connection, statements[0])
    results = await asyncio.gather(*(_execute(connection, each) for each in statements), return_exceptions=True)
    rows: list[Any] = []
    for result in results:
        if isinstance(result, BaseException):
            raise result
        rows = result
    return rows


async def _execute(connection: aiosqlite.Connection, statement: Statement) -> list[Any]:
    if len(statement.rows) > 1:
        async with connection.executemany(statement.text, statement.rows):
            return []
    found = list(await connection.execute_fetchall(statement.text, statement.rows[0]))
    if statement.must_return and not found:
        raise NoRowChanged
    return found


async def commit_together(
    connection: aiosqlite.Connection, groups: Sequence[list[Statement]]
) -> list[Exception | None]:
    """Each group is all or nothing, and gets its error or None. One group's own fault fails no other."""
    try:
        await begin(connection)
        await execute(connection, list(chain(*groups)))
        await connection.commit()
    except Exception as error:
        with suppress(sqlite3.Error, ValueError):  # A closed connection raises `ValueError`.
            await connection.rollback()
        if len(groups) == 1 or isinstance(error, sqlite3.OperationalError):
            return [error] * len(groups)
        return [(await commit_together(connection, [group]))[0] for group in groups]
    return [None] * len(groups)

"""What runs on a connection's thread."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import chain
from typing import Any, NamedTuple


class Statement(NamedTuple):
    text: str
    rows: list[Sequence[object]]
    """Its parameters for each time that it is to run."""
    must_change: bool = False


class NoRowChanged(Exception):
    """A statement that had to change a row found none."""


BEGIN = Statement("BEGIN IMMEDIATE", [()])


def execute(statements: Sequence[Statement], connection: sqlite3.Connection) -> list[Any]:
    """The last one's rows. A cursor left open would reset its statement when collected, even during a later use."""
    found = []
    with closing(connection.cursor()) as cursor:
        for text, rows, must_change in statements:
            found = (cursor.execute(text, rows[0]) if len(rows) == 1 else cursor.executemany(text, rows)).fetchall()
            if must_change and not cursor.rowcount:
                raise NoRowChanged
    return found


def commit_together(
    groups: Sequence[list[Statement]],
    connection: sqlite3.Connection,
    before_the_disk: Callable[[], object] | None = None,
) -> list[Exception | None]:
    """Each group is all or nothing, and gets its error or None. One group's own fault fails no other."""
    try:
        execute([BEGIN, *chain(*groups)], connection)
        if before_the_disk:
            before_the_disk()
        connection.commit()
    except Exception as error:
        with suppress(sqlite3.Error):
            connection.rollback()
        if len(groups) == 1 or isinstance(error, sqlite3.OperationalError):
            return [error] * len(groups)
        return [commit_together([group], connection)[0] for group in groups]
    return [None] * len(groups)

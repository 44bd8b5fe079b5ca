"""Two connections: one that writes, a transaction at a time, and one that reads what is committed."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import aiosqlite
from typing_extensions import override

from bot.i18n import msg
from bot.store import compat, ids
from bot.store.pages import PageFile
from bot.store.schema import migrate
from bot.store.statements import BEGIN, Statement, commit_together, execute
from bot.tables.errors import Refused
from bot.tasks import Tasks

log = logging.getLogger(__name__)
# At DEBUG, aiosqlite logs every statement's parameters: seeds and hands among them.
logging.getLogger("aiosqlite").setLevel(logging.INFO)

LOCK_WAIT_SECONDS = 1.0
PAGES_AT_ONCE = 256
SCRUB_WAIT_MS, SCRUB_TRIES = 50, 5
CHECKPOINT_PAGES = 1000
_CAUSES = {
    "SQLITE_FULL": msg(
        "I could not save that, because the disk is full. Nothing changed; please try again in a moment."
    ),
    "SQLITE_BUSY": msg(
        "I could not save that, because the database is locked. Nothing changed; please try again in a moment."
    ),
}
_ANY_CAUSE = msg("I could not save that, because the database failed. Nothing changed; please try again in a moment.")


class SaveFailed(Refused):
    """The database failed, so nothing changed."""

    def __init__(self, error: sqlite3.Error) -> None:
        super().__init__(_CAUSES.get(getattr(error, "sqlite_errorname", ""), _ANY_CAUSE))


class Sql:
    """A connection, for the modules of this package."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, statement: str, *parameters: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(statement, parameters))

    async def value(self, statement: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        rows = await self.rows(statement, *parameters)
        return rows[0][0] if rows else None

    async def column(self, statement: str, *parameters: object) -> list[Any]:
        return [row[0] for row in await self.rows(statement, *parameters)]

    async def run(self, statement: str, *parameters: object) -> None:
        await self._connection.execute_fetchall(statement, parameters)

    async def run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        await self._run(Statement(statement, list(rows)))

    async def change_row(self, statement: str, *parameters: object) -> None:
        """Raises `NoRowChanged` if it changes none."""
        await self._run(Statement(statement, [parameters], must_change=True))

    async def _run(self, statement: Statement) -> None:
        await compat.on_its_thread(self._connection, partial(execute, [statement]))


class _Writes(Sql):
    """Keeps its statements for the commit, so they may fail only then."""

    def __init__(self, connection: aiosqlite.Connection, *first: Statement) -> None:
        super().__init__(connection)
        self.waiting = list(first)

    @override
    async def rows(self, statement: str, *parameters: object) -> list[Any]:
        raise TypeError("Only a transaction can read.")

    @override
    async def run(self, statement: str, *parameters: object) -> None:
        self.waiting.append(Statement(statement, [parameters]))

    @override
    async def _run(self, statement: Statement) -> None:
        if statement.rows:
            self.waiting.append(statement)


class _Transaction(_Writes):
    """A statement with a result takes along those that are waiting.

    Each trip to the writer's thread waits for a turn of the event loop, while all other writes wait for this one.
    """

    @override
    async def rows(self, statement: str, *parameters: object) -> list[Any]:
        await self.run(statement, *parameters)
        statements, self.waiting = self.waiting, []
        return await compat.on_its_thread(self._connection, partial(execute, statements))


class _Due(NamedTuple):
    statements: list[Statement]
    meanwhile: Callable[[], object] | None
    outcome: asyncio.Future[Exception | None]


class Database:
    read: Sql

    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.path, self._clock = path, clock
        self._pages: PageFile | None = None
        self._may_be_restored = False
        self._connections: list[aiosqlite.Connection] = []
        self._writing, self._transacting = asyncio.Lock(), asyncio.Lock()
        self._due: list[_Due] = []
        self._tasks = Tasks()

    async def open(self) -> None:
        """Create or migrate the file, and connect. Raises `UnusableDatabase`."""
        self._may_be_restored = migrate(self.path) > 0
        # secure_delete is always on: forgetting a person must not leave older copies of their rows behind.
        # Without fullfsync, macOS reports a write as done while it is still in the drive's cache.
        self._writer = await self._connect(
            "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON"
        )
        self.read = Sql(await self._connect("query_only = ON"))

    async def close(self) -> None:
        async with self._writing:
            while self._connections:
                await self._connections.pop().close()
            if self._pages:
                self._pages.close()
                self._pages = None

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        """All or nothing, and on the disk when the block ends. Raises `SaveFailed`.

        Transactions queue apart, so that `writes`, which are quick and carry the moves, wait for one at most.
        """
        async with self._transacting, self._writing:
            sql = _Transaction(self._writer, BEGIN)
            try:
                for statement in ids.SKIP if self._may_be_restored else ():
                    await sql.run(statement, ids.highest_used_by(self._clock()))
                yield sql
                await sql.rows("COMMIT")
                self._may_be_restored = False
            except BaseException as error:
                await self._writer.rollback()
                _fail(error)

    @asynccontextmanager
    async def writes(self, meanwhile: Callable[[], object] | None = None) -> AsyncIterator[Sql]:
        """A transaction that reads nothing and takes no new id. All that are due share one wait for the disk.

        If it has that wait to itself, `meanwhile` runs on the event loop during it. The commit may still fail.
        """
        yield (sql := _Writes(self._writer))
        self._due.append(_Due(sql.waiting, meanwhile, outcome := asyncio.get_running_loop().create_future()))
        if len(self._due) == 1:
            self._tasks.spawn(self._commit_due(), "Committing")
        if error := await outcome:
            _fail(error)

    async def _commit_due(self) -> None:
        async with self._writing:
            due, self._due = self._due, []
            commit = partial(commit_together, [each.statements for each in due])
            if len(due) == 1 and (meanwhile := due[0].meanwhile):
                # Any sooner, and it would keep the interpreter from the writer's thread.
                commit = partial(
                    commit, before_the_disk=partial(asyncio.get_running_loop().call_soon_threadsafe, meanwhile)
                )
            try:
                errors = await compat.on_its_thread(self._writer, commit)
            except ValueError as closed:
                errors = [closed] * len(due)
        for each, error in zip(due, errors, strict=True):
            if not each.outcome.cancelled():
                each.outcome.set_result(error)

    async def scrub(self) -> bool:
        """Leave no byte of deleted rows in the file or its log, a few pages at a time so that moves go on.

        False if a reader or the disk is in the way.
        """
        sql = Sql(self._writer)
        try:
            pages = self._pages = self._pages or PageFile(self.path)
            async with self._writing:
                if not pages.is_clearable:
                    await sql.run("VACUUM")
                    return not await sql.value("PRAGMA wal_checkpoint(TRUNCATE)")
                # SQLite may renumber pages, so the log has to keep all that change between two steps.
                await sql.run("PRAGMA wal_autocheckpoint = 0")
            first = 1
            while first <= pages.count:
                if not await self._clear(pages, range(first, first + PAGES_AT_ONCE)):
                    return False
                first += PAGES_AT_ONCE
            await asyncio.to_thread(pages.flush)
        except (sqlite3.OperationalError, OSError) as error:
            log.warning("The database's unused space could not be cleared: %s", error)
            return False
        finally:
            await sql.run(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
        return True

    async def _clear(self, pages: PageFile, numbers: range) -> bool:
        sql, due = Sql(self._writer), set(numbers)
        for _ in range(SCRUB_TRIES):
            async with self._writing:
                due |= pages.logged()
                try:
                    await sql.run(f"PRAGMA busy_timeout = {SCRUB_WAIT_MS}")
                    await sql.run("PRAGMA wal_checkpoint(TRUNCATE)")
                    await sql.run("BEGIN IMMEDIATE")
                    if pages.log_is_empty:
                        pages.clear(due)
                        return True
                finally:
                    await self._writer.rollback()
                    await sql.run("PRAGMA shrink_memory")  # Or cached pages would bring the old bytes back.
                    await sql.run(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000:.0f}")
        return False

    async def _connect(self, *pragmas: str) -> aiosqlite.Connection:
        connection = await aiosqlite.connect(self.path, isolation_level=None, timeout=LOCK_WAIT_SECONDS)
        self._connections.append(connection)
        connection.text_factory = _decode
        for pragma in pragmas:
            await connection.execute_fetchall(f"PRAGMA {pragma}")
        return connection


def _fail(error: BaseException) -> NoReturn:
    if isinstance(error, sqlite3.OperationalError):
        log.warning("A write to the database failed: %s", error)
        raise SaveFailed(error) from None
    raise error


def _decode(text: bytes) -> str:
    """sqlite3 would raise, and quote the text. A control character leaves damaged JSON invalid, and a name usable."""
    try:
        return text.decode()
    except UnicodeDecodeError:
        return text.decode(errors="replace").replace("\N{REPLACEMENT CHARACTER}", "\N{SUBSTITUTE}")

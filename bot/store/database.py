"""Two connections: one that writes, a transaction at a time, and one that reads what is committed."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import aiosqlite
from typing_extensions import override

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.store import ids
from bot.store.schema import migrate
from bot.store.statements import Statement, begin, commit_together, execute
from bot.tasks import Tasks

log = logging.getLogger(__name__)
# At DEBUG, aiosqlite logs every statement's parameters: seeds and hands among them.
logging.getLogger("aiosqlite").setLevel(logging.INFO)

LOCK_WAIT_SECONDS = 1.0
FIRST_WRITE_ATTEMPTS = 10
_CAUSES = {
    "SQLITE_FULL": msg(
        "I could not save that, because the disk is full. Nothing changed; please try again in a moment."
    ),
    "SQLITE_BUSY": msg(
        "I could not save that, because the database is locked. Nothing changed; please try again in a moment."
    ),
}
_ANY_CAUSE = msg("I could not save that, because the database failed. Nothing changed; please try again in a moment.")


class SaveFailed(Refusal):
    """The database failed, so nothing changed."""

    def __init__(self, error: sqlite3.Error) -> None:
        super().__init__(_CAUSES.get(getattr(error, "sqlite_errorname", ""), _ANY_CAUSE))


class Sql:
    """This is a connection, for the `store` modules."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, statement: str, *parameters: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(statement, parameters))

    async def value(self, statement: str, *parameters: object) -> Any:
        """Returns the first column of the first row, or None."""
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
        await self._run(Statement(f"{statement} RETURNING 1", [parameters], must_return=True))

    def after_commit(self, listener: Callable[[], object]) -> None:
        """Call this once the transaction is on the disk, and never if it fails. It must not block."""
        raise TypeError("Only a transaction commits.")

    async def _run(self, statement: Statement) -> None:
        if statement.rows:
            await execute(self._connection, [statement])


class _Writes(Sql):
    """Collects statements, which run, and so can fail, only at the commit."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.waiting: list[Statement] = []
        self._listeners: list[Callable[[], object]] = []

    @override
    def after_commit(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def tell_listeners(self) -> None:
        for listener in self._listeners:
            listener()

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
    """Collects statements until one must return rows, and then runs them all together.

    Each trip to the writer's thread waits for a turn of the event loop, and all other writes wait for this transaction.
    """

    @override
    async def rows(self, statement: str, *parameters: object) -> list[Any]:
        await self.run(statement, *parameters)
        statements, self.waiting = self.waiting, []
        return await execute(self._connection, statements)


class _Due(NamedTuple):
    statements: list[Statement]
    outcome: asyncio.Future[Exception | None]


class Database:
    read: Sql

    def __init__(self, path: Path, clock: Callable[[], float] = time.time) -> None:
        self.path, self._clock = path, clock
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

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Sql]:
        """All or nothing, and on the disk when the block ends. Raises `SaveFailed`.

        Transactions queue apart, so that `writes`, which are quick and carry the moves, wait for one at most.
        """
        async with self._transacting, self._writing:
            sql = _Transaction(self._writer)
            try:
                await begin(self._writer)
                for statement in ids.SKIP if self._may_be_restored else ():
                    await sql.run(statement, ids.highest_used_by(self._clock()))
                yield sql
                await execute(self._writer, sql.waiting)
                await self._writer.commit()
                self._may_be_restored = False
            except BaseException as error:
                await self._writer.rollback()
                _fail(error)
        sql.tell_listeners()

    async def write_at_start(self, write: Callable[[Sql], Awaitable[None]]) -> None:
        """Run a transaction that the start cannot do without, and try again if a lock or a full disk is in its way."""
        for attempts_left in reversed(range(FIRST_WRITE_ATTEMPTS)):
            try:
                async with self.transaction() as sql:
                    await write(sql)
                return
            except SaveFailed:
                if not attempts_left:
                    raise
            await asyncio.sleep(LOCK_WAIT_SECONDS)

    @asynccontextmanager
    async def writes(self) -> AsyncIterator[Sql]:
        """Collect writes that read nothing and take no new id.

        All that are due are committed with one wait for the disk.
        """
        yield (sql := _Writes(self._writer))
        self._due.append(_Due(sql.waiting, outcome := asyncio.get_running_loop().create_future()))
        if len(self._due) == 1:
            self._tasks.spawn(self._commit_due(), "Committing")
        if error := await outcome:
            _fail(error)
        sql.tell_listeners()

    async def _commit_due(self) -> None:
        async with self._writing:
            due, self._due = self._due, []
            errors = await commit_together(self._writer, [each.statements for each in due])
        for each, error in zip(due, errors, strict=True):
            if not each.outcome.cancelled():
                each.outcome.set_result(error)

    async def vacuum(self) -> bool:
        """Rebuild the file, which holds up every write. Returns False if a reader or the disk is in the way."""
        return await self._maintain("VACUUM") and await self.empty_log()

    async def empty_log(self) -> bool:
        """Empty the write-ahead log, which holds older copies of pages.

        Returns False if a reader or the disk is in the way.
        """
        return await self._maintain("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _maintain(self, statement: str) -> bool:
        try:
            async with self._writing:
                return not await Sql(self._writer).value(statement)
        except sqlite3.OperationalError as error:
            log.warning("The database's unused space could not be cleared: %s", error)
            return False

    async def _connect(self, *pragmas: str) -> aiosqlite.Connection:
        # With an isolation level, a statement that is queued behind a failure can never commit by itself.
        connection = await aiosqlite.connect(self.path, isolation_level="IMMEDIATE", timeout=LOCK_WAIT_SECONDS)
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
    """Decode text that may be damaged. sqlite3 itself would raise an error that quotes it.

    A bad byte becomes a control character, which leaves damaged JSON invalid and a damaged name usable.
    """
    try:
        return text.decode()
    except UnicodeDecodeError:
        return text.decode(errors="replace").replace("\N{REPLACEMENT CHARACTER}", "\N{SUBSTITUTE}")

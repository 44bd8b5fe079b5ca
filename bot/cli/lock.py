"""One bot a database. The operating system lets go of the lock however the process ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.cli.faults import OperatorFault


@contextmanager
def sole_use_of(database: Path) -> Iterator[None]:
    lock = FileLock(f"{database}.lock")
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise OperatorFault(
            f"Another Parlour is already running on {database}, and holds its lock. "
            "Stop that one first, or give this one a `database` of its own."
        ) from None
    except OSError as error:
        raise OperatorFault(
            f"Cannot write beside {database}: {error.strerror}. Set `database` to a file in a folder of yours."
        ) from None
    try:
        yield
    finally:
        lock.release()


def is_in_use(database: Path) -> bool:
    """Says whether a bot is running on this database. It leaves no file behind."""
    if not Path(f"{database}.lock").exists():
        return False
    try:
        with sole_use_of(database):
            return False
    except OperatorFault:
        return True

"""Faults that whoever runs the bot can mend: each is said in plain words, with no traceback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from typer import Exit

from bot.config import BadSettings
from bot.store.schema import UnusableDatabase


class OperatorFault(Exception):
    pass


class Unreachable(OperatorFault):
    pass


FAULTS = (OperatorFault, BadSettings, UnusableDatabase)


def exit_code(fault: Exception) -> int:
    """1 tells a supervisor that trying again may help, and 2 that it will not."""
    return 1 if isinstance(fault, Unreachable) else 2


@contextmanager
def exit_on_fault() -> Iterator[None]:
    try:
        yield
    except FAULTS as fault:
        print(printable(str(fault)), file=sys.stderr)
        raise Exit(exit_code(fault)) from None


def printable(text: str, keep: str = "\n") -> str:
    """Returns text that cannot steer a terminal."""
    return "".join(char if char.isprintable() or char in keep else ascii(char)[1:-1] for char in text)


def say(text: str) -> None:
    """Print at once, even to a terminal that lacks some letter of a path."""
    encoding = sys.stdout.encoding
    print(printable(text).encode(encoding, "backslashreplace").decode(encoding), flush=True)


def report(subject: str, finding: str, code: int) -> None:
    """Print one of `parlour doctor`'s findings, and return its exit code."""
    say(f"{'FAULT' if code else 'ok':<6} {subject}: {finding}".replace("\n", "\n         "))

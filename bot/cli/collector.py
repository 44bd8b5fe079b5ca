"""Garbage collection in short steps.

Python collects when objects have grown in number. A busy bot replaces them as fast as it makes them, so collections
come seldom, and each has all that is new to look through while every click waits.
"""

import asyncio
import gc

from bot.tables.model import Table

COMMITS_A_STEP = 50
ENDINGS_A_FULL_COLLECTION = 1000
"""One stops a full bot for a third of a second. Only it frees the few cycles that discord.py makes in a request."""


class Collector:
    def __init__(self) -> None:
        self._commits = self._endings = 0

    def note_commit(self, table: Table) -> None:
        self._commits += 1
        self._endings += not table.is_open
        if self._commits >= COMMITS_A_STEP:
            full = self._endings >= ENDINGS_A_FULL_COLLECTION
            self._commits, self._endings = 0, 0 if full else self._endings
            asyncio.get_running_loop().call_soon(gc.collect, 2 if full else 1)

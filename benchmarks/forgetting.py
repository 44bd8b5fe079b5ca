"""How long a move waits while someone is forgotten: `python -m benchmarks.forgetting`.

A few thousand games are counted by the real code, and then copied until there are 200,000, each padded to 4 kB. One
player, the regular, is in every twentieth. A table commits a move every 20 ms while a person is erased, and while the
file is rebuilt afterwards.
"""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.leaderboard import NOW, REGULAR, fill
from bot.app import Parlour
from bot.config import Settings
from bot.features.privacy.setup import setup as set_up_privacy
from bot.games.registry import GAMES
from bot.tables.core import Core, World
from bot.tables.model import turns
from bot.tables.model.people import Person
from bot.tables.model.policy import TablePolicy
from bot.tables.model.table import Table
from bot.tables.services.opener import TableRequest

GAMES_COUNTED, COPIES, PLAYERS = 4000, 50, 2000
STRANGER, PAUSE_SECONDS = 10**9, 0.02
_SHIFTED = {
    "tables": ("id",),
    "seats": ("table_id",),
    "finishes": ("id", "table_id"),
    "results": ("finish_id",),
}


def multiply(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE tables SET snapshot = hex(randomblob(1500))")
        for table, shifted in _SHIFTED.items():
            names = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", (table,))]
            columns = ", ".join(f"{name} + ?1" if name in shifted else name for name in names)
            copy = f"INSERT INTO {table} SELECT {columns} FROM {table} WHERE {shifted[0]} <= {GAMES_COUNTED}"
            connection.executemany(copy, [(number * GAMES_COUNTED,) for number in range(1, COPIES)])


def pick_again(table: Table, _: float) -> None:
    turns.make(table, 1, table.game.moves(table.view(1))[0], "person")


async def report(core: Core, table_id: int, name: str, work: Awaitable[object]) -> None:
    began, task, waits = time.perf_counter(), asyncio.ensure_future(work), []
    while not task.done():
        due = time.perf_counter() + PAUSE_SECONDS
        await asyncio.sleep(PAUSE_SECONDS)
        await core.repository.change(table_id, pick_again)
        waits.append(time.perf_counter() - due)
    if await task is False:
        raise SystemExit(f"{name} failed.")
    took = time.perf_counter() - began
    print(f"{name}: {took:.1f} s; the longest of {len(waits)} moves took {max(waits) * 1000:.0f} ms")


async def measure(path: Path) -> None:
    await fill(path, GAMES_COUNTED, PLAYERS)
    multiply(path)
    print(f"{GAMES_COUNTED * COPIES:,} games, {path.stat().st_size // 10**6:,} MB")
    bot = Parlour(Settings(database=path), World(clock=lambda: NOW))
    core = bot.core
    await bot.load_cogs()
    await core.database.open()
    privacy = set_up_privacy(core)
    try:
        people = [Person(STRANGER + number, "Player") for number in (1, 2)]
        request = TableRequest(
            game=GAMES["5211"], people=people, policy=TablePolicy(place="private"), deal_at_once=True
        )
        table_id = (await core.opener.open(request, None)).id
        for name, user_id in (("someone who never played", STRANGER), ("the regular", REGULAR)):
            await report(core, table_id, f"Forgetting {name}", privacy.forget(user_id, asyncio.sleep))
        await report(core, table_id, "Rebuilding the file", core.database.vacuum())
    finally:
        await bot.close_services()


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder) / "parlour.db"))

"""How long a move waits while someone is forgotten. The bot runs in this process, with no Discord."""

import asyncio
import time
from collections.abc import Awaitable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load import history
from benchmarks.load.figures import Figure
from benchmarks.load.players import Declined
from benchmarks.load.testbed import Bench
from bot.app import Parlour
from bot.config import Settings
from bot.features.privacy.setup import setup as set_up_privacy
from bot.games.registry import GAMES
from bot.tables.core import Core
from bot.tables.model import turns
from bot.tables.model.people import Person
from bot.tables.model.policy import TablePolicy
from bot.tables.model.table import Table
from bot.tables.services.opener import TableRequest

STRANGER, PAUSE_SECONDS, MOST_MS = 10**9, 0.02, 1000


def pick_again(table: Table, _: float) -> None:
    turns.make(table, 1, table.game.moves(table.view(1))[0], "person")


async def longest_move(core: Core, table_id: int, work: Awaitable[object]) -> float:
    """Returns it in milliseconds."""
    task, waits = asyncio.ensure_future(work), []
    while not task.done():
        due = time.perf_counter() + PAUSE_SECONDS
        await asyncio.sleep(PAUSE_SECONDS)
        await core.repository.change(table_id, pick_again)
        waits.append(time.perf_counter() - due)
    if await task is False:
        raise Declined("The file was not rebuilt.")
    return 1000 * max(waits)


async def forgetting(bench: Bench) -> list[Figure]:
    """A table commits a move every 20 ms, while a server's regular is erased and while the file is rebuilt."""
    with TemporaryDirectory() as folder:
        await history.copy_to(path := Path(folder) / "parlour.db", bench.history)
        bot = Parlour(Settings(database=path))
        core = bot.core
        await bot.load_cogs()
        await core.database.open()
        try:
            people = [Person(STRANGER + number, "Player") for number in (1, 2)]
            policy = TablePolicy(place="private")
            request = TableRequest(game=GAMES["5211"], people=people, pace="untimed", policy=policy, deal_at_once=True)
            table_id = (await core.opener.open(request, None)).id
            erasing = await longest_move(core, table_id, set_up_privacy(core).forget(history.REGULAR, asyncio.sleep))
            rebuilding = await longest_move(core, table_id, core.database.vacuum())
        finally:
            await bot.close_services()
        return [
            Figure("The file", path.stat().st_size / 1e6, "MB"),
            Figure("The longest move during the erasure", erasing, "ms", most=MOST_MS),
            Figure("The longest move while the file is rebuilt", rebuilding, "ms"),
        ]

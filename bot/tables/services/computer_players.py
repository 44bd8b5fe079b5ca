"""The turns of computer players."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random

from bot.games.par import steady_rng
from bot.tables.model import turns
from bot.tables.model.errors import Stale
from bot.tables.model.table import Table
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import Scheduler
from bot.tables.services.search_pool import SearchPool


class ComputerPlayers:
    """The scheduler runs their turns, so a turn that fails is tried again."""

    def __init__(
        self,
        repository: TableRepository,
        scheduler: Scheduler,
        pool: SearchPool,
        pause: Callable[[], Awaitable[object]],
        rng: Random,
    ) -> None:
        """`pause` is what a computer player waits before its turn."""
        self._repository, self._scheduler, self._pool = repository, scheduler, pool
        self._pause, self._rng = pause, rng
        self._thinking: set[int] = set()

    def play(self, table: Table) -> None:
        """Play in the background for as long as the table waits for a computer."""
        if turns.next_computer(table) and table.id not in self._thinking:
            self._scheduler.set(self, table.id, 0)

    async def deadlines(self) -> list[tuple[int, float]]:
        """Returns no deadline, since a table that waits for a computer is itself stored as due."""
        return []

    async def wake(self, table_id: int) -> None:
        if table_id in self._thinking:
            return
        self._thinking.add(table_id)
        paused_in = None
        try:
            while number := turns.next_computer(table := await self._repository.get(table_id)):
                if table.turn != paused_in and not table.game.simultaneous:
                    paused_in = table.turn
                    await self._pause()
                else:
                    await self._play_one(table, number)
        finally:
            self._thinking.discard(table_id)

    async def _play_one(self, table: Table, number: int) -> None:
        """A stand-in plays `easy`, so that staying away is never the stronger way to play."""
        level = table.level if table.seat(number).is_computer else "easy"
        rng = steady_rng(table.turn, number) if table.policy.steady_computers else Random(self._rng.getrandbits(64))
        choose, view = table.game.computer.choose, table.view(number)
        move = choose(view, level, rng) if level == "easy" else await self._pool.run_patiently(choose, view, level, rng)
        with suppress(Stale):
            await self._repository.change(
                table.id, lambda draft, _: turns.play_for_computer(draft, table, number, move)
            )

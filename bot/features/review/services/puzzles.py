"""Handing out puzzles, a person's own first, and taking their tries."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.engine.base import AnyGame
from bot.features.review.model.solver import Attempt, Solver
from bot.features.review.store import puzzles as stored
from bot.features.review.store.stock import from_stock
from bot.store.database import Database
from bot.tables.model.clocks import Clock


class Puzzles:
    def __init__(self, database: Database, games: Mapping[str, AnyGame], clock: Clock) -> None:
        self._database, self._games, self._clock = database, games, clock

    async def solver(self, user_id: int) -> Solver:
        return await stored.solver(self._database.read, user_id)

    async def next(self, user_id: int, game: str = "") -> Solver:
        """Go on with the puzzle that is open, or begin the next. There is none until a game has once been chosen."""
        async with self._database.transaction() as sql:
            solver = await stored.solver(sql, user_id)
            solver.game = game or solver.game
            if solver.open_attempt is None:
                if own := await stored.first_due(sql, user_id, game, self._clock()):
                    solver.begin(*own)
                elif solver.game:
                    solver.begin(from_stock(solver.game, served := solver.served.get(solver.game, 0)))
                    solver.served[solver.game] = served + 1
            if solver.attempt:
                await stored.save(sql, user_id, solver)
        return solver

    async def play(self, user_id: int, step: int, moves: Sequence[Any]) -> Solver:
        """Make all of these moves, or none."""
        return await self._change(
            user_id, step, lambda solver, attempt: solver.play(self._games[attempt.position.game], attempt, moves)
        )

    async def give_up(self, user_id: int, step: int) -> Solver:
        return await self._change(user_id, step, Solver.give_up)

    async def _change(self, user_id: int, step: int, change: Callable[[Solver, Attempt], None]) -> Solver:
        async with self._database.transaction() as sql:
            solver = await stored.solver(sql, user_id)
            if solver.step == step and (attempt := solver.open_attempt):
                change(solver, attempt)
                await stored.save(sql, user_id, solver)
                if attempt.own_id and attempt.right:
                    await stored.remove_own(sql, attempt.own_id)
                elif attempt.own_id and attempt.right is not None:
                    await stored.put_off(sql, attempt.own_id, self._clock())
        return solver

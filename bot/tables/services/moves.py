"""A person's own moves, and hints for them."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from bot.engine import advice
from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.tables.model import turns
from bot.tables.model.people import Caller
from bot.tables.model.view import TableView
from bot.tables.services.preferences import PreferenceStore
from bot.tables.services.repository import TableRepository
from bot.tables.services.search_pool import SearchPool


class Moves:
    def __init__(self, repository: TableRepository, pool: SearchPool, preferences: PreferenceStore) -> None:
        self._repository, self._pool, self._preferences = repository, pool, preferences
        self._listeners: list[Callable[[int], Awaitable[object]]] = []
        self._hint_listeners: list[Callable[[int, int, int], Awaitable[object]]] = []

    def before_hint(self, listener: Callable[[int, int, int], Awaitable[object]]) -> None:
        """Register a listener, which gets a table's id, a person's and the turn.

        If it raises, the hint is not shown.
        """
        self._hint_listeners.append(listener)

    def after_move(self, listener: Callable[[int], Awaitable[object]]) -> None:
        """Register a listener, which gets a person's id once they have moved at a table that is not private."""
        self._listeners.append(listener)

    async def deciding(self, caller: Caller, table_id: int, decision: int) -> TableView:
        """Returns the table as the caller sees it. Raises `Stale` unless `decision` is still theirs to make."""
        table = await self._repository.get(table_id, caller)
        turns.deciding_seat(table, caller.user_id, decision)
        return self._repository.view(table, caller.user_id)

    async def play(self, caller: Caller, table_id: int, decision: int, moves: Sequence[Any]) -> None:
        """Make all of these moves, or none."""
        table = await self._repository.change(
            table_id, lambda draft, now: turns.play(draft, caller.user_id, decision, moves, now)
        )
        for listener in () if table.is_private else self._listeners:
            await listener(caller.user_id)

    async def choose(self, caller: Caller, table_id: int, decision: int, moves: Sequence[Any]) -> bool:
        """Play, unless the caller wants to confirm such a move first: then only check it. Returns whether it played."""
        table = await self._repository.get(table_id, caller)
        if (
            len(moves) == 1
            and table.game.is_final(moves[0])
            and (await self._preferences.of(caller.user_id)).confirm_moves
        ):
            turns.make(table.draft(), turns.deciding_seat(table, caller.user_id, decision), moves[0], "person")
            return False
        await self.play(caller, table_id, decision, moves)
        return True

    async def hint(self, caller: Caller, table_id: int, decision: int) -> tuple[TableView, advice.Hint[Any]]:
        table = await self.deciding(caller, table_id, decision)
        if not table.gives_hints:
            raise Refusal(msg("Hints are off at a rated table.") if table.rated else msg("This game has no hints."))
        if not table.my_turn:
            raise Refusal(msg("It is not your turn, so there is nothing to suggest."))
        turn = (await self._repository.get(table_id)).turn
        hint = await self._pool.run(advice.hint, table.game.computer, table.position)
        for listener in self._hint_listeners:
            await listener(table_id, caller.user_id, turn)
        return table, hint

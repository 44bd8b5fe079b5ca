"""A person's own moves, and hints for them."""

from collections.abc import Sequence
from typing import Any

from bot.engine import advice
from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.services.personal_settings import PersonalSettings
from bot.services.repository import TableRepository
from bot.services.search_pool import SearchPool
from bot.tables import turns
from bot.tables.people import Caller
from bot.tables.view import TableView


class Moves:
    def __init__(self, repository: TableRepository, pool: SearchPool, settings: PersonalSettings) -> None:
        self._repository, self._pool, self._settings = repository, pool, settings

    async def deciding(self, caller: Caller, table_id: int, decision: int) -> TableView:
        """The table as the caller sees it. Raises `Stale` unless `decision` is still theirs to make."""
        table = await self._repository.get(table_id, caller)
        turns.deciding_seat(table, caller.user_id, decision)
        return self._repository.view(table, caller.user_id)

    async def play(self, caller: Caller, table_id: int, decision: int, moves: Sequence[Any]) -> None:
        """Make all of these moves, or none."""
        table = await self._repository.change(
            table_id, lambda draft, now: turns.play(draft, caller.user_id, decision, moves, now)
        )
        if not table.is_private:
            await self._settings.moved(caller.user_id)

    async def choose(self, caller: Caller, table_id: int, decision: int, moves: Sequence[Any]) -> bool:
        """Play, unless the caller wants to confirm such a move first: then only check it. Returns whether it played."""
        table = await self._repository.get(table_id, caller)
        if (
            len(moves) == 1
            and table.game.is_final(moves[0])
            and (await self._settings.of(caller.user_id)).confirm_moves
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
        return table, await self._pool.run(advice.hint, table.game.computer, table.position)

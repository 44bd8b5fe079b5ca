"""Calling for a move of the table's, and voting on it."""

from typing import Any

from bot.engine.base import AnyGame, Motion
from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.tables.model import presence, votes
from bot.tables.model.people import Caller
from bot.tables.services.repository import TableRepository


class Votes:
    def __init__(self, repository: TableRepository) -> None:
        self._repository = repository

    async def on_offer(self, caller: Caller, table_id: int) -> tuple[AnyGame, dict[str, Motion[Any]]]:
        """Returns what the caller may call for, by notation."""
        table = await self._repository.get(table_id, caller)
        number = presence.playing_seat(table, caller.user_id)
        motions = {move: motion for move, motion in votes.motions(table).items() if number in motion.voters}
        if not motions:
            raise Refusal(msg("There is nothing that you can call just now."))
        return table.game, motions

    async def call(self, caller: Caller, table_id: int, notation: str) -> bool:
        """Says whether the call alone upholds it."""
        table = await self._repository.change(
            table_id, lambda draft, now: votes.call(draft, caller.user_id, notation, now)
        )
        return all(vote.move != notation for vote in table.votes)

    async def cast(self, caller: Caller, table_id: int, notation: str, aye: bool) -> None:
        await self._repository.change(
            table_id, lambda table, now: votes.cast(table, caller.user_id, notation, aye, now)
        )

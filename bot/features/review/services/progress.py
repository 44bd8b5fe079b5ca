"""Reading how a person has been playing, and the board by accuracy."""

from collections.abc import Collection

from bot.features.review.model.progress import AccuracyPage, Judged
from bot.features.review.store import accuracies, reviews
from bot.store.database import Database, Sql
from bot.tables.model.people import Caller
from bot.tables.model.table import Table


class PlayerProgress:
    def __init__(self, database: Database, games: Collection[str]) -> None:
        self._database, self._games = database, games

    async def latest(self, guild_id: int, user_id: int) -> dict[str, list[Judged]]:
        """Returns a person's latest reviews in a server, by game."""
        return {game: await reviews.latest(self._database.read, guild_id, user_id, game) for game in self._games}

    async def board(self, caller: Caller, game: str, page: int) -> AccuracyPage:
        return await accuracies.page(self._database.read, caller.server(), game, page, caller.user_id)

    async def game_voided(self, sql: Sql, table: Table, _: float) -> None:
        for user_id in table.people:
            await accuracies.update(sql, table.guild_id, table.game.key, user_id)

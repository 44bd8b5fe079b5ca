"""A person's review of a finished game. One that has yet to be judged is judged while they wait."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache

from bot.engine.errors import Refusal
from bot.engine.findings import Mistake
from bot.engine.options import Options
from bot.engine.review import Review, TurningPoint
from bot.features.review.services.judge import Judge, Progress
from bot.features.review.store import reviews as stored
from bot.i18n import msg
from bot.store.database import Database, Sql
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller
from bot.tables.model.table import Seat, Table
from bot.tables.model.view import require_released
from bot.tables.services.repository import TableRepository
from bot.tables.services.search_pool import SearchPool

REMEMBERED = 100
"""The reviews of so many games are held in memory, for those that are too old to be stored."""
AT_ONCE = 4
"""Reviews share the workers with computer players, who must not be kept waiting."""


@dataclass(frozen=True)
class TableReview:
    table_id: int
    game: str
    review: Review
    seats: Sequence[Seat]
    options: Options


class Reviews:
    def __init__(
        self, database: Database, repository: TableRepository, judge: Judge, pool: SearchPool, clock: Clock
    ) -> None:
        self._database, self._repository, self._pool, self._clock = database, repository, pool, clock
        self._judge, self._judged = judge, LRUCache[int, dict[int, Review]](REMEMBERED)
        self._working_for: set[int] = set()

    async def note_hint(self, table_id: int, user_id: int, turn: int) -> None:
        async with self._database.writes() as sql:
            await stored.note_hint(sql, table_id, user_id, turn)

    async def game_ended(self, sql: Sql, table: Table, now: float) -> None:
        if table.state is not None and any(seat.own_turns for seat in table.seats):
            await stored.add_unjudged(sql, table.id, max(now, table.policy.secret_until))

    async def review(self, caller: Caller, table_id: int, progress: Progress) -> TableReview:
        """`progress` is never told of a review that is ready."""
        table, number = await self._finished_seat(caller, table_id)
        review = await stored.of_game(self._database.read, table_id, caller.user_id)
        if review is None and table_id not in self._judged:
            self._require_room(caller)
            self._working_for.add(caller.user_id)
            try:
                self._judged[table_id] = await self._judge.judge(table, self._pool.run, progress)
            finally:
                self._working_for.discard(caller.user_id)
        if (review := review or self._judged[table_id].get(number)) is None:
            raise Refusal(msg("You made no move in this game, so there is nothing to review."))
        return TableReview(table_id, table.game.key, review, table.seats, table.options)

    async def mistake(self, caller: Caller, table_id: int, point: TurningPoint) -> Mistake[Any, Any]:
        return await self._judge.mistake(*await self._finished_seat(caller, table_id), point, self._pool.run)

    async def _finished_seat(self, caller: Caller, table_id: int) -> tuple[Table, int]:
        table = await self._repository.get(table_id, caller)
        number = table.number_of(caller.user_id)
        if number is None:
            raise Refusal(
                msg("A review is of your own moves, and you did not play this game. **Replay moves** shows it.")
            )
        if table.status != "over":
            raise Refusal(msg("A game can be reviewed once it is over."))
        require_released(table, self._clock())
        return table, number

    def _require_room(self, caller: Caller) -> None:
        if caller.user_id in self._working_for:
            raise Refusal(msg("I am still working on your review."))
        if len(self._working_for) >= AT_ONCE:
            raise Refusal(msg("I am busy with other reviews. Please try again in a minute."))

"""Reviews of finished games: each move judged by `hard`, from what its maker saw."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from cachetools import LRUCache

from bot.engine.base import Setup
from bot.engine.errors import Refusal
from bot.engine.findings import Finding, Made, Maker, examine
from bot.engine.options import Options
from bot.engine.review import Ending, Review, summarise
from bot.i18n import msg
from bot.store.database import Database
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller
from bot.tables.model.table import MadeMove, Seat, Table
from bot.tables.model.view import require_released
from bot.tables.services.repository import TableRepository
from bot.tables.services.search_pool import Busy, SearchPool
from bot.tables.store import tables as stored

REMEMBERED = 100
AT_ONCE = 4
"""Reviews share the workers with computer players, who must not be kept waiting."""
MOVES_A_JOB = 8
"""A worker is free for others after about so many moves."""

Progress = Callable[[float], Awaitable[None]]
"""Told how much of a review is done, from 0. It is never told of one that is ready."""

_RULES_CHANGED = msg("The rules have been corrected since this game, so I cannot review it.")


@dataclass(frozen=True)
class TableReview:
    table_id: int
    game: str
    review: Review
    seats: Sequence[Seat]
    options: Options


class Reviews:
    def __init__(self, database: Database, repository: TableRepository, pool: SearchPool, clock: Clock) -> None:
        self._database, self._repository, self._pool, self._clock = database, repository, pool, clock
        self._done = LRUCache[tuple[int, int], Review](REMEMBERED)
        self._working_for: set[int] = set()

    async def review(self, caller: Caller, table_id: int, progress: Progress) -> TableReview:
        table, number = await self._finished_seat(caller, table_id)
        review = self._done.get((table_id, number))
        if review is None:
            self._require_room(caller)
            self._working_for.add(caller.user_id)
            try:
                findings = await self._findings(table, number, progress)
            finally:
                self._working_for.discard(caller.user_id)
            review = self._done[table_id, number] = summarise(findings, number, table.sides, *_result(table, number))
        return TableReview(table_id, table.game.key, review, table.seats, table.options)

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

    async def _findings(self, table: Table, number: int, progress: Progress) -> list[Finding]:
        game, players = table.game, len(table.seats)
        moves = await stored.moves_of(self._database.read, table)
        if not any(move.seat == number and move.made_by in ("person", "clock") for move in moves):
            raise Refusal(msg("You made no move in this game, so there is nothing to review."))
        findings, jobs = [], list(_jobs(moves))
        try:
            state = game.start(Setup(players, game.options(players, table.options), table.seed))
            for done, job in enumerate(jobs):
                await progress(done / len(jobs))
                state, found = await self._pool.run(examine, game, state, job, number)
                findings += found
        except Busy:
            raise
        except Refusal:
            raise Refusal(_RULES_CHANGED) from None
        if table.state not in (None, state):
            raise Refusal(_RULES_CHANGED)
        return findings


def _jobs(moves: Sequence[MadeMove]) -> Iterator[list[Made]]:
    """Split the moves into jobs of whole turns, since a move can be taken back within a turn."""
    job: list[Made] = []
    for _, turn in groupby(moves, key=lambda move: move.turn):
        if len(job) >= MOVES_A_JOB:
            yield job
            job = []
        job += [Made(move.seat, move.notation, _maker(move)) for move in turn]
    yield job


def _maker(move: MadeMove) -> Maker:
    return "person" if move.made_by == "person" else "clock" if move.made_by == "clock" else "computer"


def _result(table: Table, number: int) -> tuple[float | None, Ending]:
    """Returns the seat's share of the win, if the game had a result, and how it came to it."""
    seat, sides = table.seat(number), table.sides
    if seat.left:
        return 0, "left"
    if seat.place is None:
        return None, "stopped"
    winners = {side for side, each in zip(sides, table.seats, strict=True) if each.won} or set(sides)
    return (sides[number - 1] in winners) / len(winners), "others left" if table.ended else "played out"

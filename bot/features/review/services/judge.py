"""Judging a finished game: each move by `hard`, from what its maker saw. What comes of it is kept."""

from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from bot.engine.base import TABLE, Setup
from bot.engine.errors import Refusal
from bot.engine.findings import Finding, Made, Maker, Mistake, examine, examine_turn
from bot.engine.puzzles import Position, positions_before
from bot.engine.review import Ending, Review, TurningPoint, summarise
from bot.features.review.model.solver import MOST_FROM_A_GAME
from bot.features.review.store import accuracies, puzzles, reviews
from bot.i18n import msg
from bot.store.database import Database
from bot.tables.model.clocks import Clock
from bot.tables.model.table import MadeMove, Table
from bot.tables.services.search_pool import Busy
from bot.tables.store import tables

MOVES_A_JOB = 4
"""A worker is free for others after about so many moves."""

Run = Callable[..., Awaitable[Any]]
"""This is one of the ways in which `SearchPool` calls a function."""
Progress = Callable[[float], Awaitable[None]]
"""Told how much of a game has been judged, from 0."""
Turn = list[Made]


class RulesChanged(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("The rules have been corrected since this game, so I cannot review it."))


class Judge:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def judge(self, table: Table, run: Run, progress: Progress | None = None) -> dict[int, Review]:
        """Returns the review of each person who moved, by their seat. Raises `RulesChanged` or `Busy`.

        They are kept only if the game was waiting to be judged. Of an older one, it is not known which turns had hints.
        """
        turns = await self._turns(table)
        moves = [made for turn in turns for made in turn]
        seats = {made.seat for made in moves if made.maker != "computer" and table.seat(made.seat).user_id}
        findings = await _findings(table, turns, seats, run, progress) if seats else []
        found = {seat: summarise(findings, seat, table.sides, *_result(table, seat)) for seat in seats}
        numbers = _overlooked(found) if table.game.computer.has_puzzles else set()
        positions = await run(positions_before, table.game, _setup(table), moves, numbers) if numbers else []
        await self._keep(table, found, positions)
        return found

    async def mistake(self, table: Table, seat: int, point: TurningPoint, run: Run) -> Mistake[Any, Any]:
        """Work one turning point out again, with the position and every move that was worth trying."""
        turns = await self._turns(table)
        at = next(index for index, turn in enumerate(turns) if turn[-1].number >= point.number)
        earlier = [made for turn in turns[:at] for made in turn]
        findings = await _ruled(
            run(examine_turn, table.game, table.game.start(_setup(table)), earlier, turns[at], seat)
        )
        found: list[Finding] = [each for each in findings if each.number == point.number]
        nearest = min(found, key=lambda each: (each.fault != point.fault, abs(each.loss - point.loss)), default=None)
        if nearest is None or nearest.mistake is None:
            raise Refusal(msg("I have been updated since this game, and no longer count that move as a mistake."))
        return nearest.mistake

    async def _turns(self, table: Table) -> list[Turn]:
        moves = await tables.moves_of(self._database.read, table)
        hinted = await reviews.hinted_turns(self._database.read, table.id)
        return [
            [Made(move.seat, move.notation, _maker(table, move, hinted), move.number) for move in turn]
            for _, turn in groupby(moves, key=lambda move: move.turn)
        ]

    async def _keep(self, table: Table, found: Mapping[int, Review], positions: Sequence[Position]) -> None:
        async with self._database.transaction() as sql:
            people = await reviews.seated(sql, table.id) if await reviews.take_unjudged(sql, table.id) else ()
            for seat, review in found.items():
                if (user_id := table.seat(seat).user_id) and user_id in people:
                    await reviews.add(sql, table, table.seat(seat), review)
                    await accuracies.update(sql, table.guild_id, table.game.key, user_id)
                    if own := [each for each in positions if each.seat == seat][:MOST_FROM_A_GAME]:
                        await puzzles.add_own(sql, user_id, table.id, own, self._clock())


def _setup(table: Table) -> Setup:
    players = len(table.seats)
    return Setup(players, table.game.options(players, table.options), table.seed)


async def _findings(
    table: Table, turns: Sequence[Turn], seats: Collection[int], run: Run, progress: Progress | None
) -> list[Finding]:
    state, findings, jobs = table.game.start(_setup(table)), [], list(_jobs(turns))
    for done, job in enumerate(jobs):
        if progress:
            await progress(done / len(jobs))
        state, found = await _ruled(run(examine, table.game, state, job, seats))
        findings += found
    if table.state not in (None, state):
        raise RulesChanged
    # A chore that was missed before a latecomer took the seat is not theirs.
    return [
        replace(each, maker="computer") if each.number <= table.seat(each.seat).taken_after else each
        for each in findings
    ]


async def _ruled(search: Awaitable[Any]) -> Any:
    """A search that replays a stored game is refused only if the rules are no longer those that it was played by."""
    try:
        return await search
    except Busy:
        raise
    except Refusal:
        raise RulesChanged from None


def _jobs(turns: Sequence[Turn]) -> Iterator[list[Made]]:
    """A job has whole turns, since a move can be taken back within a turn."""
    job: list[Made] = []
    for turn in turns:
        if len(job) >= MOVES_A_JOB:
            yield job
            job = []
        job += turn
    yield job


def _maker(table: Table, move: MadeMove, hinted: Collection[tuple[int | None, int]]) -> Maker:
    """What was played before a latecomer took the seat is not theirs."""
    if move.seat == TABLE or move.number <= table.seat(move.seat).taken_after:
        return "computer"
    if move.made_by == "person":
        return "hint" if (table.seat(move.seat).user_id, move.turn) in hinted else "person"
    return "clock" if move.made_by == "clock" else "computer"


def _overlooked(found: Mapping[int, Review]) -> set[int]:
    """Returns the numbers of the moves in which a person, unaided, made an oversight."""
    points = (point for review in found.values() for point in review.turning_points)
    return {point.number for point in points if point.unaided and point.fault and point.fault.oversight}


def _result(table: Table, number: int) -> tuple[float | None, Ending]:
    """Returns the seat's share of the win, if the game had a result, and how it came to it."""
    seat, sides = table.seat(number), table.sides
    if seat.left:
        return 0, "left"
    if seat.place is None:
        return None, "stopped"
    winners = {side for side, each in zip(sides, table.seats, strict=True) if each.won} or set(sides)
    return (sides[number - 1] in winners) / len(winners), "others left" if table.ended else "played out"

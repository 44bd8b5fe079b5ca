"""Puzzles from people's own games, and where each person is among the puzzles."""

from collections.abc import Sequence

from pydantic import TypeAdapter, ValidationError

from bot.engine.puzzles import Position
from bot.features.review.model.solver import MOST_OWN_PUZZLES, Solver, wait_after
from bot.features.review.store.stock import POSITIONS
from bot.store.database import Sql
from bot.tables.store.owned import PersonalRows

PERSONAL_ROWS = (
    PersonalRows("own_puzzles", "puzzles", "table_id, due_at, misses"),
    PersonalRows("solvers", "puzzle_runs", "game, shown, run, best_run"),
)
_SOLVERS = TypeAdapter(Solver)


async def solver(sql: Sql, user_id: int) -> Solver:
    """One whose row is damaged starts afresh."""
    try:
        return _SOLVERS.validate_json(await sql.value("SELECT details FROM solvers WHERE user_id = ?", user_id) or "{}")
    except ValidationError:
        return Solver()


async def save(sql: Sql, user_id: int, solver: Solver) -> None:
    details = _SOLVERS.dump_json(solver).decode()
    figures = solver.game, sum(solver.served.values()), solver.run, solver.best_run
    await sql.run("INSERT OR REPLACE INTO solvers VALUES (?, ?, ?, ?, ?, ?)", user_id, *figures, details)


async def add_own(sql: Sql, user_id: int, table_id: int, positions: Sequence[Position], now: float) -> None:
    """The oldest give way once there are too many."""
    rows = [(user_id, table_id, each.game, now, POSITIONS.dump_json(each).decode()) for each in positions]
    await sql.run_many("INSERT INTO own_puzzles VALUES (NULL, ?, ?, ?, ?, 0, ?)", rows)
    await sql.run(
        "DELETE FROM own_puzzles WHERE id IN"
        " (SELECT id FROM own_puzzles WHERE user_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        *(user_id, MOST_OWN_PUZZLES),
    )


async def first_due(sql: Sql, user_id: int, game: str, now: float) -> tuple[Position, int] | None:
    """Returns a puzzle and its id. With no game, it may be of any. One that is damaged is deleted."""
    query = "SELECT position, id FROM own_puzzles WHERE user_id = ? AND due_at <= ? AND ? IN ('', game)"
    while rows := await sql.rows(f"{query} ORDER BY due_at LIMIT 1", user_id, now, game):
        try:
            return POSITIONS.validate_json(rows[0][0]), rows[0][1]
        except ValidationError:
            await remove_own(sql, rows[0][1])
    return None


async def remove_own(sql: Sql, own_id: int) -> None:
    await sql.run("DELETE FROM own_puzzles WHERE id = ?", own_id)


async def put_off(sql: Sql, own_id: int, now: float) -> None:
    if misses := await sql.value("UPDATE own_puzzles SET misses = misses + 1 WHERE id = ? RETURNING misses", own_id):
        await sql.run("UPDATE own_puzzles SET due_at = ? WHERE id = ?", now + wait_after(misses), own_id)


async def drop_orphaned_attempts(sql: Sql) -> None:
    """An attempt holds a copy of its position, which must not outlive the own puzzle that it came from."""
    await sql.run(
        "UPDATE solvers SET details = json_remove(details, '$.attempt')"
        " WHERE iif(json_valid(details), json_extract(details, '$.attempt.own_id'), NULL) IS NOT NULL"
        " AND json_extract(details, '$.attempt.own_id') NOT IN (SELECT id FROM own_puzzles)"
    )

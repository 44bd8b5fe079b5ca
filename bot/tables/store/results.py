"""Finished games, and how each went for each person."""

from collections.abc import Sequence
from dataclasses import astuple

from bot.store.database import Sql
from bot.tables.model.results import Finish, Result

FINISH_COLUMNS = "finishes.table_id, finishes.guild_id, season, finishes.game, month, finishes.status, opponents"
_RESULT = "user_id, side, place, won, counts, mu_change, variance_change, points"


async def finish_of(sql: Sql, table_id: int) -> Finish | None:
    rows = await sql.rows(f"SELECT {FINISH_COLUMNS} FROM finishes WHERE table_id = ?", table_id)
    return Finish(*rows[0]) if rows else None


async def latest_month(sql: Sql, guild_id: int) -> str | None:
    month: str | None = await sql.value(
        "SELECT month FROM finishes WHERE guild_id = ? ORDER BY id DESC LIMIT 1", guild_id
    )
    return month


async def add(sql: Sql, finish: Finish, results: Sequence[Result]) -> None:
    finish_id = await sql.value(
        "INSERT INTO finishes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING id", *astuple(finish)
    )
    await sql.run_many(
        f"INSERT INTO results (finish_id, guild_id, game, {_RESULT}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [(finish_id, finish.guild_id, finish.game, *astuple(result)) for result in results],
    )


async def void(sql: Sql, table_id: int) -> list[Result]:
    """Mark a game as void. Returns the results that had counted, as they were."""
    finish_id = await sql.value("UPDATE finishes SET status = 'voided' WHERE table_id = ? RETURNING id", table_id)
    rows = await sql.rows(f"SELECT {_RESULT} FROM results WHERE finish_id = ? AND counts", finish_id)
    await sql.run(
        "UPDATE results SET won = 0, place = NULL, mu_change = NULL, variance_change = NULL, points = NULL"
        " WHERE finish_id = ?",
        finish_id,
    )
    return [Result(*row) for row in rows]


async def wins_in_order(sql: Sql, guild_id: int, user_id: int, season: int) -> list[bool]:
    """Says whether a person won each of their games against people that count in a season, oldest first.

    The seat that they last handed over is among them, as a loss.
    """
    return await sql.column(
        "SELECT won, finish_id FROM results CROSS JOIN finishes ON id = finish_id WHERE user_id = ?1"
        " AND results.guild_id = ?2 AND season = ?3 AND status = 'counted' AND opponents = '' AND counts UNION ALL"
        " SELECT 0, handed_over_after + 0.5 FROM players WHERE user_id = ?1 AND guild_id = ?2 ORDER BY 2",
        *(user_id, guild_id, season),
    )


async def latest_changes(sql: Sql, guild_id: int, user_id: int, game: str, most: int) -> list[float]:
    """Returns what a person's latest rated games did to their mu, newest first."""
    return await sql.column(
        "SELECT mu_change FROM results WHERE user_id = ? AND guild_id = ? AND game = ? AND mu_change IS NOT NULL"
        " ORDER BY finish_id DESC LIMIT ?",
        *(user_id, guild_id, game, most),
    )

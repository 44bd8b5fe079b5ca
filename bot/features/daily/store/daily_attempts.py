"""Who has played which day's deal, and how it went."""

from bot.features.daily.model.day import Attempt, Day, Progress
from bot.store.database import Sql
from bot.tables.store.owned import PersonalRows

PERSONAL_ROWS = PersonalRows(
    "daily_attempts",
    "daily_deals",
    "table_id, guild_id, game, ends_at, par, ranked, progress, score, shared",
    joined="CROSS JOIN daily_days ON id = day_id",
)

_WITH_DAYS = "daily_attempts CROSS JOIN daily_days ON id = day_id"


async def _attempts(sql: Sql, clause: str, *parameters: object) -> list[Attempt]:
    query = f"SELECT table_id, day_id, user_id, ranked, progress, score, shared FROM daily_attempts WHERE {clause}"
    return [Attempt(*row) for row in await sql.rows(query, *parameters)]


async def at_table(sql: Sql, table_id: int) -> Attempt | None:
    return next(iter(await _attempts(sql, "table_id = ?", table_id)), None)


async def ranked_on(sql: Sql, day_id: int) -> list[Attempt]:
    """Returns a day's ranked attempts, in the order in which they began."""
    return await _attempts(sql, "day_id = ? AND ranked ORDER BY table_id", day_id)


async def of_person(sql: Sql, day_id: int, user_id: int) -> list[Attempt]:
    """Returns a person's attempts at a day, oldest first, so that a ranked one comes first."""
    return await _attempts(sql, "user_id = ? AND day_id = ? ORDER BY table_id", user_id, day_id)


async def days_played(sql: Sql, guild_id: int, user_id: int) -> list[int]:
    return await sql.column(
        f"SELECT number FROM {_WITH_DAYS} WHERE user_id = ? AND guild_id = ? AND ranked", user_id, guild_id
    )


async def open_days_played(sql: Sql, user_id: int, now: float) -> list[tuple[int, int, float]]:
    """Each day that has yet to end and whose attempt the person has used, as its id, its server and its end."""
    query = f"SELECT id, guild_id, ends_at FROM {_WITH_DAYS} WHERE user_id = ? AND NOT closed AND ends_at > ?"
    return await sql.rows(query, user_id, now)


async def overdue(sql: Sql) -> list[tuple[int, int]]:
    """Each ranked attempt that has outlived its day, as its server and its table."""
    return await sql.rows(
        "SELECT guild_id, table_id FROM daily_attempts INDEXED BY daily_attempts_playing"
        " CROSS JOIN daily_days ON id = day_id WHERE ranked AND progress = 'playing' AND closed"
    )


async def add(sql: Sql, table_id: int, day: Day, user_id: int, *, ranked: bool) -> None:
    query = "INSERT INTO daily_attempts (table_id, day_id, user_id, ranked) VALUES (?, ?, ?, ?)"
    await sql.run(query, table_id, day.id, user_id, ranked)


async def end(sql: Sql, table_id: int, progress: Progress, score: int | None = None) -> None:
    query = "UPDATE daily_attempts SET progress = ?, score = ? WHERE table_id = ? AND progress = 'playing'"
    await sql.run(query, progress, score, table_id)


async def set_shared(sql: Sql, table_id: int, shared: bool) -> bool:
    """Says whether that changed it."""
    query = "UPDATE daily_attempts SET shared = ?1 WHERE table_id = ?2 AND shared != ?1 RETURNING 1"
    return bool(await sql.rows(query, shared, table_id))


class Scores:
    """A person's daily scores in a server are voided by making their attempts unranked."""

    _THEIRS = (
        "user_id = ?2 AND ranked AND progress != 'playing' AND (SELECT guild_id FROM daily_days WHERE id = day_id) = ?1"
    )

    async def count(self, sql: Sql, guild_id: int, user_id: int) -> int:
        count: int = await sql.value(f"SELECT count(*) FROM daily_attempts WHERE {self._THEIRS}", guild_id, user_id)
        return count

    async def void(self, sql: Sql, guild_id: int, user_id: int) -> None:
        await sql.run(f"UPDATE daily_attempts SET ranked = 0 WHERE {self._THEIRS}", guild_id, user_id)

"""The games that wait to be judged, the turns that had a hint, and each person's reviews."""

from pydantic import TypeAdapter, ValidationError

from bot.engine.review import Review
from bot.features.review.model.progress import LATEST_GAMES, Judged
from bot.store.database import Sql
from bot.tables.model.table import Seat, Table
from bot.tables.store.owned import PersonalRows

PERSONAL_ROWS = (
    PersonalRows("reviews", "reviews", "table_id, accuracy, review"),
    PersonalRows("hinted_turns", "hints", "table_id, turn"),
)
_REVIEWS = TypeAdapter(Review)


async def add_unjudged(sql: Sql, table_id: int, due_at: float) -> None:
    await sql.run("INSERT OR IGNORE INTO unjudged VALUES (?, ?)", table_id, due_at)


async def next_unjudged(sql: Sql) -> tuple[int, float] | None:
    """Returns the table that is due first, and when."""
    return next(iter(await sql.rows("SELECT table_id, due_at FROM unjudged ORDER BY due_at LIMIT 1")), None)


async def put_off(sql: Sql, table_id: int, due_at: float) -> None:
    await sql.run("UPDATE unjudged SET due_at = ? WHERE table_id = ?", due_at, table_id)


async def take_unjudged(sql: Sql, table_id: int) -> bool:
    """Take a game off the list. Returns whether it was on it."""
    return bool(await sql.value("DELETE FROM unjudged WHERE table_id = ? RETURNING 1", table_id))


async def note_hint(sql: Sql, table_id: int, user_id: int, turn: int) -> None:
    await sql.run("INSERT OR IGNORE INTO hinted_turns VALUES (?, ?, ?)", user_id, table_id, turn)


async def hinted_turns(sql: Sql, table_id: int) -> set[tuple[int, int]]:
    """Returns each as a person and a turn."""
    return set(await sql.rows("SELECT user_id, turn FROM hinted_turns WHERE table_id = ?", table_id))


async def seated(sql: Sql, table_id: int) -> set[int]:
    """Returns a table's people, less any who have been forgotten since it was loaded."""
    return set(await sql.column("SELECT user_id FROM seats WHERE table_id = ?", table_id))


async def add(sql: Sql, table: Table, seat: Seat, review: Review) -> None:
    await sql.run(
        "INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        *(
            seat.user_id,
            table.id,
            table.guild_id,
            table.game.key,
            table.is_between_people and seat.counts,
            table.ended_at,
        ),
        *(review.accuracy, _REVIEWS.dump_json(review).decode()),
    )


async def of_game(sql: Sql, table_id: int, user_id: int) -> Review | None:
    text = await sql.value("SELECT review FROM reviews WHERE table_id = ? AND user_id = ?", table_id, user_id)
    return _parse(text) if text else None


async def latest(sql: Sql, guild_id: int, user_id: int, game: str) -> list[Judged]:
    """The newest comes first."""
    rows = await sql.rows(
        "SELECT table_id, review FROM reviews WHERE user_id = ? AND guild_id = ? AND game = ?"
        " ORDER BY ended_at DESC LIMIT ?",
        *(user_id, guild_id, game, LATEST_GAMES),
    )
    return [Judged(table_id, review) for table_id, text in rows if (review := _parse(text))]


def _parse(text: str) -> Review | None:
    try:
        return _REVIEWS.validate_json(text)
    except ValidationError:
        return None

"""The board by accuracy. Each person's line is worked out when a game of theirs is judged or voided."""

from math import ceil

from bot.features.review.model.progress import FEWEST_RANKED_GAMES, LATEST_GAMES, PAGE_LENGTH, AccuracyPage, Ranked
from bot.store.database import Sql
from bot.tables.store import names
from bot.tables.store.owned import PersonalRows
from bot.ui.text import NOBODY

PERSONAL_ROWS = PersonalRows("accuracies", "accuracies", "guild_id, game, games, percent")
_ON_BOARD = "FROM accuracies WHERE guild_id = ? AND game = ?"


async def update(sql: Sql, guild_id: int, game: str, user_id: int) -> None:
    await sql.run(f"DELETE {_ON_BOARD} AND user_id = ?", guild_id, game, user_id)
    await sql.run(
        "INSERT INTO accuracies SELECT * FROM (SELECT ?1, ?2, ?3, count(*) AS games, round(100 * avg(accuracy)) FROM ("
        "  SELECT accuracy FROM reviews INDEXED BY ranked_reviews CROSS JOIN finishes USING (table_id)"
        "  WHERE user_id = ?1 AND reviews.guild_id = ?2 AND reviews.game = ?3"
        "  AND between_people AND accuracy IS NOT NULL AND status = 'counted' ORDER BY reviews.ended_at DESC LIMIT ?4"
        ")) WHERE games >= ?5",
        *(user_id, guild_id, game, LATEST_GAMES, FEWEST_RANKED_GAMES),
    )


async def page(sql: Sql, guild_id: int, game: str, number: int, viewer: int) -> AccuracyPage:
    """Returns the page of this number, counted from 1, or the nearest that exists. Equal figures share a rank."""
    tallies = await sql.rows(f"SELECT percent, count(*) {_ON_BOARD} GROUP BY percent", guild_id, game)
    people = sum(count for _, count in tallies)
    number = max(1, min(number, ceil(people / PAGE_LENGTH)))
    listed = f"SELECT user_id, percent, games {_ON_BOARD}"
    rows = await sql.rows(
        f"{listed} ORDER BY percent DESC, games DESC, user_id LIMIT ? OFFSET ?",
        *(guild_id, game, PAGE_LENGTH, (number - 1) * PAGE_LENGTH),
    )
    own = await sql.rows(f"{listed} AND user_id = ?", guild_id, game, viewer)
    shown = await names.shown(sql, guild_id, [row[0] for row in rows + own])

    def ranked(user_id: int, percent: int, games: int) -> Ranked:
        above = sum(count for other, count in tallies if other > percent)
        return Ranked(above + 1, shown.get(user_id, NOBODY), percent, games)

    return AccuracyPage(game, number, people, [ranked(*row) for row in rows], ranked(*own[0]) if own else None)

"""Listing finished games."""

from bot.features.history.model import PastGame
from bot.store.database import Sql
from bot.tables.model.results import Finish
from bot.tables.store.results import FINISH_COLUMNS
from bot.tables.store.tables import public_details


async def past_games(
    sql: Sql, guild_id: int, user_id: int | None, skip: int, most: int, counted_in: int | None = None
) -> list[PastGame]:
    """Returns a person's finished games in a server, or with None everyone's, newest first.

    `counted_in` is a season.
    """
    wanted = "(?5 IS NULL OR season = ?5 AND status = 'counted')"
    if user_id is None:
        chosen = f"SELECT id FROM finishes WHERE guild_id = ?1 AND {wanted} ORDER BY id"
    else:
        chosen = (
            "SELECT finish_id FROM results CROSS JOIN finishes ON id = finish_id"
            f" WHERE results.guild_id = ?1 AND user_id = ?2 AND {wanted} ORDER BY finish_id"
        )
    rows = await sql.rows(
        f"SELECT {FINISH_COLUMNS}, details FROM finishes CROSS JOIN tables ON tables.id = table_id"
        f" WHERE finishes.id IN ({chosen} DESC LIMIT ?3 OFFSET ?4) ORDER BY finishes.id DESC",
        *(guild_id, user_id, most, skip, counted_in),
    )
    return [PastGame(Finish(*finish), public_details(details)) for *finish, details in rows]

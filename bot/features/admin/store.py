"""Counting a server's games and players."""

from bot.features.admin.model import Use
from bot.store.database import Sql
from bot.tables.model.clocks import DAY
from bot.tables.store.owned import PersonalRows

PERSONAL_ROWS = PersonalRows("attendance", "attendance", "guild_id, first_at, last_at")


async def use(sql: Sql, guild_id: int, days: int, now: float) -> Use:
    """Every game that was dealt counts, practice and daily deals too."""
    [(games, players, newcomers)] = await sql.rows(
        "SELECT (SELECT count(*) FROM tables INDEXED BY dealt_tables WHERE guild_id = ?1 AND started_at >= ?2),"
        " count(*), count(*) FILTER (WHERE first_at >= ?2) FROM attendance WHERE guild_id = ?1 AND last_at >= ?2",
        *(guild_id, now - days * DAY),
    )
    return Use(days, games, players, newcomers)

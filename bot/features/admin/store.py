"""Counting a server's games and players."""

from bot.features.admin.model import Use
from bot.store.database import Sql
from bot.tables.model.clocks import DAY

_DEALT_SINCE = "tables INDEXED BY dealt_tables WHERE guild_id = ?1 AND started_at >= ?2"
_PLAYED_BEFORE = (
    "SELECT 1 FROM seats CROSS JOIN tables ON id = table_id"
    " WHERE user_id = players.user_id AND guild_id = ?1 AND started_at < ?2"
)


async def use(sql: Sql, guild_id: int, days: int, now: float) -> Use:
    """Every game that was dealt counts, practice and daily deals too."""
    [(games, players, newcomers)] = await sql.rows(
        f"SELECT (SELECT count(*) FROM {_DEALT_SINCE}), count(*), count(*) FILTER (WHERE NOT EXISTS ({_PLAYED_BEFORE}))"
        f" FROM (SELECT DISTINCT user_id FROM seats INDEXED BY seats_by_table"
        f" WHERE table_id IN (SELECT id FROM {_DEALT_SINCE})) AS players",
        *(guild_id, now - days * DAY),
    )
    return Use(days, games, players, newcomers)

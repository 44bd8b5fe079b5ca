"""Beginning a new season, with an empty leaderboard."""

from bot.engine.errors import Refusal
from bot.features.standings import store
from bot.features.standings.model import PAGE_LENGTH, Leaderboard, Line
from bot.i18n import msg
from bot.store.database import Database, Sql
from bot.tables.model.people import Caller
from bot.tables.model.results import ALL
from bot.tables.store import servers, totals


class Seasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def next_season(self, caller: Caller) -> int:
        return await servers.season_of(self._database.read, caller.managed_server()) + 1

    async def begin(self, caller: Caller, season: int) -> list[Line]:
        """Returns the champions of the season that this ends."""
        guild_id = caller.managed_server()
        async with self._database.transaction() as sql:
            leaders = await champions(sql, guild_id)
            await begin(sql, guild_id, season)
        return leaders


async def champions(sql: Sql, guild_id: int) -> list[Line]:
    """Returns whoever leads over all games against people: by rating or, if that is nobody who has won a game, by
    wins.
    """
    for board in (Leaderboard(guild_id, ALL, ALL, "rating"), Leaderboard(guild_id, ALL, ALL, "wins")):
        if await store.anyone_on(sql, board):
            best, _ = (await store.ladder(sql, board)).locate(0)
            lines = await store.lines_from(sql, board, best, 0, PAGE_LENGTH)
            if leaders := [line for line in lines if line.wins and line.score(board.measure) == best]:
                return leaders
    return []


async def begin(sql: Sql, guild_id: int, season: int) -> None:
    """Naming the season makes a second tap harmless."""
    if season != await servers.season_of(sql, guild_id) + 1:
        raise Refusal(msg("Season {season} has already begun.", season=season))
    await servers.set_season(sql, guild_id, season)
    await totals.clear(sql, guild_id)

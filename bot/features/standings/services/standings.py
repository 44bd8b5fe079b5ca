"""Gathering what a leaderboard and a person's statistics show."""

from contextlib import suppress
from itertools import accumulate
from math import ceil
from operator import sub
from typing import get_args

from bot.engine.computer import Level
from bot.features.standings import store
from bot.features.standings.model import PAGE_LENGTH, Leaderboard, Line, Measure, Page, Period, Profile, Ranked
from bot.store.database import Database, SaveFailed, Sql
from bot.tables.model import skill
from bot.tables.model.clocks import DAY, Clock
from bot.tables.model.people import Caller
from bot.tables.model.results import ACTIVE, ACTIVE_DAYS, ALL, PEOPLE
from bot.tables.model.skill import Rating
from bot.tables.services.ratings import month_in, month_key
from bot.tables.store import results, servers, totals

GAMES_CHARTED = 50


class Standings:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def usual_board(self, caller: Caller) -> Leaderboard:
        """Returns the first leaderboard that has anyone on it: by rating, by wins, and then against computers."""
        guild_id = caller.server()
        await self._drop_idle(guild_id)
        boards = [Leaderboard(guild_id, ALL, ACTIVE, measure) for measure in get_args(Measure)]
        boards += [Leaderboard(guild_id, ALL, ACTIVE, "wins", level) for level in reversed(get_args(Level))]
        for board in boards:
            if await store.anyone_on(self._database.read, board):
                return board
        return Leaderboard(guild_id, ALL, ACTIVE, "wins")

    async def page(
        self, caller: Caller, game: str, measure: Measure, opponents: str, period: Period, number: int
    ) -> Page:
        first_day = await month_in(self._database.read, caller.server(), self._clock())
        month = {"all time": ALL, "this month": month_key(first_day), "active": ACTIVE}[period]
        await self._drop_idle(caller.server())
        board = Leaderboard(caller.server(), game, month, measure, opponents)
        return await page(self._database.read, board, number, caller.user_id, first_day.timestamp())

    async def profile(self, caller: Caller, user_id: int) -> Profile | None:
        return await profile(self._database.read, caller.server(), user_id, caller.user_id)

    async def season(self, caller: Caller) -> int:
        return await servers.season_of(self._database.read, caller.server())

    async def _drop_idle(self, guild_id: int) -> None:
        since = self._clock() - ACTIVE_DAYS * DAY
        with suppress(SaveFailed):
            while await store.anyone_idle(self._database.read, guild_id, since):
                async with self._database.transaction() as sql:
                    await store.drop_some_idle(sql, guild_id, since)


async def page(sql: Sql, board: Leaderboard, number: int, viewer: int, month_began: float) -> Page:
    """Returns the page of this number, counted from 1, or the nearest that exists."""
    ladder = await store.ladder(sql, board)
    pages = max(1, ceil(ladder.people / PAGE_LENGTH))
    number = min(max(1, number), pages)
    lines = []
    if ladder.people:
        lines = await store.lines_from(sql, board, *ladder.locate((number - 1) * PAGE_LENGTH), PAGE_LENGTH)
    own = (await store.lines_of(sql, board.guild_id, viewer, board.month)).get((board.game, board.opponents))

    def ranked(line: Line) -> Ranked:
        return ladder.rank(line.score(board.measure)), line

    own_position = ranked(own)[0] + await store.ahead_in_tie(sql, board, own) if own else 0
    return Page(
        season=await servers.season_of(sql, board.guild_id),
        number=number,
        pages=pages,
        people=ladder.people,
        lines=list(map(ranked, lines)),
        own=ranked(own) if own else None,
        own_page=ceil(own_position / PAGE_LENGTH),
        since=month_began,
    )


async def profile(sql: Sql, guild_id: int, user_id: int, viewer: int) -> Profile | None:
    """Returns a person's statistics, or None if no game of theirs counts."""
    player = await totals.player(sql, guild_id, user_id)
    lines = await store.lines_of(sql, guild_id, user_id, ALL)
    if player is None or not lines:
        return None
    ratings = await totals.ratings_of(sql, guild_id, user_id)
    return Profile(
        season=await servers.season_of(sql, guild_id),
        player=player,
        lines={game: line for (game, opponents), line in lines.items() if opponents == PEOPLE},
        computers={level: line for level in get_args(Level) if (line := lines.get((ALL, level)))},
        curves={game: await _curve(sql, guild_id, user_id, game, rating) for game, rating in ratings.items()},
        rivalry=None if viewer == user_id else await totals.rivalry(sql, guild_id, viewer, user_id),
    )


async def _curve(sql: Sql, guild_id: int, user_id: int, game: str, rating: Rating) -> list[int]:
    """Returns a person's ratings over time. It works back from today's, so that a voided game leaves no step."""
    changes = await results.latest_changes(sql, guild_id, user_id, game, min(rating.games, GAMES_CHARTED))
    return [skill.shown(mu) for mu in accumulate(changes, sub, initial=rating.mu)][::-1]

"""Reading a leaderboard: any page and any rank, without counting its people."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from operator import neg

from bot.features.standings.model import UNRATED, Leaderboard, Line, Measure
from bot.store.database import Sql
from bot.tables.model.results import ACTIVE
from bot.tables.store import names
from bot.ui.text import NOBODY

_TIE_BREAKS: dict[Measure, str] = {"rating": "wins DESC, user_id", "wins": "games, user_id"}
_SCORES: dict[Measure, str] = {"rating": "rating_score", "wins": "wins"}
_LINE = "user_id, games, wins, rating, rated_games, rating_score"
_ON_BOARD = "guild_id = ?1 AND game = ?2 AND opponents = ?3 AND month = ?4"
_IDLE = f"standings INDEXED BY standings_by_age WHERE guild_id = ? AND month = '{ACTIVE}' AND played_at <= ?"
IDLE_LINES_AT_ONCE = 1000


class Ladder:
    """A ladder holds the scores on a leaderboard, best first, and how many people stand above each."""

    def __init__(self, tallies: list[tuple[int, int]]) -> None:
        self._scores = [score for score, _ in tallies]
        self._above = list(accumulate((people for _, people in tallies), initial=0))
        self.people = self._above[-1]

    def rank(self, score: int) -> int:
        """Equal scores share a rank."""
        return 1 + self._above[bisect_left(self._scores, -score, key=neg)]

    def locate(self, position: int) -> tuple[int, int]:
        """Returns the score at a position, counted from 0, and how many with that score come first."""
        rung = bisect_right(self._above, position) - 1
        return self._scores[rung], position - self._above[rung]


async def ladder(sql: Sql, board: Leaderboard) -> Ladder:
    query = f"SELECT score, people FROM tallies WHERE {_ON_BOARD} AND measure = ?5 ORDER BY score DESC"
    return Ladder(await sql.rows(query, *board.key, board.measure))


async def lines_from(sql: Sql, board: Leaderboard, score: int, skip: int, most: int) -> list[Line]:
    """Returns the lines from a place that `Ladder.locate` gave."""
    order = f"{_SCORES[board.measure]} DESC, {_TIE_BREAKS[board.measure]}"
    rows = await sql.rows(
        f"SELECT {_LINE} FROM ("
        "  SELECT guild_id, game, opponents, month, user_id FROM standings"
        f"  WHERE {_ON_BOARD} AND {_SCORES[board.measure]} <= ?5 ORDER BY {order} LIMIT ?6 OFFSET ?7"
        f") NATURAL CROSS JOIN standings ORDER BY {order}",
        *(*board.key, score, most, skip),
    )
    shown = await names.shown(sql, board.guild_id, [row[0] for row in rows])
    return [Line(user_id, shown.get(user_id, NOBODY), *figures) for user_id, *figures in rows]


async def ahead_in_tie(sql: Sql, board: Leaderboard, line: Line) -> int:
    """Returns how many with this line's score are listed before it."""
    column, better = ("wins", ">") if board.measure == "rating" else ("games", "<")
    tied = f"SELECT count(*) FROM standings WHERE {_ON_BOARD} AND {_SCORES[board.measure]} = ?5"
    ahead: int = await sql.value(
        f"SELECT ({tied} AND {column} {better} ?6) + ({tied} AND {column} = ?6 AND user_id < ?7)",
        *(*board.key, line.score(board.measure), getattr(line, column), line.user_id),
    )
    return ahead


async def lines_of(sql: Sql, guild_id: int, user_id: int, month: str) -> dict[tuple[str, str], Line]:
    """Returns a person's lines, by game and opponents."""
    rows = await sql.rows(
        f"SELECT game, opponents, name, {_LINE} FROM standings NATURAL JOIN players"
        " WHERE guild_id = ? AND user_id = ? AND month = ?",
        *(guild_id, user_id, month),
    )
    return {(game, opponents): Line(user_id, name, *figures) for game, opponents, name, _, *figures in rows}


async def anyone_on(sql: Sql, board: Leaderboard) -> bool:
    """The unrated do not count on a board by rating."""
    query = f"SELECT 1 FROM tallies WHERE {_ON_BOARD} AND measure = ?5 AND score > ?6 LIMIT 1"
    return bool(await sql.value(query, *board.key, board.measure, UNRATED if board.measure == "rating" else -1))


async def anyone_idle(sql: Sql, guild_id: int, since: float) -> bool:
    return bool(await sql.value(f"SELECT 1 FROM {_IDLE} LIMIT 1", guild_id, since))


async def drop_some_idle(sql: Sql, guild_id: int, since: float) -> None:
    """Take people who have not played since then off the boards of active players."""
    key = "user_id, guild_id, game, opponents, month"
    query = f"DELETE FROM standings WHERE ({key}) IN (SELECT {key} FROM {_IDLE} LIMIT ?)"
    await sql.run(query, guild_id, since, IDLE_LINES_AT_ONCE)

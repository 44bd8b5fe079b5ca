"""Running totals for a server's present season: ratings, streaks, rivalries and the lines of its leaderboards."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple
from itertools import combinations

from bot.store.database import Sql
from bot.tables.model.results import ACTIVE, ALL, PEOPLE, Finish, Player, Result, Rivalry
from bot.tables.model.skill import FLOOR, START, Rating
from bot.tables.store import names

_LINE = "guild_id = ?1 AND user_id = ?2 AND game = ?3 AND opponents = ?4"


async def ratings_in(sql: Sql, guild_id: int, game: str, user_ids: Sequence[int]) -> dict[int, Rating]:
    rows = await sql.rows(
        "SELECT user_id, mu, variance, games, shown FROM ratings"
        f" WHERE guild_id = ? AND game = ? AND user_id IN ({', '.join('?' * len(user_ids))})",
        *(guild_id, game, *user_ids),
    )
    return {user_id: Rating(*rating) for user_id, *rating in rows}


async def ratings_of(sql: Sql, guild_id: int, user_id: int) -> dict[str, Rating]:
    rows = await sql.rows(
        "SELECT game, mu, variance, games, shown FROM ratings WHERE guild_id = ? AND user_id = ? AND games > 0",
        *(guild_id, user_id),
    )
    return {game: Rating(*rating) for game, *rating in rows}


async def save_ratings(sql: Sql, guild_id: int, game: str, ratings: Mapping[int, Rating]) -> None:
    await sql.run_many(
        "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(guild_id, user_id, game, *astuple(rating)) for user_id, rating in ratings.items()],
    )


async def add_game(sql: Sql, finish: Finish, results: Sequence[Result], now: float) -> None:
    """Count a game whose ratings are already saved."""
    await sql.run_many(
        "UPDATE players SET streak = ?3 * (streak + 1), best_streak = max(best_streak, ?3 * (streak + 1))"
        " WHERE guild_id = ?1 AND user_id = ?2",
        [(finish.guild_id, result.user_id, result.won) for result in results if finish.opponents == PEOPLE],
    )
    await sql.run_many(
        f"DELETE FROM standings WHERE guild_id = ? AND user_id = ? AND month NOT IN ('', '{ACTIVE}') AND month < ?",
        [(finish.guild_id, result.user_id, finish.month) for result in results],
    )
    await sql.run_many(
        "INSERT INTO standings (guild_id, user_id, game, opponents, month, games, wins, played_at)"
        " VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6, ?7)"
        " ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + ?6, played_at = ?7",
        [(*line, month, result.won, now) for line, result in _lines(finish, results) for month in (ALL, finish.month)],
    )
    await sql.run_many(
        f"INSERT INTO standings SELECT guild_id, user_id, game, opponents, '{ACTIVE}', games, wins, rating,"
        f" rated_games, played_at FROM standings WHERE {_LINE} AND month = ''"
        " ON CONFLICT DO UPDATE SET games = excluded.games, wins = excluded.wins, played_at = excluded.played_at",
        [line for line, _ in _lines(finish, results)],
    )
    await _show_ratings(sql, finish, results, 1)
    await _count_rivalries(sql, finish, results, 1)


async def remove_game(sql: Sql, finish: Finish, results: Sequence[Result]) -> None:
    """Undo `add_game`, but for streaks, once the ratings are taken back."""
    await sql.run_many(
        f"UPDATE standings SET games = games - 1, wins = wins - ?6 WHERE {_LINE} AND month IN ('', '{ACTIVE}', ?5)",
        [(*line, finish.month, result.won) for line, result in _lines(finish, results)],
    )
    await sql.run_many(
        "DELETE FROM standings WHERE guild_id = ? AND user_id = ? AND games = 0",
        [(finish.guild_id, result.user_id) for result in results],
    )
    await _show_ratings(sql, finish, results, -1)
    await _count_rivalries(sql, finish, results, -1)


def _lines(finish: Finish, results: Iterable[Result]) -> list[tuple[tuple[int, int, str, str], Result]]:
    """Returns the values of `_LINE` that each result counts for."""
    return [
        ((finish.guild_id, result.user_id, game, finish.opponents), result)
        for result in results
        for game in (ALL, finish.game)
    ]


async def _show_ratings(sql: Sql, finish: Finish, results: Iterable[Result], times: int) -> None:
    """The rating for all games is the start plus what each game's has gained, so that no win can lower it."""
    rated = [(line, result.points) for line, result in _lines(finish, results) if result.points is not None]
    await sql.run_many(
        "UPDATE standings SET (rating, rated_games) = ("
        f"  SELECT coalesce(max({FLOOR}, {START} + sum(shown - {START})), 0), total(games) FROM ratings"
        "  WHERE guild_id = ?1 AND user_id = ?2 AND ?3 IN ('', game) AND games > 0"
        f") WHERE {_LINE} AND month IN ('', '{ACTIVE}')",
        [line for line, _ in rated],
    )
    await sql.run_many(
        "UPDATE standings SET rated_games = rated_games + ?6,"
        f" rating = iif(rated_games + ?6, iif(rated_games, rating, {START}) + ?7, 0) WHERE {_LINE} AND month = ?5",
        [(*line, finish.month, times, times * points) for line, points in rated],
    )


async def _count_rivalries(sql: Sql, finish: Finish, results: Iterable[Result], times: int) -> None:
    pairs = combinations(sorted(results, key=lambda result: result.user_id), 2)
    await sql.run_many(
        "INSERT INTO rivalries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE"
        " SET ahead = ahead + ?4, behind = behind + ?5, level = level + ?6, together = together + ?7",
        [
            (finish.guild_id, one.user_id, other.user_id, *(times * part for part in astuple(_meeting(one, other))))
            for one, other in pairs
        ],
    )


def _meeting(one: Result, other: Result) -> Rivalry:
    if one.side == other.side:
        return Rivalry(together=1)
    lead = (other.place or 0) - (one.place or 0)
    return Rivalry(ahead=lead > 0, behind=lead < 0, level=lead == 0)


async def rivalry(sql: Sql, guild_id: int, user_id: int, other_id: int) -> Rivalry:
    """Returns the head-to-head of two people, as `user_id` sees it."""
    sides = "ahead, behind" if user_id < other_id else "behind, ahead"
    rows = await sql.rows(
        f"SELECT {sides}, level, together FROM rivalries WHERE guild_id = ? AND user_id = ? AND other_id = ?",
        *(guild_id, *sorted((user_id, other_id))),
    )
    return Rivalry(*rows[0]) if rows else Rivalry()


async def player(sql: Sql, guild_id: int, user_id: int) -> Player | None:
    rows = await sql.rows(
        "SELECT streak, best_streak FROM players WHERE guild_id = ? AND user_id = ?", guild_id, user_id
    )
    name = (await names.shown(sql, guild_id, [user_id])).get(user_id)
    return Player(name, *rows[0]) if rows and name else None


async def set_streaks(sql: Sql, guild_id: int, user_id: int, streak: int, best: int) -> None:
    await sql.run(
        "UPDATE players SET streak = ?, best_streak = ? WHERE guild_id = ? AND user_id = ?",
        *(streak, best, guild_id, user_id),
    )


async def clear(sql: Sql, guild_id: int) -> None:
    await sql.run("UPDATE players SET streak = 0, best_streak = 0 WHERE guild_id = ?", guild_id)
    for table in ("standings", "ratings", "rivalries"):
        await sql.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)


async def end_streak(sql: Sql, guild_id: int, user_id: int) -> None:
    await sql.run(
        "UPDATE players SET streak = 0, handed_over_after = (SELECT max(id) FROM finishes)"
        " WHERE guild_id = ? AND user_id = ?",
        *(guild_id, user_id),
    )

"""Results and ratings, written in the transaction that ends a game."""

from datetime import datetime, timedelta, timezone

from bot.store.database import Sql
from bot.tables.model import own_play, skill
from bot.tables.model.names import Name
from bot.tables.model.results import PEOPLE, Finish, Result, Status
from bot.tables.model.settings import ServerSettings
from bot.tables.model.table import RatingChange, Seat, Table
from bot.tables.store import names, results, servers, totals

Changes = dict[int, tuple[float, float, int]]
"""This is what a game did to each person's mu, variance and shown rating."""


_EARLIEST_ZONE = timezone(timedelta(hours=14))


async def month_in(sql: Sql, guild_id: int, now: float) -> datetime:
    """Returns when a server's present month began. A change of time zone does not bring an ended month back."""
    zone = (await servers.settings_of(sql, guild_id, ServerSettings)).zone_info
    today, furthest = datetime.fromtimestamp(now, zone), datetime.fromtimestamp(now, _EARLIEST_ZONE)
    if furthest.month != today.month and await results.latest_month(sql, guild_id) == month_key(furthest):
        today = furthest
    return datetime(today.year, today.month, 1, tzinfo=zone)


def month_key(day: datetime) -> str:
    return f"{day:%Y-%m}"


async def record(sql: Sql, table: Table, now: float) -> None:
    """Count a finished draft, and note each seat's change of rating on it."""
    if not table.policy.counted or await results.finish_of(sql, table.id):
        return
    counts = all(seat.place is not None for seat in table.seats)
    season, month = await servers.season_of(sql, table.guild_id), month_key(await month_in(sql, table.guild_id, now))
    status: Status = "counted" if counts else "stopped"
    opponents = PEOPLE if table.is_between_people else table.level
    finish = Finish(table.id, table.guild_id, season, table.game.key, month, status, opponents)
    changes = await _rate(sql, table) if counts and table.rated else {}
    outcomes = [
        Result(seat.user_id, side, _own_place(table, seat), seat.won, seat.counts, *changes.get(seat.user_id, ()))
        for seat, side in zip(table.seats, table.sides, strict=True)
        if seat.user_id is not None
    ]
    await results.add(sql, finish, outcomes)
    await names.add(sql, table.guild_id, {seat.user_id: Name(seat.name) for seat in table.seats if seat.user_id})
    if counts:
        await totals.add_game(sql, finish, [outcome for outcome in outcomes if outcome.counts], now)


def _own_place(table: Table, seat: Seat) -> int | None:
    return len(table.seats) + 1 if seat.left and seat.place else seat.place


async def _rate(sql: Sql, table: Table) -> Changes:
    """Someone who was forgotten during the game counts as a newcomer."""
    known = await totals.ratings_in(sql, table.guild_id, table.game.key, table.people)
    early = own_play.early_leavers(table)
    entrants = [
        skill.Entrant(
            known.get(seat.user_id or 0, skill.NEWCOMER), side, seat.place or 0, seat.left, seat.won, side in early
        )
        for seat, side in zip(table.seats, table.sides, strict=True)
    ]
    changes = {}
    for seat, entrant, after in zip(table.seats, entrants, skill.rate(entrants), strict=True):
        if seat.user_id is not None and seat.counts:
            before, known[seat.user_id] = entrant.rating, after
            seat.rating = RatingChange(before.shown, after.shown, skill.is_provisional(after.games))
            changes[seat.user_id] = after.mu - before.mu, after.variance - before.variance, after.shown - before.shown
    await totals.save_ratings(sql, table.guild_id, table.game.key, known)
    return changes

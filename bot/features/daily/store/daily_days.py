"""Each server's days, and their deals."""

from collections.abc import Iterable
from dataclasses import fields, replace

from pydantic import TypeAdapter, ValidationError

from bot.engine.options import RULE_SET
from bot.features.daily.model.day import Day, Deal
from bot.store.database import Sql
from bot.tables.model.settings import ServerSettings
from bot.tables.store.servers import settings_of

_NAMES = [each.name for each in fields(Day)]
_COLUMNS = ", ".join([*_NAMES[:-1], "coalesce(iif(json_valid(deal), json_extract(deal, '$.options.rules'), ''), '')"])
"""The last field, the rule set, has no column of its own."""
_DEAL = TypeAdapter(Deal)


async def _days(sql: Sql, clause: str, *parameters: object) -> list[Day]:
    rows = await sql.rows(f"SELECT {_COLUMNS} FROM daily_days WHERE {clause}", *parameters)
    return [await with_servers_rules(sql, Day(**dict(zip(_NAMES, row, strict=True)))) for row in rows]


async def with_servers_rules(sql: Sql, day: Day) -> Day:
    """A day that has no deal yet will be dealt under the server's rule set."""
    if day.par is not None:
        return day
    rules = (await settings_of(sql, day.guild_id, ServerSettings)).rule_set_of(day.game)
    return replace(day, rule_set=rules.get(RULE_SET, ""))


async def by_id(sql: Sql, day_id: int) -> Day | None:
    return next(iter(await _days(sql, "id = ?", day_id)), None)


async def latest(sql: Sql, guild_id: int, before: int = 2**31) -> Day | None:
    days = await _days(sql, "guild_id = ? AND number < ? ORDER BY number DESC LIMIT 1", guild_id, before)
    return next(iter(days), None)


async def next_end(sql: Sql, guild_id: int, after: float) -> float | None:
    """Returns the end of the first day that ends after this time, unless dates were skipped before that day."""
    ends_at: float | None = await sql.value(
        "SELECT day.ends_at FROM daily_days AS day JOIN daily_days AS eve USING (guild_id)"
        " WHERE guild_id = ?1 AND eve.number = day.number - 1 AND eve.ends_at <= ?2 AND day.ends_at > ?2",
        *(guild_id, after),
    )
    return ends_at


async def played(sql: Sql, guild_id: int, numbers: range, most: int) -> list[Day]:
    """Returns those of a server's days that have a deal, newest first."""
    clause = "guild_id = ? AND number >= ? AND number < ? AND par IS NOT NULL ORDER BY number DESC LIMIT ?"
    return await _days(sql, clause, guild_id, numbers.start, numbers.stop, most)


async def add(sql: Sql, day: Day) -> int:
    day_id: int = await sql.value(
        "INSERT INTO daily_days (guild_id, number, game, starts_at, ends_at) VALUES (?, ?, ?, ?, ?) RETURNING id",
        *(day.guild_id, day.number, day.game, day.starts_at, day.ends_at),
    )
    return day_id


async def close(sql: Sql, day: Day, off: Iterable[int]) -> None:
    await sql.run("UPDATE daily_days SET closed = 1 WHERE id = ?", day.id)
    await sql.run_many("INSERT OR IGNORE INTO daily_days_off VALUES (?, ?)", [(day.guild_id, n) for n in off])


async def days_off(sql: Sql, guild_id: int) -> set[int]:
    return set(await sql.column("SELECT number FROM daily_days_off WHERE guild_id = ?", guild_id))


async def open_ends(sql: Sql) -> list[tuple[int, float]]:
    """Each server whose latest day is not closed, with when that ends."""
    return await sql.rows("SELECT guild_id, ends_at FROM daily_days WHERE NOT closed")


async def note_wanted(sql: Sql, day_id: int) -> None:
    await sql.run("UPDATE daily_days SET wanted = 1 WHERE id = ? AND NOT wanted", day_id)


async def was_wanted(sql: Sql, guild_id: int, days: int) -> bool:
    """Says whether anyone wanted a deal on any of the server's last so many days."""
    query = "SELECT wanted FROM daily_days WHERE guild_id = ? ORDER BY number DESC LIMIT ?"
    return any(await sql.column(query, guild_id, days))


async def claim_post(sql: Sql, day_id: int) -> bool:
    """Mark a day as posted. Returns False if it was already."""
    return bool(await sql.rows("UPDATE daily_days SET posted = 1 WHERE id = ? AND NOT posted RETURNING 1", day_id))


async def deal_of(sql: Sql, day_id: int) -> Deal | None:
    return _parse(await sql.value("SELECT deal FROM daily_days WHERE id = ?", day_id))


async def spare_for(sql: Sql, guild_id: int, game: str) -> Deal | None:
    return _parse(await sql.value("SELECT deal FROM daily_stock WHERE guild_id = ? AND game = ?", guild_id, game))


async def keep_spare(sql: Sql, guild_id: int, game: str, deal: Deal) -> None:
    await sql.run("INSERT OR REPLACE INTO daily_stock VALUES (?, ?, ?)", guild_id, game, _dump(deal))


async def drop_spares_unless_mid_day(sql: Sql, now: float) -> None:
    """Call it at each start, since the file may be a restored backup.

    If a server's day has ended since the file was last used, its spare deal may have been played and published.
    """
    open_days = "SELECT guild_id FROM daily_days WHERE NOT closed AND ends_at > ?"
    await sql.run(f"DELETE FROM daily_stock WHERE guild_id NOT IN ({open_days})", now)


async def delete_from(sql: Sql, guild_id: int, ends_at: float, number: int) -> None:
    """Delete the days that end after this time, with their attempts, and the days off from this number on."""
    await sql.run("DELETE FROM daily_days WHERE guild_id = ? AND ends_at > ?", guild_id, ends_at)
    await sql.run("DELETE FROM daily_days_off WHERE guild_id = ? AND number >= ?", guild_id, number)


async def use_spare(sql: Sql, day: Day, deal: Deal) -> None:
    await sql.run("UPDATE daily_days SET deal = ?, par = ? WHERE id = ?", _dump(deal), deal.par, day.id)
    await sql.run("DELETE FROM daily_stock WHERE guild_id = ? AND game = ?", day.guild_id, day.game)


def _dump(deal: Deal) -> str:
    return _DEAL.dump_json(deal).decode()


def _parse(text: str | None) -> Deal | None:
    """Returns None for a deal that cannot be read. The error is dropped, since it quotes the seed."""
    try:
        return _DEAL.validate_json(text) if text else None
    except ValidationError:
        return None

"""When players could last reach their tables, and the outages before that."""

from typing import TypeVar

from pydantic import TypeAdapter

from bot.store import facts
from bot.store.database import Sql
from bot.tables.model.outages import Span

Value = TypeVar("Value")

_TIME, _SPANS = TypeAdapter(float), TypeAdapter(list[Span])


async def load(sql: Sql) -> tuple[float, list[Span]]:
    """Returns when players could last reach the bot, and the outages before.

    An unknown time is 0, which restarts every clock.
    """
    return await _read(sql, "reachable at", _TIME) or 0, await _read(sql, "outages", _SPANS) or []


async def _read(sql: Sql, name: str, kind: TypeAdapter[Value]) -> Value | None:
    try:
        return kind.validate_json(await sql.value("SELECT CAST(value AS BLOB) FROM facts WHERE name = ?", name) or "")
    except ValueError:
        return None


async def save(sql: Sql, reachable_at: float, outages: list[Span] | None) -> None:
    await facts.put(sql, "reachable at", str(reachable_at))
    if outages is not None:
        await facts.put(sql, "outages", _SPANS.dump_json(outages).decode())

"""What each person has chosen for themselves."""

import json
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from bot.store.database import Sql
from bot.tables.model.outages import Span
from bot.tables.model.preferences import Preferences
from bot.tables.model.zones import is_zone
from bot.tables.store import kept_limits

_ADAPTER = TypeAdapter(Preferences)


async def load(sql: Sql, user_id: int) -> Preferences:
    chosen = await sql.value("SELECT CAST(chosen AS BLOB) FROM preferences WHERE user_id = ?", user_id)
    found = _parse(chosen) if chosen else Preferences()
    if not found.holidays and (kept := await kept_limits.in_force(sql, "holiday", (user_id,))):
        found = replace(found, holidays=tuple(Span(start, start + seconds) for start, seconds in sorted(kept.items())))
    return found


def _parse(chosen: bytes) -> Preferences:
    """Damage resets only the settings that it touches."""
    sound = {}
    with suppress(ValueError, AttributeError):
        for name, value in json.loads(chosen).items():
            with suppress(ValueError):
                if _is_usable(_ADAPTER.validate_python({name: value})):
                    sound[name] = value
    return _ADAPTER.validate_python(sound)


def _is_usable(found: Preferences) -> bool:
    return (found.zone is None or is_zone(found.zone)) and all(0 <= hour < 24 for hour in found.quiet or ())


async def save(sql: Sql, user_id: int, preferences: Preferences) -> None:
    chosen = _ADAPTER.dump_json(preferences, exclude_defaults=True).decode()
    await sql.run("INSERT OR REPLACE INTO preferences VALUES (?, ?)", user_id, chosen)

"""What a server's admins have chosen, and whether the bot is still there."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import TypeVar

from pydantic import BaseModel

from bot.store.database import Sql

Settings = TypeVar("Settings", bound=BaseModel)


async def settings_of(sql: Sql, guild_id: int, model: type[Settings]) -> Settings:
    """Returns the server's settings that this model has fields for. Damage resets only those that it touches."""
    sound = {}
    for name, value in (await _document(sql, guild_id)).items():
        with suppress(ValueError):
            if name in model.model_fields:
                model.model_validate({name: value})
                sound[name] = value
    return model.model_validate(sound)


async def _document(sql: Sql, guild_id: int) -> dict[str, object]:
    stored = await sql.value("SELECT settings FROM servers WHERE guild_id = ?", guild_id)
    with suppress(ValueError, AttributeError):
        return dict(json.loads(stored or "{}", strict=False).items())
    return {}


async def save_settings(sql: Sql, guild_id: int, settings: BaseModel) -> None:
    document = await _document(sql, guild_id) | settings.model_dump(mode="json")
    await sql.run(
        "INSERT INTO servers (guild_id, settings) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET settings = ?2",
        *(guild_id, json.dumps(document)),
    )


async def season_of(sql: Sql, guild_id: int) -> int:
    return await sql.value("SELECT season FROM servers WHERE guild_id = ?", guild_id) or 1


async def set_season(sql: Sql, guild_id: int, season: int) -> None:
    await sql.run(
        "INSERT INTO servers (guild_id, season) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET season = ?2", guild_id, season
    )


async def known(sql: Sql, features_tables: Iterable[str]) -> set[int]:
    """Every server of which anything is stored."""
    sources = ("servers", "tables", *features_tables)
    query = " UNION ".join(f"SELECT DISTINCT guild_id FROM {name}" for name in sources)
    return set(await sql.column(query)) - {0}


async def removals(sql: Sql) -> dict[int, float]:
    """Returns the servers that have removed the bot, and when."""
    return dict(await sql.rows("SELECT guild_id, removed_at FROM servers WHERE removed_at IS NOT NULL"))


async def note_removal(sql: Sql, guild_id: int, now: float) -> None:
    await sql.run(
        "INSERT INTO servers (guild_id, removed_at) VALUES (?1, ?2)"
        " ON CONFLICT DO UPDATE SET removed_at = coalesce(removed_at, ?2)",
        *(guild_id, now),
    )


async def note_return(sql: Sql, guild_id: int) -> None:
    await sql.run("UPDATE servers SET removed_at = NULL WHERE guild_id = ?", guild_id)

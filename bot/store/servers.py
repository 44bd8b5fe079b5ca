"""What a server's admins have chosen."""

from pydantic import BaseModel

from bot.store.database import Sql
from bot.store.model import Pace


class ServerSettings(BaseModel, frozen=True):
    channels: tuple[int, ...] = ()
    """Where tables may open, with those channels' threads. None listed means anywhere."""
    pace: Pace = "live"
    house_rules: dict[str, dict[str, bool | int]] = {}
    """Defaults, by game."""


async def settings_of(sql: Sql, guild_id: int) -> ServerSettings:
    stored = await sql.value("SELECT settings FROM servers WHERE guild_id = ?", guild_id)
    return ServerSettings.model_validate_json(stored or "{}")


async def save_settings(sql: Sql, guild_id: int, settings: ServerSettings) -> None:
    await sql.run(
        "INSERT INTO servers (guild_id, settings) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET settings = ?2",
        *(guild_id, settings.model_dump_json()),
    )

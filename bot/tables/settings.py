"""What a server's admins have chosen for its tables."""

from pydantic import BaseModel

from bot.tables.model import Pace


class ServerSettings(BaseModel, frozen=True):
    channels: tuple[int, ...] = ()
    """Where tables may open, with those channels' threads. None listed means anywhere."""
    pace: Pace = "live"
    house_rules: dict[str, dict[str, bool | int]] = {}
    """Defaults, by game."""
    role_id: int | None = None
    """The role of those who want games."""
    made_role_id: int | None = None
    """The role that the bot created for that. Members can take no other, since it might unlock a hidden channel."""
    cup_role: int | None = None
    """Who may organise cups without Manage Events."""
    daily_channel_id: int | None = None
    daily_zone: str = "UTC"
    daily_games: tuple[str, ...] = ()
    """Those that take turns as the daily deal. None listed means all."""
    language: str | None = None
    """None follows Discord, which reports English for most servers."""

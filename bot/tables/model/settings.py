"""What a server's admins have chosen for its tables."""

from pydantic import BaseModel

from bot.tables.model.table import Pace


class ServerSettings(BaseModel, frozen=True):
    """A feature keeps its settings in the same stored document, through a model of its own with other field names."""

    channels: tuple[int, ...] = ()
    """Tables may open in these channels and their threads, or anywhere if none is listed."""
    pace: Pace = "live"
    house_rules: dict[str, dict[str, bool | int]] = {}
    """These are the default house rules, by game."""
    language: str | None = None
    """None follows Discord, which reports English for most servers."""

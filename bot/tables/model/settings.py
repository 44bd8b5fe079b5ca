"""What a server's admins have chosen for its tables."""

from datetime import tzinfo

from pydantic import BaseModel, field_validator

from bot.engine.options import Options, RuleValue, rule_set_in
from bot.tables.model.table import Pace
from bot.tables.model.zones import is_zone, zone_info


class ServerSettings(BaseModel, frozen=True):
    """A feature keeps its settings in the same stored document, through a model of its own with other field names."""

    channels: tuple[int, ...] = ()
    """Tables may open in these channels and their threads, or anywhere if none is listed."""
    pace: Pace = "live"
    house_rules: dict[str, dict[str, RuleValue]] = {}
    """These are the default house rules, by game."""
    language: str | None = None
    """None follows Discord, which reports English for most servers."""
    zone: str | None = None
    """The daily deal, months and events keep to this time zone. None means UTC, and that no admin has chosen."""

    @field_validator("zone")
    @classmethod
    def _is_known(cls, zone: str | None) -> str | None:
        if zone is not None and not is_zone(zone):
            raise ValueError("There is no such time zone.")
        return zone

    def rule_set_of(self, game: str) -> Options:
        return rule_set_in(self.house_rules.get(game, {}))

    @property
    def zone_info(self) -> tzinfo:
        return zone_info(self.zone or "UTC")


class OrganiserSettings(BaseModel, frozen=True):
    cup_role: int | None = None
    """Members with this role may organise cups and game nights without Manage Events."""

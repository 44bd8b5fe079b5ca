"""What `Set up` asks, where the bot's standing messages are, and how much a server plays."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from babel.core import get_global
from pydantic import BaseModel

from bot.engine.base import AnyGame
from bot.tables.model.zones import COMMON, is_zone

DOOR = "door"
"""A door is a post with `Play`, `Today's deal` and `Learn`. Its key is its channel's id."""
USE_DAYS = (7, 30)


class Choices(NamedTuple):
    """These are the values on the screen of `Set up`. Its controls carry them, and nothing is stored until `Done`."""

    channel_id: int
    posts_daily: int
    language: str
    rule_set: str
    """This is empty if the screen offers none."""
    zone: str


class DoorSettings(BaseModel, frozen=True):
    welcomed_for: float = 0.0
    """This is when the bot joined, as of its latest welcome."""
    welcome_channel_id: int | None = None
    games_channel_id: int | None = None
    times_set_up: int = 0


@dataclass(frozen=True)
class Use:
    """This is how much a server has played in the last so many days."""

    days: int
    games: int
    players: int
    newcomers: int


def likely_zone(locale: str) -> str:
    """Returns the most used time zone of the country in which one of Discord's locales is most spoken."""
    language, _, country = locale.replace("-419", "-MX").partition("-")
    country = country or get_global("likely_subtags").get(language, "").rpartition("_")[2]
    countries, other_names = get_global("zone_territories"), get_global("zone_aliases")
    in_country = (zone for zone in (*COMMON, *countries) if countries.get(other_names.get(zone, zone)) == country)
    return next(filter(is_zone, in_country), "UTC")


def own_game(games: Iterable[AnyGame], language: str) -> tuple[AnyGame, str] | None:
    """Returns a game that has a rule set of this language's country, with that rule set's name."""
    offered = ((game, name, each) for game in games if game.rule_sets for name, each in game.rule_sets.sets.items())
    return next(((game, name) for game, name, each in offered if each.language == language), None)

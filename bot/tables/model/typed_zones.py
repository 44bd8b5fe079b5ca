"""Reading a time zone as people type it: a city or a country in any of our languages, an abbreviation or an offset."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files

from babel import Locale

from bot.engine.errors import Refusal
from bot.i18n import AnyOf, locales, msg
from bot.i18n.folding import folded, spellings
from bot.tables.model.zones import COMMON, iana_names, is_zone, zone_info

LONGEST_NAME = 64
OFFSET = r"(?:utc|gmt) ?([+−–-]) ?(\d\d?)(?:[:.]?(00|15|30|45))?(?!\d)"
"""This is a pattern for an offset in folded text."""

_ALSO_CALLED = {
    "America/New_York": "ET, EST, EDT, Eastern, Washington, Washington DC, Boston, Miami, Atlanta, Georgia",
    "America/Chicago": "CT, CST, CDT, Central, Texas, Dallas, Houston",
    "America/Denver": "MT, MST, MDT, Mountain",
    "America/Los_Angeles": "PT, PST, PDT, Pacific, California, San Francisco, Seattle, Washington",
    "America/Toronto": "Ottawa, Quebec",
    "America/Sao_Paulo": "BRT, Brasilia, Rio de Janeiro",
    "America/Guayaquil": "Quito",
    "Europe/London": "BST, UK, England, Scotland, Wales, Manchester, Edinburgh",
    "Europe/Dublin": "IST",
    "Europe/Paris": "CET, CEST, Lyon, Marseille",
    "Europe/Berlin": "MEZ, MESZ, München, Munich, Hamburg, Köln, Frankfurt",
    "Europe/Madrid": "Barcelona",
    "Europe/Rome": "Milan, Milano",
    "Europe/Warsaw": "Kraków",
    "Europe/Zurich": "Bern, Geneva",
    "Europe/Athens": "EET, EEST",
    "Europe/Istanbul": "Ankara",
    "Europe/Moscow": "MSK",
    "Africa/Johannesburg": "Pretoria, Cape Town",
    "Africa/Lagos": "Abuja",
    "Africa/Casablanca": "Rabat",
    "Asia/Jerusalem": "IST",
    "Asia/Tbilisi": "Georgia",
    "Asia/Dubai": "Abu Dhabi",
    "Asia/Karachi": "Islamabad",
    "Asia/Kolkata": "IST, New Delhi, Delhi, Mumbai, Bangalore",
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Asia/Shanghai": "Beijing, Peking, Pékin, Pequim, 北京",
    "Asia/Seoul": "KST",
    "Asia/Tokyo": "JST, Osaka, 大阪",
    "Australia/Sydney": "AEST, AEDT, Canberra",
    "Pacific/Auckland": "NZST, NZDT, Wellington",
}
"""Names that tzdata and Babel lack, or use otherwise. People who type `EST` in summer mean the time in New York."""
_ONE_OFFICIAL_ZONE = {"CN": "Asia/Shanghai", "UA": "Europe/Kyiv"}
"""tzdata lists a second zone for these countries, which their own clocks do not follow."""


class SeveralZones(Refusal):
    def __init__(self, zones: list[str]) -> None:
        named = AnyOf([f"`{zone}`" for zone in zones])
        super().__init__(msg("That name fits several time zones, so nothing changed. Type one: {zones}.", zones=named))
        self.zones = zones


def read_zone(text: str) -> str:
    """Returns the zone's name. Raises `SeveralZones`, or another `Refusal`."""
    match zones_called(text):
        case []:
            raise Refusal(msg("I do not know that time zone. Type your country, or an offset such as `UTC+2`."))
        case [zone]:
            return zone
        case zones:
            raise SeveralZones(zones)


def zones_called(text: str) -> list[str]:
    """Returns one zone for each set of rules that the text could mean, the most used first."""
    if len(text) > LONGEST_NAME:
        return []
    if (text == "UTC" or "/" in text) and is_zone(text):
        return [text]
    if found := re.fullmatch(OFFSET, folded(text)):
        return list(filter(is_zone, [_offset_name(found[1] == "+", int(found[2]), int(found[3] or 0))]))
    return _distinct(_names().get(_key(text), ()))


def suggest_zones(text: str, limit: int = 25) -> list[str]:
    """Returns suggestions for autocomplete: what the text would be read as, and then the zones whose names hold it."""
    if not (key := _key(text[:LONGEST_NAME])):
        return COMMON[:limit]
    partly = sorted((not name.startswith(key), len(name), name) for name in _names() if key in name)[:limit]
    found = [*zones_called(text), *(zone for *_, name in partly for zone in _distinct(_names()[name]))]
    return list(dict.fromkeys(found))[:limit]


def _offset_name(ahead: bool, hours: int, minutes: int) -> str:
    if minutes:
        return f"UTC{'+' if ahead else '-'}{hours:02}:{minutes}"
    # IANA's fixed offsets have their signs the other way round.
    return f"Etc/GMT{'-' if ahead else '+'}{hours}" if hours else "UTC"


def _distinct(zones: Iterable[str]) -> list[str]:
    by_rules: dict[tuple[timedelta | None, ...], str] = {}
    for zone in sorted(zones, key=lambda zone: COMMON.index(zone) if zone in COMMON else len(COMMON)):
        by_rules.setdefault(_rules(zone), zone)
    return list(by_rules.values())


@cache
def _rules(zone: str) -> tuple[timedelta | None, ...]:
    """Returns a zone's offset in each week of a year that lies beyond every change announced so far."""
    return tuple(
        (datetime(2040, 1, 1, tzinfo=zone_info(zone)) + timedelta(weeks=week)).utcoffset() for week in range(52)
    )


def _key(text: str) -> str:
    return re.sub(r"[\s_.']|(?<=[a-z])-(?=[a-z])", "", folded(text))


@cache
def _names() -> dict[str, list[str]]:
    """Returns the zones that each name may mean. A zone's own name means that zone, even if a country shares it."""
    published, own = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    added = ((name, zone) for zone, names in _ALSO_CALLED.items() for name in names.split(", "))
    for found, pairs in (published, _published_names()), (own, added):
        for name, zone in pairs:
            for key in map(_key, spellings(name)):
                found[key].append(zone)
    return published | {_key(zone): [zone] for zone in iana_names()} | own


def _published_names() -> Iterator[tuple[str, str]]:
    rows = [line.split("\t") for line in files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8").splitlines()]
    countries = [(row[0], _ONE_OFFICIAL_ZONE.get(row[0], row[2])) for row in rows if not row[0].startswith("#")]
    for zone in (*(zone for _, zone in countries), *sorted(iana_names())):
        if not zone.startswith("Etc/"):
            yield zone.rpartition("/")[2], zone
    for locale in map(Locale.parse, locales.codes()):
        yield from (
            (names["city"], zone) for zone, names in locale.time_zones.items() if "city" in names and is_zone(zone)
        )
        yield from ((locale.territories[country], zone) for country, zone in countries if country in locale.territories)
    yield from ((name, zone) for country, zone in countries if country == "US" for name in ("US", "USA"))

"""Asking for a time zone by the time of day, since few people know their zone's name."""

from datetime import datetime
from itertools import islice

from bot.i18n import Language
from bot.tables.model import zones
from bot.ui.controls import SELECT_LENGTH, Choice


def time_choices(now: float, lang: Language) -> list[Choice]:
    """Each one's value is its offset from UTC, in minutes."""
    offered = sorted(islice(zones.common_zones_by_offset(now).items(), SELECT_LENGTH))
    return [
        Choice(time_in(names[0], now, lang), str(offset), ", ".join(map(lang.city, names))) for offset, names in offered
    ]


def time_in(zone: str, now: float, lang: Language) -> str:
    return lang.time(datetime.fromtimestamp(now, zones.zone_info(zone)).time())

"""Time zones, by their names. A name is IANA's, or an offset such as `UTC+05:30` that IANA has none for."""

import re
import zoneinfo
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files

# The machine's own zone files may be years old, so only the pinned tzdata package is read.
zoneinfo.reset_tzpath(())

COMMON = """
    America/New_York America/Chicago America/Denver America/Los_Angeles America/Sao_Paulo Europe/London Europe/Paris
    Europe/Athens Europe/Moscow Asia/Kolkata Asia/Shanghai Asia/Tokyo Asia/Jakarta Australia/Sydney Asia/Dubai
    Asia/Karachi Asia/Dhaka Pacific/Auckland America/Mexico_City America/Bogota America/Caracas America/Santiago
    America/Phoenix America/Halifax America/Anchorage Pacific/Honolulu Africa/Accra Africa/Lagos Africa/Johannesburg
    Africa/Cairo Africa/Casablanca Asia/Jerusalem Australia/Brisbane Australia/Adelaide Asia/Tehran Asia/Kathmandu
    America/St_Johns Atlantic/Azores Australia/Darwin Asia/Yangon Asia/Kabul
""".split()  # noqa: SIM905
"""This has one zone for each set of rules that many people live by, the most used first."""
_OFFSET = re.compile(r"UTC([+-])(0\d|1[0-4]):(15|30|45)")


def zone_info(name: str) -> tzinfo:
    if found := _OFFSET.fullmatch(name):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3]))
        return timezone(offset if found[1] == "+" else -offset, name)
    return zoneinfo.ZoneInfo(name)


def is_zone(name: str) -> bool:
    return name in iana_names() or bool(_OFFSET.fullmatch(name))


@cache
def iana_names() -> frozenset[str]:
    return frozenset(files("tzdata").joinpath("zones").read_text().split()) - {"Factory"}


def common_zones_by_offset(now: float) -> dict[int, list[str]]:
    """Returns the common zones by their present offset from UTC in minutes, the most used first."""
    found: dict[int, list[str]] = {}
    for name in COMMON:
        offset = datetime.fromtimestamp(now, zone_info(name)).utcoffset() or timedelta()
        found.setdefault(offset // timedelta(minutes=1), []).append(name)
    return found

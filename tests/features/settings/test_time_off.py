"""Quiet hours, zones and the allowance of holiday."""

from contextlib import suppress
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.engine.errors import Refusal
from bot.features.settings import model
from bot.i18n import ENGLISH
from bot.tables.model import zones
from bot.tables.model.clocks import DAY, HOUR
from bot.tables.model.preferences import Preferences
from bot.tables.model.quiet_hours import QuietHours
from bot.tables.model.typed_zones import read_zone


@pytest.mark.parametrize("zone", ["Europe/Paris", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"])
def test_quiet_hours_follow_the_local_clock_all_year(zone):
    rng, year = Random(zone), 1_767_225_600
    changes = [year + day * DAY for day in (87, 94, 248, 276, 297)]
    for _ in range(500):
        start, length = rng.randrange(24), rng.randint(1, 10)
        hours = QuietHours(start, (start + length) % 24, ZoneInfo(zone))
        moment = rng.choice(changes) + rng.uniform(-DAY, DAY)
        night = hours.around(moment)
        if (datetime.fromtimestamp(moment, hours.zone).hour - start) % 24 < length:
            assert night
        if night:
            assert night.end - night.start <= (length + 1) * HOUR and not hours.around(night.end)
        reminder = hours.before(moment, 4 * HOUR)
        assert not hours.around(reminder) and 4 * HOUR <= moment - reminder <= 15 * HOUR


def test_every_zone_can_be_typed_and_named():
    for name in zones.iana_names():
        assert ZoneInfo(read_zone(name.upper())).utcoffset(datetime(2026, 1, 1)) == ZoneInfo(name).utcoffset(
            datetime(2026, 1, 1)
        )
        assert ENGLISH.city(name)
    assert set(zones.COMMON) <= zones.iana_names()


def test_no_way_of_taking_holidays_gives_more_than_14_days_in_90():
    rng, chosen, now, taken = Random(1), Preferences(), 0.0, {}
    for _ in range(600):
        now += rng.uniform(0, 4 * DAY)
        with suppress(Refusal):
            chosen = model.with_holiday(chosen, rng.choice([0, 1, 3, 14]), now)
        taken |= dict(chosen.holidays)
    for last in taken.values():
        assert sum(max(0, min(end, last) - max(start, last - 90 * DAY)) for start, end in taken.items()) <= 14 * DAY + 1
    assert len(taken) > 50

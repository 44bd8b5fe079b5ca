"""Time zones as people type them."""

from datetime import datetime, timedelta

import pytest

from bot.engine.errors import Refusal
from bot.i18n import locales
from bot.tables.model.typed_zones import SeveralZones, read_zone, zones_called
from bot.tables.model.zones import COMMON, zone_info


def hours_ahead(typed, month=1):
    return datetime(2027, month, 15, tzinfo=zone_info(read_zone(typed))).utcoffset() / timedelta(hours=1)


@pytest.mark.parametrize(
    ("hours", "forms"),
    [
        (0, "UTC+0; utc; GMT; Londres; UK; Ireland"),
        (5.5, "UTC+5:30; India; New Delhi; gmt +0530"),
        (-3.5, "UTC-3:30; UTC−3.30"),
        (2, "UTC+02:00; GMT+02:00; UTC + 2; Ukraine"),
        (1, "Warszawa; Wien; Deutschland; Muenchen; Polska; europe/paris; CET"),
        (9, "東京; 日本; Ｔｏｋｙｏ"),
        (8, "China; Beijing"),
        (-5, "EST; Washington DC; new-york"),
        (-7, "Vancouver"),
    ],
)
def test_a_zone_is_read(hours, forms):
    assert {typed: hours_ahead(typed) for typed in forms.split("; ")} == dict.fromkeys(forms.split("; "), hours)


def test_an_abbreviation_follows_summer_time():
    assert hours_ahead("EST", month=7) == -4


@pytest.mark.parametrize("typed", ["Washington", "Georgia", "IST", "Brazil", "USA", "Australia"])
def test_a_name_that_places_share_is_taken_for_none(typed):
    with pytest.raises(SeveralZones) as refusal:
        read_zone(typed)
    assert all(read_zone(zone) == zone for zone in refusal.value.zones)


@pytest.mark.parametrize("typed", ["Atlantis", "UTC+15", "UTC+2:07", "../etc/passwd", "a" * 1000])
def test_anything_else_is_refused_with_advice_that_works(typed):
    with pytest.raises(Refusal, match=r"Type your country, or an offset such as `UTC\+2`"):
        read_zone(typed)


@pytest.mark.parametrize("code", locales.codes())
def test_every_city_that_a_screen_prints_is_read_back(code):
    for zone in COMMON:
        assert hours_ahead(zone) in map(hours_ahead, zones_called(locales.language(code).city(zone))), zone

"""Days, places and streaks, without a bot."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.features.daily.model import ranking
from bot.features.daily.model.calendar import day_after, days_off
from bot.features.daily.model.day import Attempt
from bot.features.daily.model.ranking import BEST_DAYS, Streak, streak
from bot.games.par import FORMATS
from bot.tables.model.clocks import DAY, HOUR
from bot.tables.model.outages import Span

GAMES, UTC = list(FORMATS), ZoneInfo("UTC")


def noon(zone, *date):
    return datetime(*date, 12, tzinfo=zone).timestamp()


@pytest.mark.parametrize(
    ("zone", "date", "hours"),
    [
        ("Europe/Paris", (2026, 3, 29), 23),
        ("Europe/Paris", (2026, 10, 25), 25),
        ("America/Havana", (2026, 3, 8), 23),  # It has no midnight.
        ("America/Havana", (2025, 11, 2), 25),  # It has two.
    ],
)
def test_the_day_on_which_the_clocks_change_is_one_ordinary_day(zone, date, hours):
    zone = ZoneInfo(zone)
    eve = day_after(None, 1, zone, GAMES, noon(zone, *date) - DAY)
    day = day_after(eve, 1, zone, GAMES, eve.ends_at)
    following = day_after(day, 1, zone, GAMES, day.ends_at)
    assert (day.date.timetuple()[:3], day.ends_at - day.starts_at) == (date, hours * HOUR)
    assert following.number == day.number + 1 and not list(days_off(day, following, zone, []))
    assert {eve.game, day.game, following.game} == set(GAMES)


def test_no_change_of_zone_repeats_a_date_or_costs_a_streak():
    rng, zones = Random(1), ["Pacific/Kiritimati", "Etc/GMT+12", "UTC", "Asia/Kathmandu", "America/Los_Angeles"]
    day, played, off = day_after(None, 1, UTC, GAMES, noon(UTC, 2026, 1, 1)), [], set()
    for _ in range(300):
        played += [day.number] if day.ends_at - day.starts_at >= 22 * HOUR else []
        zone, last = ZoneInfo(rng.choice(zones)), day
        day = day_after(last, 1, zone, GAMES, last.ends_at)
        off.update(days_off(last, day, zone, []))
        assert day.number > last.number and day.starts_at == last.ends_at < day.ends_at
    assert off and streak(played, off, day.number).now == len(played)


@pytest.mark.parametrize(("seconds", "excused"), [(30, 0), (HOUR, 1)])
def test_an_outage_makes_a_day_off_and_a_restart_does_not(seconds, excused):
    day = day_after(None, 1, UTC, GAMES, now := noon(UTC, 2026, 1, 1))
    following = day_after(day, 1, UTC, GAMES, day.ends_at)
    assert len(list(days_off(day, following, UTC, [Span(now, now + seconds)]))) == excused


def test_a_streak_lasts_until_a_day_is_missed():
    assert streak([1, 2, 3, 5, 6], set(), 7) == Streak(now=2, best=3)
    assert streak([1, 2, 3, 5, 6], {4}, 7) == Streak(now=5, best=5)
    assert streak([1, 2, 3, 5, 6], {4}, 8) == Streak(now=0, best=5)


def attempts(*scores):
    return [Attempt(user, 1, user, True, "finished", score) for user, score in enumerate(scores)]


def test_ties_share_a_place_and_no_score_comes_last():
    def places(key):
        entries = [*attempts(20, None, 15, 15, 0), Attempt(9, 1, 9, True, "playing", None)]
        return [(place, attempt.user_id) for place, attempt in ranking.places(entries, FORMATS[key])]

    assert places("sequence") == [(1, 4), (2, 2), (2, 3), (4, 0), (5, 1)]
    assert places("5211") == [(1, 0), (2, 2), (2, 3), (4, 4), (5, 1)]


def test_a_month_can_be_won_after_missing_ten_days():
    alone, together = attempts(20), attempts(20, 30)
    days = [(FORMATS["5211"], each) for each in [alone] * 10 + [together] * BEST_DAYS]
    assert [(place, total.user_id, total.points) for place, total in ranking.month(days)] == [
        (1, 1, 200),
        (2, 0, 180),
    ]

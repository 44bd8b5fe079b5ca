"""A cup's start, chosen from lists or typed as people type it."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.engine.errors import Refusal
from bot.i18n import ENGLISH, locales
from bot.tables.model.typed_starts import SeveralStarts, read_start
from loopback.seen import Tap
from tests.games.refusing import raises_saying

PARIS = ZoneInfo("Europe/Paris")
NOW = datetime(2027, 7, 6, 14, tzinfo=PARIS).timestamp()
"""A Tuesday."""


def read(typed, code="en", zone="Europe/Paris", now=NOW):
    start = read_start(typed, zone, now, locales.language(code))
    return datetime.fromtimestamp(start, PARIS).strftime("%m-%d %H:%M")


@pytest.mark.parametrize(
    ("code", "start", "forms"),
    [
        ("en", "07-06 15:30", "1h30; 1.5 hours; in 1h 30m; 90 minutes; 90m; 1 hour and 30 min; 90 mins from now"),
        ("en", "07-09 14:00", "3 days; 3d; in 72h"),
        ("en", "07-06 20:00", "20:00; 8pm; 8 PM; tonight at 8; today 8 p.m.; 20:00 CEST; 18:00 UTC; 20:00 GMT+02:00"),
        ("en", "07-06 20:30", "8:30 p.m.; 8.30pm; 20.30; 20h30; 20:30:00; 20:30 Paris time"),
        ("en", "07-07 02:00", "8pm EST; 8pm ET; 8 PM new york; 8pm Eastern; 7pm Central; 6pm Mountain"),
        ("en", "07-07 05:00", "8pm PST; 8pm Pacific"),
        ("en", "07-07 00:00", "midnight; 24:00; 12am; tonight at 12"),
        ("en", "07-07 12:00", "12:00; noon; tomorrow at noon; 12pm"),
        ("en", "07-07 20:00", "tomorrow 20:00; 8pm tomorrow; Wed 8pm; tomorrow evening at 8"),
        ("en", "07-09 19:00", "Friday 7pm; fri 19:00; this Friday at 7pm; on Friday, 19:00"),
        ("en", "07-20 19:00", "2027-07-20 19:00; 2027-07-20T19:00; 20 July 7pm; July 20th, 7pm; 20/7 19:00; 7/20 7pm"),
        ("en", "07-07 01:00", "tonight at 1; 01:00; 1am; 1 in the morning"),
        ("en", "07-13 20:00", "next Tuesday 8pm"),
        ("en", "07-20 14:00", "2 weeks"),
        ("fr", "07-07 00:30", "00h30"),
        ("fr", "07-13 20:00", "mardi prochain 20h"),
        ("es", "07-07 00:00", "12 de la noche"),
        ("ja", "07-07 12:00", "午後0時"),
        ("en", "07-06 15:00", f"<t:{NOW + 3600:.0f}:F>"),
        ("fr", "07-06 20:00", "20h; 20 h; 20h00; à 20 heures; ce soir 20h; aujourd’hui 20h; ce soir à 8h"),
        ("fr", "07-06 16:00", "2h; dans 2h; dans 2 heures"),
        ("fr", "07-07 20:30", "demain 20h30; mercredi à 20h30; 7 juillet 20h30; tomorrow 20:30"),
        ("de", "07-06 20:00", "20:00 Uhr; 20 Uhr; heute um 20 Uhr; heute Abend 8 Uhr; 20.00 Uhr"),
        ("de", "07-07 20:00", "morgen 20:00; morgen 20 Uhr; Mittwoch 20 Uhr; 7.7. 20:00; am 7. Juli um 20 Uhr"),
        ("de", "07-06 16:00", "in 2 Stunden"),
        ("es", "07-07 21:00", "mañana a las 21:00; manana 21:00; miércoles 9 de la noche; 7 de julio 21:00"),
        ("es", "07-07 09:00", "mañana a las 9 de la mañana"),
        ("pt_BR", "07-07 20:00", "amanhã às 20h; amanha 20:00; quarta 20h; quarta-feira às 8 da noite"),
        ("pt_BR", "07-06 16:00", "daqui a 2 horas"),
        ("pl", "07-07 20:00", "jutro o 20:00; środa 20:00; w środę o 20:00; 7 lipca 20:00; jutro godz. 20:00"),
        ("pl", "07-06 16:00", "za 2 godziny"),
        ("ja", "07-06 20:00", "２０：００; 20時; 今日の20時; 午後8時; 今夜8時"),
        ("ja", "07-07 20:30", "明日 20:30; 明日20時半; 7月7日 20時30分; 水曜日 20:30"),
        ("ja", "07-06 16:00", "2時間後"),
    ],
)
def test_a_start_is_read_as_it_was_meant(code, start, forms):
    assert {typed: read(typed, code) for typed in forms.split("; ")} == dict.fromkeys(forms.split("; "), start)


def test_a_change_of_the_clocks_does_not_move_the_hour():
    assert read("12:00", now=datetime(2030, 3, 30, 13, tzinfo=PARIS).timestamp()) == "03-31 12:00"


@pytest.mark.parametrize("typed", ["20h", "tomorrow 8", "8h30", "Friday 7:30", "8/9 20:00"])
def test_text_with_two_meanings_is_taken_for_neither(typed):
    with pytest.raises(SeveralStarts):
        read(typed)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("20:00", "your time zone"),
        ("20.07", "a time or a date"),
        ("25:00 UTC", "cannot read"),
        ("2027-02-30 10:00 UTC", "cannot read"),
        ("Friday 7 July 20:00 UTC", "cannot read"),
        ("20:00 Atlantis", "no day or time zone"),
        ("in 1:30", "cannot read"),
        ("20日", "cannot read"),
        ("today tomorrow 9pm", "cannot read"),
        ("20:00 USA", "several time zones"),
        ("0001-01-01 00:00 Tokyo", "next 90 days"),
        ("today 09:00 UTC", "next 90 days"),
        ("9999d", "next 90 days"),
        ("1" * 1000, "cannot read"),
    ],
)
def test_a_bad_start_is_refused_with_its_cause(typed, cause):
    with raises_saying(Refusal, cause):
        read_start(typed, None, NOW, ENGLISH)


async def test_a_start_is_chosen_from_lists_by_someone_whose_zone_is_unknown(club, cup):
    await cup.create([])
    lists = await cup.host.tap(options := await cup.host.tap(cup.standings, "Options"), "Day and hour")
    lists = await cup.host.tap(lists, lists.choice(lists.selects[0]["placeholder"], "01:00"))
    lists = await cup.host.tap(
        lists, Tap(lists.select("Day")["custom_id"], (lists.select("Day")["options"][2]["value"],))
    )
    lists = await cup.host.choose(lists, "Hour", "20")
    await cup.host.choose(lists, "Minute", "20:30")
    start = datetime(2026, 1, 3, 20, 30, tzinfo=PARIS).timestamp()
    assert (await cup.stored()).plan.starts_at == start and f"<t:{start:.0f}:" in cup.standings.text
    await cup.host.tap(cup.host.reread(options), "No start time")
    assert (await cup.stored()).plan.starts_at is None


async def test_suggestions_show_how_a_typed_start_is_read(club, cup):
    await cup.host.slash("settings", zone="Deutschland")
    offered = await cup.host.member.autocomplete(club.channel, "cup create", "start", "tomorrow 8")
    assert [("08:00" in each["name"], "20:00" in each["name"]) for each in offered] == [(True, False), (False, True)]
    assert "could mean" in (await cup.host.slash("cup create", game="5211", start="tomorrow 8")).text
    assert not club.sql("SELECT * FROM cups")
    await cup.create([], start=offered[1]["value"])
    assert (await cup.stored()).plan.starts_at == datetime(2026, 1, 2, 20, tzinfo=PARIS).timestamp()

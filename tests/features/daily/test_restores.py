"""The daily deal after a restored backup, and after a wrong clock."""

import shutil

from bot.store.backup import back_up
from bot.tables.model.clocks import DAY
from tests.features.daily.playing import admin_of, begin, play
from tests.messaging.test_discord_as_it_is import while_down
from tests.tables.test_wrong_clock import restart_on_time, start_a_year_ahead


async def test_a_deal_that_may_have_been_published_is_not_dealt_after_a_restore(club, searches, tmp_path):
    await admin_of(club)
    (ana,) = club.people(1)
    await play(ana)
    await club.restart()
    assert len(searches) == 2, "A restart in the middle of a day keeps tomorrow's deal."
    back_up(club.path, tmp_path / "backup.db")
    await club.wait(DAY)
    await play(ana)
    await club.wait(DAY)
    found = len(searches)
    await while_down(club, lambda: shutil.copy(tmp_path / "backup.db", club.path))
    assert len(searches) == found + 1


async def test_a_day_that_began_a_year_ahead_does_not_last_a_year(club):
    await admin_of(club)
    (ana,) = club.people(1)
    await play(ana)
    await start_a_year_ahead(club)
    await begin(ana)
    await restart_on_time(club)
    assert f"<t:{club.now() // DAY * DAY + 2 * DAY:.0f}:R>" in (await ana.slash("daily")).text
    assert not club.sql("SELECT * FROM tables WHERE status = 'live'")
    assert not club.sql("SELECT * FROM daily_days_off WHERE number > (SELECT max(number) FROM daily_days)")


async def test_an_attempt_survives_however_many_days_a_wrong_clock_has_closed_before_it(club):
    await admin_of(club)
    (ana,) = club.people(1)
    for _ in range(4):
        await play(ana)
        await start_a_year_ahead(club)
        await restart_on_time(club)
    await begin(ana)
    await club.restart()
    assert (await ana.slash("daily")).has("Play on")
    assert club.sql("SELECT count(*) FROM daily_attempts") == [(5,)]

"""No deadline is further off than its rules allow, after the machine's clock has been a year ahead."""

from bot.tables.model import wrong_clock
from bot.tables.model.clocks import DAY, HOUR, MINUTE
from tests.features.cups.hosting import Hosted
from tests.tables.test_clocks import clock_moves

YEAR = 365 * DAY


async def start_a_year_ahead(club):
    club.clock_error = YEAR
    await club.restart()
    await club.wait(5)


async def restart_on_time(club):
    club.clock_error = 0
    await club.restart()


async def test_a_live_turn_runs_out_within_minutes(club):
    await club.start("sequence", club.people(2))
    await start_a_year_ahead(club)
    await restart_on_time(club)
    await club.wait(89)
    assert not clock_moves(club)
    await club.wait(4 * MINUTE)
    assert clock_moves(club)


async def test_a_daily_turn_has_a_day_when_the_clock_is_set_right_while_the_bot_runs(club):
    await club.start("sequence", club.people(2), pace="daily")
    await start_a_year_ahead(club)
    club.clock_error = 0
    await club.wait(DAY - 1)
    assert not clock_moves(club)
    await club.wait(HOUR)
    assert len(clock_moves(club)) == 1


async def test_what_began_while_the_clock_was_ahead_ends_in_its_usual_time(club):
    ana, ben, cy = people = club.people(3)
    await start_a_year_ahead(club)
    await (cup := Hosted(club)).start(people)
    await ana.slash("rummy play")
    await ben.slash("challenge", player=cy.member)
    await restart_on_time(club)
    await club.wait(HOUR)
    assert club.sql("SELECT status FROM tables") == [("closed",)] and (await cup.stored()).status == "over"
    assert not club.sql("SELECT * FROM invitations WHERE state = 'open'")


async def test_a_kill_before_the_deadlines_were_mended_does_not_leave_them_a_year_off(club, monkeypatch):
    await club.start("sequence", club.people(2))
    await start_a_year_ahead(club)
    with monkeypatch.context() as patched:
        patched.setattr(wrong_clock, "mend", lambda table, now: None)
        await restart_on_time(club)
        await club.wait(5)
    assert club.sql("SELECT wake_at > ? FROM tables", club.now() + 300 * DAY) == [(1,)]
    await club.restart()
    await club.wait(6 * MINUTE)
    assert clock_moves(club)

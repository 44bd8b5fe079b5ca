"""A clock runs only while its player could move, and no table sticks."""

import logging

import pytest

from bot.games.sequence.game import SEQUENCE
from bot.tables.model import timeouts
from bot.tables.model.clocks import DAY, HOUR, MINUTE
from bot.tables.services import table_clocks
from tests.harness import internals
from tests.tables.test_clocks import clock_moves, past_the_first_turns, seconds_left


async def stop_cleanly(club, down_for):
    with internals.as_the_bot(club.env):
        await club.core.stop()
    await club.restart(down_for=down_for)


async def set_writable(club, writable):
    await club.core.database._writer.execute_fetchall(f"PRAGMA query_only = {not writable}")


async def assert_times_out_in(club, seconds, leeway=1):
    await club.wait(seconds - 1)
    assert not clock_moves(club)
    await club.wait(1 + leeway)
    assert len(clock_moves(club)) == 1


async def test_a_daily_clock_gets_back_exactly_what_two_stops_took_and_shows_it(club):
    first, _ = await club.start("sequence", club.people(2), pace="daily")
    for _ in range(2):
        await club.wait(HOUR)
        await stop_cleanly(club, down_for=3 * HOUR)
    deadline = f"<t:{club.now() + 22 * HOUR:.0f}:"
    assert deadline in club.board().text and deadline in first.dms[-1].text
    await assert_times_out_in(club, 22 * HOUR)


@pytest.mark.parametrize(("killed", "leeway"), [(False, 1), (True, 15 * MINUTE)])
async def test_a_ten_second_restart_gives_ten_seconds_back(club, killed, leeway):
    await club.start("sequence", club.people(2), pace="daily")
    await club.wait(12 * HOUR + 400)
    await (club.restart(down_for=10) if killed else stop_cleanly(club, 10))
    await assert_times_out_in(club, 12 * HOUR - 400, leeway)


async def test_thirty_hours_of_failing_writes_are_given_back_though_nobody_tried_to_move(club):
    await club.start("sequence", club.people(2), pace="daily")
    await club.wait(18 * HOUR)
    await set_writable(club, False)
    await club.wait(30 * HOUR)
    await set_writable(club, True)
    await assert_times_out_in(club, 6 * HOUR, leeway=30 * MINUTE)


async def test_a_kill_during_an_outage_forgets_none_of_it(club):
    await club.start("sequence", club.people(2), pace="daily")
    await club.wait(18 * HOUR)
    internals.dispatch(club.env, "shard_disconnect", 0)
    await club.wait(10 * HOUR)
    await club.restart(down_for=HOUR)
    await assert_times_out_in(club, 6 * HOUR)


async def test_clocks_stand_until_the_last_cause_has_ended(club):
    await past_the_first_turns(club, "sequence")
    with internals.as_the_bot(club.env):
        club.core.outages.begin("requests", club.now())
    internals.dispatch(club.env, "shard_disconnect", 0)
    await club.wait(60)
    internals.dispatch(club.env, "shard_resumed", 0)
    await club.wait(600)
    with internals.as_the_bot(club.env):
        club.core.outages.end("requests", club.now())
    await assert_times_out_in(club, 5 * MINUTE)


async def test_a_blink_gives_a_live_table_a_fresh_turn(club):
    first, _ = await past_the_first_turns(club, "sequence")
    await club.wait(80)
    await stop_cleanly(club, down_for=5)
    assert await seconds_left(club, first) == pytest.approx(90, abs=0.1)


async def test_someone_who_cannot_be_told_keeps_their_time(club):
    first, _ = await club.start("sequence", club.people(2), pace="daily")
    await club.wait(60)
    with internals.as_the_bot(club.env):
        await club.core.clocks.not_reached((await club.table()).id, first.id, club.now() - 60)
    assert await seconds_left(club, first) == pytest.approx(DAY, abs=0.1)


async def test_overdue_slow_tables_wait_their_turn_behind_live_ones(club, monkeypatch):
    monkeypatch.setattr(table_clocks, "SLOW_TABLES_AT_ONCE", 1)
    for name, pace in (("a", "daily"), ("b", "daily"), ("c", "live")):
        await club.start("sequence", club.people(2), club.guild.create_text_channel(name), pace=pace)
    await club.restart(down_for=2 * DAY)

    async def overdue():
        tables = [await club.table(table_id) for (table_id,) in club.sql("SELECT id FROM tables ORDER BY id")]
        return [table.seat(table.waiting[0]).deadline < club.now() for table in tables]

    assert await overdue() == [False, True, False]
    await club.wait(310)
    assert (await overdue())[:2] == [False, False]
    assert club.sql("SELECT DISTINCT table_id FROM moves") == [((await club.table()).id,)]


def failures(caplog):
    """Takes the errors out of the log, so that they do not fail the test."""
    records = caplog.get_records("call")
    errors = [record for record in records if record.levelno >= logging.ERROR]
    records[:] = [record for record in records if record not in errors]
    return len(errors)


def broken(*_):
    raise ZeroDivisionError


@pytest.mark.parametrize("fault", [broken, lambda *_: None])
async def test_a_step_that_fails_or_does_nothing_is_tried_again_ever_more_slowly(club, caplog, monkeypatch, fault):
    await club.start("sequence", club.people(2))
    with monkeypatch.context() as patch:
        patch.setattr(timeouts, "run_due", fault)
        await club.wait(HOUR)
    assert 5 < failures(caplog) < 12 and not clock_moves(club)
    await club.wait(15 * MINUTE)
    assert clock_moves(club)


@pytest.mark.parametrize("fault", [broken, lambda *_: SEQUENCE.read("draw")])
async def test_a_computer_that_fails_or_plays_illegally_is_asked_again(club, caplog, monkeypatch, fault):
    async def choose(*_):
        return fault()

    with monkeypatch.context() as patch:
        patch.setattr(club.core.pool, "run", choose)
        (ana,) = await club.start("sequence", club.people(1), bots=1, level="normal", pace="untimed")
        if ana.panel and ana.panel.your_turn:
            await club.take_turn(ana)
        await club.wait(HOUR)
    assert 5 < failures(caplog) < 12
    await club.wait(15 * MINUTE)
    assert club.stored_moves()[-1][2] == "computer" and ana.panel.your_turn

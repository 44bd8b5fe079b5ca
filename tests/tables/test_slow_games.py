"""Quiet hours, holidays, timeouts and last calls at slow tables."""

import pytest

from bot.tables.model.clocks import DAY, HOUR
from bot.tables.services import uptime
from tests.harness.shortcuts import skip_until
from tests.tables.test_clocks import clock_moves, past_the_first_turns


@pytest.fixture(autouse=True)
def rare_marks(monkeypatch):
    """Each is a write, and weeks pass here."""
    monkeypatch.setattr(uptime, "MARK_EVERY", DAY)


async def seat_of(club, person):
    table = await club.table()
    return table.seat(table.number_of(person.id))


async def shown(person):
    return (await person.slash("hand")).text


async def hours_left(club, person):
    return round(((await seat_of(club, person)).deadline - club.now()) / HOUR, 2)


async def test_changing_quiet_hours_adds_one_night_at_most(club):
    first, _ = await club.start("sequence", club.people(2), pace="daily")
    await first.slash("settings", zone="UTC", quiet_from=22, quiet_until=8)
    assert await hours_left(club, first) == 34
    assert (await seat_of(club, first)).remind_at == pytest.approx(club.now() + 20 * HOUR, abs=1)
    for zone in ("Los Angeles", "Tokyo", "Honolulu", "Paris"):
        await first.slash("settings", zone=zone)
        assert 34 <= await hours_left(club, first) <= 35


async def test_a_holiday_stops_every_slow_clock_until_a_move_or_its_end(club):
    ana, ben = club.people(2)
    other = club.guild.create_text_channel("other")
    await club.start("5211", [ana, ben], other, pace="three-day")
    await club.start("5211", [ana, ben], pace="daily")
    await club.wait(10 * HOUR)
    await ana.slash("settings", holiday=14)
    await ben.slash("settings", holiday=2)
    assert f"Ana is on holiday until <t:{int(club.now()) + 14 * DAY}:f>" in club.board(other).text
    await club.restart()
    await club.wait(2 * DAY)
    assert not clock_moves(club) and await hours_left(club, ben) == 14
    assert (await seat_of(club, ana)).deadline is None

    panel = await ana.slash("hand", other)
    assert "Moving ends your holiday" in panel.text
    await ana.tap(panel, panel.next_tap(club.rng))
    assert await hours_left(club, ana) == 14 and "holiday" not in club.board().text


@pytest.mark.parametrize(("game", "played"), [("sequence", "played"), ("rummy", "discarded"), ("5211", "Pick")])
async def test_a_timeout_tells_what_was_played_and_what_the_next_costs(club, game, played):
    first, second = await past_the_first_turns(club, game, pace="daily")
    await club.take_turn(second)
    await club.wait(23 * HOUR)
    before = first.dms[-1].id
    await club.wait(HOUR + 60)
    (notice,) = first.dms
    assert notice.id != before and "a computer takes your seat" in notice.text
    assert played in notice.text.partition("I moved for you:")[2].splitlines()[0]
    assert "I moved for you" not in club.board().text + second.panel.text


async def absent_for(club, turns, present):
    for _ in range(turns):
        await club.wait(DAY)
        if (await club.table()).waiting == (2,):
            await club.take_turn(present)


async def test_a_stand_in_keeps_the_pace_and_the_forfeit_follows_a_last_call(club):
    absent, present = await past_the_first_turns(club, "sequence", pace="daily")
    await absent_for(club, 2, present)
    assert (await seat_of(club, absent)).presence == "away" and (await club.table()).waiting == (1,)
    assert "computer" not in {made_by for *_, made_by in club.stored_moves()}
    await absent_for(club, 1, present)
    await club.wait(60)
    assert [made_by for *_, made_by in club.stored_moves()].count("computer") == 1
    assert "Last call" in absent.dms[-1].text and "forfeits" in club.board().text
    await club.wait(DAY - 61)
    assert (await club.table()).status == "live"
    await club.wait(1)
    table = await club.table()
    assert table.rated and [seat.won for seat in table.seats] == [False, True]
    assert "resigned" not in club.board().text


async def test_a_last_call_can_be_answered_and_nobody_forfeits_before_it(club):
    absent, present = await past_the_first_turns(club, "sequence", pace="daily")
    await skip_until(club, lambda table: table.turn == 20)
    await absent_for(club, 3, present)
    await absent.tap(await absent.slash("hand"), "I'm back")
    await absent_for(club, 2, present)
    assert (await seat_of(club, absent)).presence == "away"
    await club.resign(present)
    assert (await seat_of(club, absent)).won


async def test_silence_in_a_rated_untimed_game_forfeits_after_a_warning(club):
    silent, _ = await past_the_first_turns(club, "sequence", pace="untimed")
    assert "<t:" not in club.board().text
    await club.wait(5 * DAY + 60)
    assert "Last call" in silent.dms[-1].text
    await club.wait(2 * DAY - 61)
    assert (await club.table()).status == "live"
    await club.wait(1)
    table = await club.table()
    assert table.rated and [seat.won for seat in table.seats] == [False, True] and not clock_moves(club)


async def test_nobody_forfeits_if_everyone_is_silent(club):
    await club.start("5211", club.people(2), pace="untimed")
    await club.wait(7 * DAY + 1)
    assert (await club.table()).ended == "silence"

"""Nights that lie ahead, and come again every week."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.nights import routes
from bot.features.nights.model.night import Weekly
from bot.features.nights.model.weekly import next_start
from bot.tables.model.clocks import DAY, HOUR, MINUTE
from loopback.seen import Tap
from tests.features.nights.evening import Evening
from tests.harness.inviting import pings

PARIS = ZoneInfo("Europe/Paris")


@pytest.fixture
def evening(club):
    club.sql(
        "INSERT OR REPLACE INTO servers (guild_id, settings) VALUES (?, ?)", club.guild.id, '{"zone": "Europe/Paris"}'
    )
    return Evening(club)


async def test_only_an_organiser_plans_or_repeats(club, evening):
    (ana,) = club.people(1)
    assert "Manage Events" in (await ana.slash("night", start="2h")).text and not club.sql("SELECT * FROM nights")
    await ana.slash("night")
    assert not (await ana.tap(evening.post, "Options")).has("Start time and repeat")
    schedule = await evening.option(evening.organiser(), "Start time and repeat")
    assert "Manage Events" in (await ana.tap(evening.post, schedule.button("Repeat every week"))).text


async def test_those_who_are_in_are_reminded_once_and_dealt_in_only_if_they_confirm(club, evening):
    ana, ben, cy = people = club.people(3)
    await evening.organiser().slash("night", start="2h")
    assert "confirm 15 minutes before" in (await evening.enter(*people)).text
    await club.wait(HOUR)
    await club.restart(down_for=MINUTE)
    await club.wait(43 * MINUTE)
    assert not any(pings(club))
    await club.wait(MINUTE)
    await club.restart()
    assert pings(club) == [[ana.id, ben.id, cy.id]] and len(club.messages()) == 1
    await evening.enter(ana, ben)
    await club.wait(14 * MINUTE)
    assert not await evening.live()
    await club.wait(MINUTE + 5)
    assert sorted((await evening.table_of(ana)).people) == [ana.id, ben.id] and not cy.dms


async def test_a_start_is_chosen_from_lists_and_those_who_waited_are_told(club, evening):
    host, (ana,) = evening.organiser(), club.people(1)
    await host.slash("night")
    await evening.enter(ana)
    schedule = await evening.option(host, "Start time and repeat")
    await host.choose(schedule, "Day", schedule.select("Day")["options"][3]["label"])
    night = await evening.stored()
    assert 2 * DAY < night.starts_at - club.now() < 4 * DAY and pings(club)[-1] == [ana.id]
    assert "already has a game night" in (await host.slash("night", start="5h")).text
    await host.tap(host.reread(schedule), "Start now")
    assert (await evening.stored()).is_on and "confirm" in evening.post.text


async def test_a_night_begun_before_a_planned_one_makes_way_for_it(club, evening):
    await evening.organiser().slash("night", start="20m")
    await club.people(1)[0].slash("night")
    assert [(await evening.stored(each)).is_on for each in (1, 2)] == [False, True]
    await club.wait(20 * MINUTE + 1)
    assert [(await evening.stored(each)).is_on for each in (1, 2)] == [True, False]


async def test_a_weekly_night_is_posted_a_day_ahead_and_rests_after_three_empty_weeks(club, evening):
    host, people = evening.organiser(), club.people(2)
    await host.slash("night", game="5211", start="tomorrow 20:00")
    await host.tap(await evening.option(host, "Start time and repeat"), "Repeat every week")
    await club.wait((await evening.stored()).starts_at - club.now())
    await evening.enter(*people)
    await club.wait(40)
    await evening.end(host)
    await evening.finish(people[0])
    assert "The next one is on" in evening.endings[0].text and evening.post.has("Options")
    for _ in range(3):
        night = await evening.stored()
        assert datetime.fromtimestamp(night.starts_at, PARIS).hour == 20 and night.game == "5211"
        await club.wait(night.starts_at - DAY - 10 - club.now())
        assert not evening.post.has("I'm in")
        await club.wait(20)
        assert evening.post.has("I'm in")
        await club.wait(DAY + HOUR)
    assert "rests" in evening.post.text and not club.sql("SELECT * FROM nights WHERE active")


async def test_with_no_zone_known_the_organiser_is_asked_for_their_time(club):
    host = (evening := Evening(club)).organiser()
    await host.slash("night")
    question = await evening.option(host, "Start time and repeat")
    await host.choose(question, "Choose the time", question.select("Choose the time")["options"][8]["label"])
    await host.tap(host.reread(question), "Repeat every week")
    assert (await evening.stored()).weekly and "Weekly" in host.reread(question).text


@pytest.mark.parametrize(
    ("hour", "first", "then"),
    [
        (20, "2027-03-21 20:00", ["2027-03-28 20:00", "2027-04-04 20:00"]),
        (20, "2027-10-24 20:00", ["2027-10-31 20:00", "2027-11-07 20:00"]),
        (2, "2027-03-21 02:00", ["2027-03-28 03:00", "2027-04-04 02:00"]),
    ],
)
def test_it_keeps_its_local_time_through_clock_changes(hour, first, then):
    start = datetime.fromisoformat(first).replace(tzinfo=PARIS).timestamp()
    for expected in then:
        start = next_start(Weekly("Europe/Paris", 6, hour, 0), start)
        assert f"{datetime.fromtimestamp(start, PARIS):%Y-%m-%d %H:%M}" == expected


async def test_those_who_booked_are_told_once_of_changes_and_of_a_night_called_off(club, evening):
    host, people = evening.organiser(), club.people(2)
    await host.slash("night", start="3d")
    await evening.enter(*people)
    schedule = await evening.option(host, "Start time and repeat")
    await host.choose(schedule, "Day", schedule.select("Day")["options"][5]["label"])
    await host.choose(await host.tap(evening.post, "Options"), "Game", "5211")
    await club.wait(2 * MINUTE)
    told, first = [each.id for each in people], evening.post.id
    assert pings(club)[-1] == told and len(club.requests("POST", f"/channels/{club.channel.id}/messages")) == 1
    await evening.end(host)
    assert pings(club)[-1] == told and "called off" in evening.post.text and evening.post.id != first


async def test_whoever_confirms_while_at_an_earlier_night_is_seated_when_that_game_ends(club, evening):
    ana, _ = people = club.people(2)
    await evening.organiser().slash("night", game="rummy", start="16m")
    await evening.begin(people, game="5211")
    for _ in range(16):
        await evening.finish(ana)
        for person in people:
            await person.tap(evening.post, Tap(routes.NIGHT_IN(1, 0)))
            await person.tap(evening.post, Tap(routes.NIGHT_SKIP(1, 0, "rummy")))
        await club.wait(MINUTE)
    assert [table.game.key for table in await evening.live()] == ["rummy"]


async def test_the_last_message_follows_a_week_that_is_called_off(club, evening):
    host = evening.organiser()
    await host.slash("night")
    await host.tap(await evening.option(host, "Start time and repeat"), "Repeat every week")
    await club.wait(HOUR)
    skipped = await evening.stored()
    assert f"<t:{skipped.starts_at:.0f}" in evening.post.text
    await evening.end(host)
    assert f"<t:{skipped.starts_at + 7 * DAY:.0f}" in evening.post.text
    assert (await host.tap(evening.post, "Options")).has("End the night")

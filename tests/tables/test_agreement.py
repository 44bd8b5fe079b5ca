"""An agreement holds for what was agreed, and a lobby tells those whom it waits for."""

import pytest

from tests.harness import internals
from tests.tables.finished import seed


def newest(person):
    return person.ephemerals()[-1]


async def status(club):
    return (await club.table()).status


CHANGES = {
    "pace": ({}, lambda options: options.choice("Pace", "Live")),
    "rule": ({}, lambda options: options.button("Match")),
    "helpers": ({}, lambda options: options.button("Helpers")),
    "casual": ({}, lambda options: options.button("Rated: yes")),
    "rated without the computer": ({"bots": 1}, lambda options: options.choice("Remove", "🤖")),
}


@pytest.mark.parametrize("change", CHANGES)
async def test_changed_terms_need_a_fresh_yes(club, change):
    ana, ben = people = club.people(2)
    given, tap = CHANGES[change]
    options = await ana.tap(await club.lobby("rummy", people, pace="daily", **given), "Options")
    await ana.tap(options, tap(options))
    assert "Yet to **Agree**: Ben." in club.board().text
    assert "terms have changed" in (await ana.tap(club.board(), "Start")).text
    await ben.tap(club.board(), "Agree")
    await ana.tap(club.board(), "Start")
    assert await status(club) == "live"


async def test_a_tap_on_terms_that_have_since_changed_is_no_yes_and_changing_back_needs_none(club):
    ana, ben = club.people(2)
    seen = await club.lobby("rummy", [ana], pace="daily")
    await ana.choose(await ana.tap(seen, "Options"), "Pace", "Live")
    await ben.tap(seen, "Join")
    assert "just changed" in (await ben.tap(seen, "Join")).text
    assert "terms have changed" in (await ana.tap(seen, "Start")).text
    await ana.choose(ana.ephemerals()[0], "Pace", "Daily")
    await ana.tap(seen, "Start")
    assert await status(club) == "live"


async def test_those_seated_are_told_of_new_terms_and_then_the_host_that_it_can_start(club):
    ana, ben = people = club.people(2)
    await ana.choose(await ana.tap(await club.lobby("rummy", people), "Options"), "Pace", "Daily")
    await club.restart(down_for=31)
    call = club.messages()[-1]
    assert internals.mentioned_in(club.env, call) == [ben.id] and "24 hours" in call.text
    await ben.tap(call, "Agree")
    await club.wait(1)
    _, call = club.messages()
    assert internals.mentioned_in(club.env, call) == [ana.id]
    ana.close_dms()
    assert (await ana.tap(call, "Start")).picture
    assert not any("can start" in message.text for message in club.messages())


async def test_a_host_who_is_looking_is_not_told_and_one_who_is_not_is_told_once(club):
    ana, ben, cy, dee = club.people(4)
    await ana.tap(await ana.tap(await club.lobby("rummy", [ana, ben]), "Options"), "Add bot")
    await club.wait(60)
    assert len(club.messages()) == 1
    await cy.tap(club.board(), "Join")
    await club.wait(1)
    call = club.messages()[-1]
    await dee.tap(club.board(), "Join")
    await club.wait(60)
    assert "can start" in call.text and club.messages()[1:] == [call]
    await ana.tap(await ana.tap(newest(ana), "Cancel"), "Cancel the table")
    _, news = club.messages()
    assert news.id != call.id and "cancelled" in news.text and f"<@{ana.id}>" not in news.text


async def test_someone_who_was_removed_stays_out_of_the_lobby_and_of_the_game(club):
    ana, ben, cy = club.people(3)
    await ana.choose(await ana.tap(await club.lobby("rummy", [ana, ben], bots=1), "Options"), "Remove", "Ben")
    await ana.tap(newest(ana), "Latecomers: no")
    await club.restart()
    assert "the host removed you" in (await ben.tap(club.board(), "Join")).text
    await ana.tap(club.board(), "Start")
    assert "the host removed you" in (await ben.tap(club.board(), "Take a seat")).text
    await cy.tap(club.board(), "Take a seat")
    assert set((await club.table()).people) == {ana.id, cy.id}


async def test_take_a_seat_shows_only_where_the_host_allows_it(club):
    await club.start("rummy", club.people(1), bots=1)
    assert club.board().has("My hand") and not club.board().has("Take a seat")


async def test_it_deals_by_itself_at_the_chosen_size_but_not_on_terms_that_someone_has_not_agreed_to(club):
    ana, ben, cy = club.people(3)
    await ana.choose(await ana.tap(await club.lobby("5211", [ana, ben]), "Options"), "When", "Deals by itself at 3")
    await ana.choose(newest(ana), "Pace", "Relaxed")
    await club.restart()
    await cy.tap(club.board(), "Join")
    assert await status(club) == "lobby"
    ben.close_dms()
    assert (await ben.tap(club.board(), "Agree")).picture
    assert (await club.table()).rated


async def test_a_lobby_that_said_casual_deals_casual_though_the_days_limit_has_lapsed(club):
    ana, _ = people = club.people(2)
    await seed(club, *[people] * 3)
    assert "Casual" in (await club.lobby("5211", people, pace="daily")).text
    await club.wait(25 * 3600)
    await ana.tap(club.board(), "Start")
    assert (await status(club), (await club.table()).rated) == ("live", False)

"""`Forget me` lifts no limit, and keeps nothing once a limit has ended. The daily deal's is tested with it."""

import json

from bot.tables.model.clocks import DAY, HOUR
from tests.features.cups.hosting import Hosted
from tests.features.privacy.test_privacy import forget, traces
from tests.harness.inviting import newest


def kept(club):
    return club.sql("SELECT kind FROM kept_limits")


async def test_the_day_s_limit_on_rated_games(club):
    ana, ben, cy = club.people(3)
    for forgotten in ben, ana, ben:
        await club.start("5211", [ana, ben])
        assert (await club.table()).rated
        await forget(forgotten)
        await club.wait(HOUR)
    assert traces(club, ben.id) == 0
    export = await ben.tap(await ben.slash("privacy"), "Export my data")
    assert [row["kind"] for row in json.loads(club.download(export.files[0]["file"]))["kept_limits"]] == [
        "rated games"
    ] * 2

    await club.restart()
    assert "Casual" in (await club.lobby("5211", [ana, ben])).text
    await cy.tap(club.board(), "Join")
    assert "Rated" in club.board().text
    await club.wait(DAY - 2.5 * HOUR)
    assert len(kept(club)) == 2 and "Rated" in (await club.lobby("5211", [ana, ben])).text
    await club.wait(2 * HOUR)
    assert not kept(club)


async def test_a_removal_from_a_lobby(club):
    ana, ben = club.people(2)
    options = await ana.tap(await club.lobby("5211", [ana, ben]), "Options")
    await ana.choose(options, "Remove", "Ben")
    await forget(ben)
    assert "the host removed you" in (await ben.tap(club.board(), "Join")).text and traces(club, ben.id) == 0
    await ana.tap(club.board(), "Leave")
    assert not kept(club)


async def test_the_ban_on_a_table_at_which_one_has_seen_a_hand(club):
    ana, ben, cy, dee = club.people(4)
    await ana.tap(await ana.tap(await club.lobby("5211", [ana, ben, cy], bots=1), "Options"), "Latecomers: no")
    await ana.tap(club.board(), "Start")
    await ben.tap(await ben.more("Hand over my seat"), "Offer my seat")
    await dee.tap(newest(club), "Accept")
    for person in ben, cy:
        await forget(person)
        assert "gave up your seat" in (await person.tap(club.board(), "Take a seat")).text
    await club.resign(ana)
    assert not kept(club)


async def test_a_removal_from_a_cup(club):
    cup, (ana, *others) = Hosted(club), club.people(4)
    await cup.create([ana, *others])
    await cup.host.tap(options := await cup.host.tap(cup.standings, "Options"), "Entrants")
    await cup.host.choose(cup.host.reread(options), "Entrant", "Ana")
    for label in "Remove", "Remove for good":
        await cup.host.tap(cup.host.reread(options), label)
    await forget(ana)
    assert "removed you" in (await ana.tap(cup.standings, "Enter")).text
    await cup.host.tap(cup.standings, "Start")
    assert not kept(club)


async def test_the_limits_on_invitations(club):
    ana, ben, cy = club.people(3)
    await ana.slash("challenge", player=ben.member)
    await ben.tap(newest(club), "Decline")
    for _ in range(3):
        await ana.tap(await ana.slash("challenge", player=cy.member), "Cancel")
        await forget(ana)
    assert "declined your invitation" in (await ana.slash("challenge", player=ben.member)).text
    assert "3 times an hour" in (await ana.slash("challenge", player=cy.member)).text
    await club.wait(HOUR + 1)
    assert not kept(club) and (await ana.slash("challenge", player=ben.member)).has("Accept")


async def test_the_days_of_holiday_that_have_been_taken(club):
    (ana,) = club.people(1)
    await ana.slash("settings", holiday=14)
    await club.wait(4.5 * DAY)
    await forget(ana)
    assert "9 days of holiday left" in (await ana.slash("settings")).text and traces(club, ana.id) == 0
    await club.wait(92 * DAY)
    assert not kept(club) and "14 days of holiday left" in (await ana.slash("settings")).text

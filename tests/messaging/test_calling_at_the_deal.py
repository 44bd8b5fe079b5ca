"""With closed DMs, whoever dealt is looking and is not mentioned, and everyone else is mentioned once."""

import pytest

from bot.tables.model import teams
from bot.tables.model.clocks import HOUR
from tests.harness.inviting import newest, pings


def without_dms(club):
    people = club.people(2)
    for person in people:
        person.close_dms()
    return people


@pytest.mark.parametrize("deals", ["start", "join"])
async def test_whoever_deals_a_lobby_gets_a_panel_and_no_mention(club, deals):
    ana, ben = without_dms(club)
    if deals == "start":
        await club.start("5211", [ana, ben])
    else:
        await ana.choose(await ana.tap(await club.lobby("5211", [ana]), "Options"), "When", "Deals by itself at 2")
        await ben.tap(club.board(), "Join")
    dealer, other = (ana, ben) if deals == "start" else (ben, ana)
    await club.wait(60)
    assert dealer.panel.your_turn and pings(club) == [[other.id]]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_challenger_is_mentioned_once_until_that_message_goes(club, restart):
    ana, ben = without_dms(club)
    await ana.slash("challenge", player=ben.member, game="5211", pace="daily")
    assert (await ben.tap(newest(club), "Accept")).your_turn
    if restart:
        await club.restart()
    await club.wait(HOUR - 60)
    assert pings(club) == [[ben.id], [ana.id]]
    await club.wait(120)
    assert pings(club)[2:] == [[ana.id]]


async def test_a_challenger_who_plays_second_is_called_to_their_turn(club, monkeypatch):
    ana, ben = without_dms(club)
    await ana.slash("challenge", player=ben.member, game="sequence")
    monkeypatch.setattr(teams, "seat_players", lambda table, *_: table.seats.reverse())
    await ben.tap(newest(club), "Accept")
    assert await club.on_turn([ana, ben]) is ben
    await club.wait(20)
    await club.take_turn(ben)
    assert pings(club) == [[ben.id], [ana.id], [ana.id]]

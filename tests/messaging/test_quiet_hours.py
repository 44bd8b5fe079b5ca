"""Invitations, lobbies, cups and results wake nobody in their quiet hours. The clock starts at midnight in UTC."""

import discord

from bot.tables.model.clocks import HOUR
from tests.features.cups.hosting import Hosted
from tests.harness.inviting import invite, newest


def woken(club):
    """Everyone for whom a message has made a sound, by a mention or a DM."""
    dms = {f"/channels/{person.user.dm_channel.id}/messages": person.id for person in club.people(3)}
    found = set()
    for call in club.requests("POST", "*"):
        body = (call.json or {}).get("data") or call.json or {}
        if not (body.get("flags") or 0) & discord.MessageFlags.suppress_notifications.flag:
            found |= {*map(int, (body.get("allowed_mentions") or {}).get("users", ())), dms.get(call.path)}
    return found - {None}


async def sleep(person):
    await person.slash("settings", zone="UTC", quiet_from=22, quiet_until=8)


async def test_a_challenge_is_silent_at_night_and_heard_by_day(club):
    ana, ben, cy = club.people(3)
    await sleep(ben)
    await ana.slash("challenge", player=ben.member)
    assert f"<@{ben.id}>" in newest(club).text and newest(club).has("Accept") and not woken(club)
    await club.wait(8 * HOUR)
    await cy.slash("challenge", player=ben.member)
    assert ben.id in woken(club)


async def test_an_invitation_to_several_is_heard_by_those_who_are_awake(club):
    ana, ben, cy = club.people(3)
    await sleep(ben)
    await club.lobby("5211", [ana])
    await invite(ana, ben.member, cy.member)
    assert woken(club) == {cy.id}


async def test_a_slow_challenge_that_is_accepted_at_night_lets_its_sender_sleep(club):
    ana, ben = club.people(2)
    await sleep(ana)
    await ana.slash("challenge", player=ben.member, game="5211", pace="daily")
    await club.wait(HOUR)
    await ben.tap(newest(club), "Accept")
    assert (await club.table()).status == "live" and ana.id not in woken(club)


async def test_a_slow_lobby_that_fills_at_night_lets_its_host_sleep(club):
    ana, ben = club.people(2)
    await sleep(ana)
    await club.lobby("5211", [ana], pace="daily")
    await club.wait(HOUR)
    await ben.tap(club.board(), "Join")
    await club.wait(HOUR)
    assert "can start" in newest(club).text and not woken(club)


async def test_a_slow_cup_is_dealt_and_won_without_waking_its_champion(club):
    ana, ben, cy = people = club.people(3)
    await sleep(ana)
    await (cup := Hosted(club)).start(people, pace="daily")
    await cup.lose(ben)
    await cup.lose(cy)
    assert "Champion: Ana" in cup.endings[0].text and woken(club) == {ben.id, cy.id}


async def test_a_game_that_ends_at_night_on_your_turn_is_told_in_the_morning(club):
    await club.wait(20 * HOUR)
    first, second = await club.start("sequence", club.people(2), pace="daily")
    await sleep(first)
    await club.wait(4 * HOUR)
    (panel,) = first.dms
    await club.resign(second)
    assert [(message.id, message.your_turn) for message in first.dms] == [(panel.id, False)]
    await club.wait(8 * HOUR)
    (result,) = first.dms
    assert result.id != panel.id and result.is_result

"""Whoever loses a seat or a game without looking is told, once."""

import json

from bot.tables.model.clocks import DAY
from tests.features.invitations.test_invitations import admin_of
from tests.harness import internals
from tests.harness.inviting import newest
from tests.harness.shortcuts import play_three_turns


def told(club, words, channel=None):
    """Whom each message with these words has notified."""
    return [internals.mentioned_in(club.env, each) for each in club.messages(channel) if words in each.text]


async def test_a_removal_is_told_once_through_a_restart_and_is_kept_for_a_day(club):
    ana, ben, _ = people = club.people(3)
    await ana.choose(await ana.tap(await club.lobby("5211", people), "Options"), "Remove", "Ben")
    await club.restart()
    assert told(club, "The host removed you") == [[ben.id]]
    answer = await ben.tap(await ben.slash("privacy"), "Export my data")
    assert "removed from a lobby" in json.dumps(json.loads(club.download(answer.files[0]["file"])))
    await club.wait(DAY + 1)
    assert not club.sql("SELECT * FROM announcement_people WHERE user_id = ?", ben.id)
    assert len(told(club, "The host removed you")) == 1


async def test_forgetting_erases_what_was_announced(club):
    ana, ben = people = club.people(2)
    await ana.choose(await ana.tap(await club.lobby("5211", people), "Options"), "Remove", "Ben")
    await ben.tap(await ben.tap(await ben.slash("privacy"), "Forget me"), "Forget me for good")
    assert not club.sql("SELECT * FROM announcement_people")


async def test_the_end_of_a_slow_game_reaches_someone_whose_dms_are_off(club):
    ana, ben = people = club.people(2)
    await ben.choose(await ben.slash("settings"), "Where to call you", "Call me in the channel")
    await club.start("sequence", people, pace="daily")
    await club.resign(ana)
    assert told(club, "Your game of Sequence is over") == [[ben.id]] and not ben.dms


async def test_turning_dms_on_brings_the_panel_of_a_waiting_turn(club):
    people = club.people(2)
    for person in people:
        await person.choose(await person.slash("settings"), "Where to call you", "Call me in the channel")
    await club.start("sequence", people, pace="daily")
    waiting = await club.on_turn(people)
    await club.wait(3600)
    await waiting.tap(await waiting.slash("privacy"), "Turn DMs on")
    assert [message.your_turn for message in waiting.dms] == [True]


async def test_the_players_of_a_voided_game_are_told(club):
    boss = admin_of(club)
    first, second = await club.start("5211", club.people(2))
    await play_three_turns(club)
    await club.resign(first)
    await boss.choose(await boss.admin("Void a result"), "Void a game", "#")
    await boss.tap(boss.ephemerals()[-1], "Void it")
    assert "voided your game" in newest(club).text and told(club, "voided your game") == [[first.id, second.id]]

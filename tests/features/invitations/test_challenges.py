"""Challenges, and that nobody can be pestered with them."""

import json
from dataclasses import replace

import discord
import pytest

from bot.features.privacy.setup import setup as set_up_privacy
from loopback.seen import Tap
from tests.harness import internals
from tests.harness.club import Person, open_club
from tests.harness.inviting import newest, pings

MINUTE, HOUR, DAY = 60, 3600, 86400


def tables(club):
    return [status for (status,) in club.sql("SELECT status FROM tables")]


async def challenge(person, rival=None, **options):
    return await person.slash("challenge", **({"player": rival.member} if rival else {}), **options)


def private_channel(club):
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden[club.env.bot.user] = discord.PermissionOverwrite(view_channel=True)
    return club.guild.create_text_channel("staff", overwrites=hidden)


async def test_from_a_challenge_to_both_hands_is_one_tap(club):
    ana, ben = club.people(2)
    await challenge(ana, ben)
    (post,) = club.messages()
    assert post.labels[:3] == ["Accept", "Decline", "Cancel"] and "Rated · 90 seconds" in post.text
    assert pings(club) == [[ben.id]] and not ben.dms and not tables(club)
    await ben.tap(post, "Accept")
    assert ana.panel.picture and ben.panel.picture and (await club.table()).rated
    assert pings(club) == [[ben.id], [ana.id]] and not any(message.has("Accept") for message in club.messages())


async def test_a_deleted_challenge_comes_back_without_a_ping_so_that_it_can_be_cancelled(club):
    ana, ben = club.people(2)
    await challenge(ana, ben)
    internals.delete_message(club.env, club.messages()[0])
    await club.env.settle()
    (post,) = club.messages()
    assert pings(club) == [[ben.id]]
    await ana.tap(post, "Cancel")
    assert not any(message.has("Accept") for message in club.messages())


async def test_it_survives_a_restart_and_closed_dms_and_deals_in_a_thread_if_the_channel_is_taken(club):
    ana, ben, cy = club.people(3)
    for person in (ana, ben):
        person.close_dms()
    await challenge(ana, ben, game="rummy", pace="daily")
    post = newest(club)
    assert (await cy.slash("5211 play")).has("Join")
    await club.restart(down_for=2 * DAY)
    assert (await ben.tap(post, "Accept")).picture
    table, call = await club.table(), newest(club)
    assert (table.game.key, table.pace, table.channel_id) == ("rummy", "daily", club.channel.threads[0].id)
    assert call.has("Go to the table") and (await ana.tap(call, "My hand")).picture
    await club.wait(HOUR)
    assert call.id not in [message.id for message in club.messages()]


async def test_the_apps_menu_challenges_to_the_game_that_was_played_last(club):
    ana, ben = club.people(2)
    await club.start("5211", [ana], bots=1)
    await club.resign(ana)
    await ana.member.context_menu(club.channel, "Challenge", ben.member)
    assert "challenges you to 5211" in newest(club).text


async def test_two_people_accepting_at_once_start_one_game(club):
    ana, ben, cy = club.people(3)
    await challenge(ana)
    for person in (ben, ben, cy):
        person.emit(newest(club), "Accept")
    await club.env.settle()
    assert tables(club) == ["live"] and not club.channel.threads
    assert sum("no longer open" in each.text for person in (ben, cy) for each in person.ephemerals()) == 2


async def test_two_open_challenges_are_paired_only_on_the_same_terms(club):
    ana, ben, cy = club.people(3)
    await challenge(ana, game="sequence")
    assert "already" in (await challenge(ana, game="sequence")).text
    await challenge(ben, game="sequence", pace="daily")
    await club.restart()
    assert not tables(club)
    cy.close_dms()
    assert (await cy.tap(await cy.slash("play"), Tap("rival:sequence"))).picture
    assert set((await club.table()).people) == {ana.id, cy.id}
    assert (await challenge(ana, game="sequence", pace="daily")).picture
    assert tables(club) == ["live", "live"]


async def test_changed_terms_need_a_fresh_tap_and_may_meet_an_open_challenge(club):
    ana, ben, cy = club.people(3)
    await challenge(cy, game="5211")
    await challenge(ana)
    seen = newest(club)
    assert "Only whoever sent" in (await ben.tap(seen, "Options")).text
    await ana.choose(await ana.tap(seen, "Options"), "Game", "Rummy")
    assert "just changed" in (await ben.tap(seen, "Accept")).text and "Rummy" in newest(club).text
    await ana.choose(ana.ephemerals()[-1], "Game", "5211")
    assert set((await club.table()).people) == {ana.id, cy.id}
    assert not any(message.has("Accept") for message in club.messages())


@pytest.mark.parametrize(("pace", "wait"), [("live", 15 * MINUTE), ("daily", 3 * DAY)])
async def test_it_waits_and_then_offers_a_computer(club, pace, wait):
    ana, ben = club.people(2)
    await challenge(ana, ben, pace=pace)
    await club.restart(down_for=wait - 10)
    assert newest(club).has("Accept")
    await club.wait(11)
    assert "nobody came" in newest(club).text and pings(club)[-1] == [ana.id]
    assert (await ana.tap(newest(club), "Play the computer")).picture
    await club.wait(HOUR)
    assert club.sql("SELECT * FROM invitation_people") == club.sql("SELECT * FROM posts") == []


async def test_only_the_right_person_answers_or_cancels(club):
    ana, ben, cy = club.people(3)
    await challenge(ana, ben)
    post = newest(club)
    for person, button, told in [
        (cy, "Accept", "someone else"),
        (cy, "Decline", "someone else"),
        (ana, "Accept", "your own"),
        (ben, "Cancel", "Only whoever sent"),
    ]:
        assert told in (await person.tap(post, button)).text
    await ana.tap(post, "Cancel")
    assert "no longer open" in (await ben.tap(post, "Accept")).text and not tables(club)


async def test_yourself_a_bot_or_someone_who_cannot_see_the_channel_gets_a_clear_answer(club):
    ana, ben = club.people(2)
    robot = club.guild.add_member(club.env.create_user("Robot", bot=True))
    admin = club.guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
    boss, staff = Person(club, "Boss", roles=[admin]), private_channel(club)
    await club.env.settle()
    answers = [
        await challenge(ana, ana),
        await ana.slash("challenge", player=robot),
        await challenge(boss, ben, channel=staff),
    ]
    for answer, told in zip(answers, ("yourself", "a bot", "cannot see this channel"), strict=True):
        assert answer.ephemeral and told in answer.text
    assert not pings(club) and not club.sql("SELECT * FROM invitations")


async def test_what_is_in_a_hidden_channel_is_neither_listed_nor_paired(club):
    (ana,) = club.people(1)
    admin = club.guild.create_role("Admin", permissions=discord.Permissions(administrator=True))
    boss, staff = Person(club, "Boss", roles=[admin]), private_channel(club)
    await club.env.settle()
    await boss.slash("rummy play", staff)
    await challenge(boss, channel=staff)
    assert club.messages(staff)[-1].has("Accept") and "Boss" not in (await ana.slash("play")).text
    await challenge(ana)
    assert tables(club) == ["lobby"]


async def test_one_is_open_between_two_people_and_a_decline_stops_repeats_for_an_hour(club):
    ana, ben = club.people(2)
    await challenge(ana, ben)
    for sender, rival in ((ana, ben), (ben, ana)):
        assert "open already" in (await challenge(sender, rival)).text
    await ben.tap(newest(club), "Decline")
    assert "Ben declined" in newest(club).text
    await club.restart(down_for=HOUR - 10)
    assert "after an hour" in (await challenge(ana, ben)).text
    await club.wait(11)
    assert not (await challenge(ana, ben)).ephemeral


async def test_cancelling_and_sending_again_has_limits(club, monkeypatch):
    monkeypatch.setattr("bot.features.invitations.services.limits.AN_HOUR", 4)
    ana, ben, cy = club.people(3)
    for _ in range(3):
        await challenge(ana, ben)
        await ana.tap(newest(club), "Cancel")
    assert "one person 3 times an hour" in (await challenge(ana, ben)).text
    await challenge(ana)
    assert "4 invitations an hour" in (await challenge(ana, cy)).text
    assert pings(club) == [[ben.id]] * 3


async def test_anyone_can_turn_them_off(club):
    ana, ben = club.people(2)
    await club.core.preferences.change(ben.id, lambda old: replace(old, invitations=False))
    assert "turned invitations off" in (await challenge(ana, ben)).text and not pings(club)


async def test_a_challenger_who_has_since_reached_the_limit_is_not_dealt_in(tmp_path, no_error_logs):
    async with open_club(tmp_path / "parlour.db", tables_per_person=1) as club:
        ana, ben = club.people(2)
        await challenge(ana, ben)
        post = newest(club)
        await ana.slash("rummy play", pace="daily")
        assert "Another player" in (await ben.tap(post, "Accept")).text and tables(club) == ["lobby"]


@pytest.mark.parametrize("who", [0, 1], ids=["sender", "guest"])
async def test_the_export_and_forget_me_cover_invitations(club, who):
    people = club.people(2)
    await challenge(*people)
    person, other = people[who], people[1 - who]
    export = await set_up_privacy(club.core).export(person.id)
    assert export["invitations"][0]["kind"] == "challenge" and str(other.id) not in json.dumps(export)
    await person.tap(await person.tap(await person.slash("privacy"), "Forget me"), "Forget me for good")
    assert not any(message.has("Accept") for message in club.messages())
    assert club.sql("SELECT user_id FROM invitation_people") == [(other.id,)]


async def test_a_deleted_channel_is_tried_once_for_all_its_challenges(club):
    for person, game in zip(club.people(3), ("sequence", "rummy", "5211"), strict=True):
        await challenge(person, game=game)
        await club.wait(MINUTE)
    internals.delete_channel(club.env, club.channel)
    before = len(club.requests("*", f"/channels/{club.channel.id}/*"))
    for _ in range(15):
        await club.wait(MINUTE)
    assert len(club.requests("*", f"/channels/{club.channel.id}/*")) == before + 1
    assert not club.sql("SELECT * FROM posts")


async def test_looking_for_a_rival_twice_shows_the_challenge_that_is_open(club):
    (ana,) = club.people(1)
    answers = [await ana.tap(await ana.slash("play"), "Find a rival") for _ in range(2)]
    assert answers[0].text == answers[1].text and len(club.sql("SELECT * FROM invitations")) == 1

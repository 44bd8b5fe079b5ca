"""Discord's less obvious behaviour: hidden channels, archived threads, mentions, nonces and bans."""

import shutil

import discord

from bot.store.backup import back_up
from bot.tables.model.clocks import MINUTE
from tests.features.cups.hosting import Hosted
from tests.features.invitations.test_invitations import admin_of
from tests.harness import internals
from tests.harness.club import open_club
from tests.harness.inviting import newest
from tests.messaging.test_outages import quiet_table

POSTING = "POST", "/channels/*/messages"


async def while_down(club, event):
    await internals.kill(club.env)
    event()
    await internals.attach(club.env, club.new_bot())
    await club.wait(5)


async def test_a_private_thread_s_result_stays_in_it_once_the_thread_has_been_archived(club):
    ana, ben = club.people(2)
    thread = internals.create_private_thread(club.env, club.channel, [ana.id, ben.id, club.bot.user.id])
    await club.env.settle()
    await club.start("5211", [ana, ben], thread)
    internals.uncache_thread(club.env, thread)
    await club.resign(ana)
    assert (await club.table()).status == "over" and [each.text for each in club.messages()] == ["secret"]


async def test_names_stay_outside_masked_links(club):
    """The harness fails any test in which a link's text has an emoji or a backslash."""
    ana, ben = club.people(2)
    internals.set_nickname(club.env, ana.member, "🃏_Ana_")
    await club.lobby("rummy", [ana])
    await ana.slash("5211 play", bots=1)
    await ana.tap(club.board(club.thread(await club.table())), "Start")
    assert (await ben.slash("play")).text.count("](https") == 2
    await club.resign(ana)
    assert "🤖" in newest(club).text and "[Go to the game](https" in newest(club).text


async def test_the_edit_after_a_ping_repeats_its_mention(club):
    ana, ben = club.people(2)
    await ana.slash("challenge", player=ben.member)
    await club.restart()
    edits = [call.json["allowed_mentions"] for call in club.requests("PATCH", "*") if "components" in (call.json or {})]
    assert len(edits) == 2 and all([int(each) for each in edit["users"]] == [ben.id] for edit in edits)


async def test_a_rematch_can_be_dealt_in_a_channel_that_has_only_threads(club):
    ana, ben = club.people(2)
    await club.lobby("rummy", [ben])
    await ana.slash("5211 play")
    thread = club.thread(await club.table())
    internals.deny_everyone(club.env, club.channel, discord.Permissions(send_messages=True))
    internals.announce_channel_update(club.env, club.channel)
    await club.env.settle()
    club.bot.venues.find(club.guild.id, thread.id).check()


async def test_a_hidden_channel_is_not_listed_under_its_false_name(club):
    boss, staff = admin_of(club), club.guild.create_text_channel("___hidden___")
    await club.env.settle()
    await boss.allow(staff)
    internals.deny_everyone(club.env, staff, discord.Permissions(view_channel=True))
    internals.announce_channel_update(club.env, staff)
    await club.env.settle()
    listed = await boss.admin("Channels")
    assert [each["label"] for each in listed.select("Take")["options"]] == ["#hidden-channel"]
    assert f"<#{staff.id}>" in listed.text


async def test_a_limit_on_new_threads_is_called_one(club):
    ana, ben = club.people(2)
    await club.lobby("rummy", [ana])
    club.env.inject_error("POST", "/channels/*/threads", status=429, code=0)
    assert "holding back new threads" in (await ben.slash("5211 play")).text


async def test_help_and_privacy_say_how_to_reach_the_operator(tmp_path, no_error_logs):
    settings = {"contact": "ops_team@example.org", "privacy_url": "https://example.org/privacy"}
    async with open_club(tmp_path / "parlour.db", **settings) as club:
        for command in "help", "privacy":
            text = (await club.people(1)[0].slash(command)).text
            assert "problem: `ops_team@example.org`" in text and "policy: <https://example.org/privacy>" in text


async def test_a_post_that_was_rejected_once_comes_by_itself(club):
    first, second = await club.start("5211", club.people(2))
    await club.resign(second)
    club.env.inject_error(*POSTING, status=400, code=20009)
    await first.tap(club.board(), "Rematch")
    assert not newest(club).has("Accept")
    await club.wait(6)
    assert newest(club).has("Accept")


async def test_a_board_comes_at_once_if_its_nonce_names_a_deleted_message(club):
    await quiet_table(club)
    club.env.inject_error(*POSTING, status=404, code=10008)
    internals.delete_message(club.env, club.board())
    await club.wait(1)
    refused, accepted = (call.json["nonce"] for call in club.requests(*POSTING)[-2:])
    assert club.board().picture and refused != accepted


async def test_an_open_cup_whose_message_was_deleted_while_the_bot_was_down_is_posted_again(club):
    await (cup := Hosted(club)).create([])
    await while_down(club, lambda: internals.delete_message(club.env, cup.standings))
    assert cup.standings.has("Enter")


async def test_an_open_cup_whose_channel_was_deleted_while_the_bot_was_down_is_cancelled(club):
    await (cup := Hosted(club)).create([])
    await while_down(club, lambda: internals.delete_channel(club.env, club.channel))
    assert (await cup.stored()).status == "cancelled"


async def test_a_restore_gives_a_cup_s_message_its_controls_back(club, tmp_path):
    await (cup := Hosted(club)).create(club.people(3))
    back_up(club.path, tmp_path / "backup.db")
    await cup.host.tap(cup.standings, "Start")
    await while_down(club, lambda: shutil.copy(tmp_path / "backup.db", club.path))
    assert cup.standings.has("Enter") and cup.standings.has("Start")


async def test_a_ban_stops_the_clocks_and_the_requests(club):
    first, _ = await club.start("sequence", club.people(2))
    club.env.inject_error("*", "/*", status=429, code=0, times=None)
    internals.delete_message(club.env, club.board())
    await club.wait(10)
    made = len(club.requests("*", "*"))
    await club.wait(10 * MINUTE)
    assert not club.stored_moves() and len(since := club.requests("*", "*")[made:]) < 15
    assert all("oauth2" in call.path for call in since)
    internals.clear_faults(club.env)
    await club.wait(2 * MINUTE)
    assert club.board().picture and not club.stored_moves() and first.panel.your_turn

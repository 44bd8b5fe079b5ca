"""Requests that fail or hang cost nobody a turn, and no table's messages stay wrong."""

import asyncio
import shutil

import pytest

from bot.messaging import venues
from bot.messaging.errors import NO_ACCESS, AccessDenied
from bot.messaging.rate_limiter import RateLimiter, Urgency
from bot.messaging.reply import Token
from bot.messaging.sync.channels import Channels
from bot.store.backup import back_up
from tests.harness import internals


def timeouts(club):
    return [move for move in club.stored_moves() if move[2] == "clock"]


async def pass_time(club, seconds):
    for _ in range(seconds // 15):
        await club.wait(15)


async def test_six_minutes_of_failed_requests_stop_the_clocks_until_discord_is_back(club):
    first, _ = await club.start("sequence", club.people(2))
    club.env.inject_error("*", "*", status=503, times=None)
    await pass_time(club, 360)
    assert club.core.outages.ongoing and not timeouts(club)
    internals.clear_faults(club.env)
    await pass_time(club, 75)
    assert not club.core.outages.ongoing and not timeouts(club) and first.panel.your_turn
    await pass_time(club, 600)
    assert timeouts(club)


async def test_one_broken_board_stops_no_clock(club):
    first, _ = await club.start("sequence", club.people(2))
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/*", status=503, times=None)
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await club.take_turn(first)
    await pass_time(club, 195)
    assert len(timeouts(club)) == 1


async def test_the_clock_waits_for_one_player_whom_nothing_reaches(club):
    first, second = await club.start("sequence", club.people(2))
    for channel in (second.user.dm_channel, club.channel):
        club.env.inject_error("*", f"/channels/{channel.id}/*", status=503, times=None)
    await club.take_turn(first)
    await pass_time(club, 600)
    assert not timeouts(club) and not club.core.outages.ongoing
    internals.clear_faults(club.env)
    await pass_time(club, 75)
    assert second.panel.your_turn and not timeouts(club)


async def test_an_edit_that_is_never_answered_does_not_freeze_the_panel(club, monkeypatch):
    first, second = await club.start("sequence", club.people(2))
    await club.take_turn(first)
    edit, hung, panel_id = Token.edit, [], first.panel.id

    async def hang_once(token, payload):
        await edit(token, payload)
        if token.message_id == panel_id and not hung:
            hung.append(token.message_id)
            async with token.requests.sending():
                await asyncio.sleep(3600)

    monkeypatch.setattr(Token, "edit", hang_once)
    await club.take_turn(second)
    await club.wait(16)
    await club.take_turn(first)
    assert hung and len(club.stored_moves()) == 3 and not first.panel.your_turn


async def test_a_limit_on_old_messages_is_waited_out(club):
    first, second = await club.start("sequence", club.people(2), pace="untimed")
    await club.wait(15 * 60)
    old = club.board()
    club.env.inject_error("PATCH", f"*/messages/{old.id}", status=429, code=30046, times=2)
    await club.take_turn(first)
    await club.wait(2)
    assert club.board().id == old.id and f"**{second.name}** to play" in club.board().text


async def quiet_table(club):
    """Its messages are known to be up to date, and are no longer in memory."""
    people = await club.start("sequence", club.people(2), pace="untimed")
    await club.wait(3601)
    assert club.sql("SELECT synced_version = version FROM tables") == [(1,)]
    return people


@pytest.mark.parametrize("when", ["while the bot is down", "after the restart"])
async def test_a_quiet_tables_deleted_board_comes_back(club, when):
    await quiet_table(club)
    old = club.board()
    if when == "while the bot is down":
        await internals.kill(club.env)
        internals.delete_message(club.env, old)
        await internals.attach(club.env, club.new_bot())
    else:
        calls = len(club.env.http_requests)
        await club.restart()
        assert [call.method for call in club.env.http_requests[calls:] if call.method != "GET"] == ["PATCH"]
        assert club.board() == old
        internals.delete_message(club.env, old)
    await club.env.settle()
    assert club.board().id != old.id


async def test_a_restored_table_shows_the_turn_of_the_backup(club, tmp_path):
    first, second = await quiet_table(club)
    back_up(club.path, tmp_path / "backup.db")
    await club.take_turn(first)
    await internals.kill(club.env)
    shutil.copy(tmp_path / "backup.db", club.path)
    await internals.attach(club.env, club.new_bot())
    await club.env.settle()
    assert f"**{first.name}** to play" in club.board().text and first.panel.your_turn
    await club.take_turn(first)
    assert second.panel.your_turn


async def test_a_board_catches_up_when_access_returns_to_a_thread_that_the_gateway_has_forgotten(club):
    first, second = await quiet_table(club)
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=403, code=50013, times=None)
    await club.take_turn(first)
    await club.wait(2 * 3600)
    internals.clear_faults(club.env)
    club.bot.get_guild(club.guild.id)._channels.pop(club.channel.id)
    internals.announce_channel_update(club.env, club.guild.create_text_channel("other"))
    await club.env.settle()
    assert f"**{second.name}** to play" in club.board().text


async def test_a_removal_during_a_reconnect_ends_the_servers_tables(club):
    await club.start("sequence", club.people(2), pace="untimed")
    user = {"id": str(club.bot.user.id), "username": "Parlour", "discriminator": "0", "avatar": None}
    internals.emit(club.env, "READY", {"shard": [0, 1], "guilds": [], "user": user})
    await club.wait(5)
    assert (await club.table()).ended == "gone"


async def test_catching_up_with_overdue_slow_tables_gets_no_new_table_refused(club, monkeypatch):
    people = club.people(2)
    for _ in range(2):
        await club.start("sequence", people, club.guild.create_text_channel("slow"), pace="daily")
    wait = RateLimiter._wait_for_room
    monkeypatch.setattr(
        RateLimiter, "_wait_for_room", lambda *turn: club.env.external_wait(wait(*turn), reason="queue")
    )
    monkeypatch.setattr(venues, "OVERLOADED_SECONDS", dict.fromkeys(venues.OVERLOADED_SECONDS, 0.1))
    club.settings["requests_per_second"] = 1
    await club.restart(down_for=2 * 24 * 3600)
    await club.wait(0.5)
    with internals.as_the_bot(club.env):
        assert max(map(club.bot.limiter.longest_wait, (Urgency.SLOW, Urgency.BACKGROUND))) > 0.1
    assert (await people[0].slash("rummy play")).has("Join")
    await club.wait(60)
    assert club.bot.sync.backlog == 0


@pytest.mark.parametrize(("times", "attempts"), [(1, 2), (None, 5)])
async def test_a_board_that_discord_rejects_is_tried_again_a_few_times(club, times, attempts):
    first, second = await quiet_table(club)
    club.env.inject_error("POST", path := f"/channels/{club.channel.id}/messages", status=400, code=240000, times=times)
    await club.take_turn(first)
    assert "Discord rejects it" in second.panel.text
    await club.wait(6)
    assert (f"**{second.name}** to play" in club.board().text) == ("rejects" not in second.panel.text) == bool(times)
    await club.wait(7200)
    assert len(club.requests("POST", path)) == attempts


async def test_a_board_that_a_shutdown_interrupts_is_left_for_the_next_start(club, caplog):
    await club.start("sequence", club.people(2), pace="untimed")
    table, repository = await club.table(), club.core.repository
    await repository.close()
    repository.drop(table.id)
    club.bot.sync.refresh(table.id)
    await club.wait(1)
    assert club.bot.sync.backlog and not [record for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.parametrize("same_server", [False, True])
async def test_a_refusal_is_remembered_unless_its_own_server_changed_while_it_was_on_its_way(club, same_server):
    channels, sent = Channels(club.bot, club.now), 0
    for _ in range(2):
        with pytest.raises(AccessDenied):
            async with channels.using(club.channel.id, "post", club.guild.id):
                sent += 1
                channels.note_change(club.guild.id + (not same_server))
                raise AccessDenied("HTTP 403", NO_ACCESS)
    assert sent == 1 + same_server


async def test_a_change_in_another_server_does_not_bring_a_new_request_to_a_channel_that_is_not_cached(club):
    channels, sent, unknown_channel = Channels(club.bot, club.now), 0, 12345

    async def post():
        nonlocal sent
        with pytest.raises(AccessDenied):
            async with channels.using(unknown_channel, "post", club.guild.id):
                sent += 1
                raise AccessDenied("HTTP 403", NO_ACCESS)

    for changed, requests in ((1, 1), (1, 1), (club.guild.id, 2)):
        channels.note_change(changed)
        await post()
        assert sent == requests

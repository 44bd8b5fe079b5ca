"""Where the commands work, where a table may open, and what comes last in a channel."""

import discord
import pytest

from tests.harness import internals
from tests.harness.shortcuts import skip_moves


async def test_commands_are_synced_for_servers_only_and_only_when_they_change(club):
    await club.restart()
    (sync,) = club.requests("PUT", "/applications/*/commands")
    assert {tuple(command["integration_types"]) for command in sync.json} == {(0,)}


async def test_a_refused_sync_names_its_cause_and_the_bot_goes_on(club, caplog):
    club.sql("DELETE FROM facts WHERE name = 'commands'")
    club.env.inject_error("PUT", "/applications/*/commands", status=400, code=50240)
    await club.restart()
    assert "Turn off Activities" in caplog.text and (await club.people(1)[0].slash("rummy play")).has("Join")
    await club.restart()
    assert len(club.requests("PUT", "/applications/*/commands")) == 3


async def test_a_command_from_a_server_without_the_bot_gets_the_invite_link(club):
    (ana,) = club.people(1)
    internals.emit(club.env, "GUILD_DELETE", {"id": str(club.guild.id)})
    answer = await ana.slash("rummy play")
    assert answer.ephemeral and "/oauth2/authorize" in answer.text and not club.sql("SELECT * FROM tables")


async def test_a_voice_chat_needs_connect(club):
    (ana,) = club.people(1)
    voice = club.guild.create_voice_channel("voice")
    internals.deny_everyone(club.env, voice, discord.Permissions(connect=True))
    answer = await ana.slash("rummy play", voice)
    assert "**Connect**" in answer.text and not club.sql("SELECT * FROM tables")


@pytest.mark.parametrize("member", [False, True])
async def test_a_private_thread_needs_the_bot_in_it_and_never_leads_to_a_public_one(club, member):
    (ana,) = club.people(1)
    thread = internals.create_private_thread(club.env, club.channel, [ana.id, *[club.bot.user.id] * member])
    await club.env.settle()
    internals.deny_everyone(club.env, club.channel, discord.Permissions(manage_threads=True))
    first, second = [await ana.slash("rummy play", thread) for _ in range(2)]
    assert first.has("Join") if member else "not in this private thread" in first.text, first.text
    assert second.ephemeral and not club.requests("POST", "*/threads")


async def test_a_buried_lobby_is_posted_again_but_not_more_than_once_a_minute(club):
    ana, ben = club.people(2)
    old = await club.lobby("rummy", [ana])
    await club.restart()
    for _ in range(10):
        await ben.member.send(club.channel, "chat")
    again = club.messages()[-1]
    assert again.has("Join") and old.id not in [message.id for message in club.messages()]
    for _ in range(10):
        await ben.member.send(club.channel, "chat")
    assert club.board().id == again.id
    await club.wait(60)
    await ben.member.send(club.channel, "chat")
    assert club.messages()[-1].has("Join")


async def test_after_a_rematch_the_new_game_is_newest_and_your_own_panel_comes_last(club):
    (ana,) = club.people(1)
    await club.start("sequence", [ana], bots=1)
    await ana.tap(club.board(), "My hand")
    await skip_moves(club)
    await club.wait(2 * 3600)
    await ana.tap(result := club.board(), "Rematch")
    *_, board, panel = club.messages(viewer=ana)
    assert board == club.board() and not board.is_result and panel.ephemeral and panel.picture
    assert result.id in [message.id for message in club.messages()] and not ana.dms[-1].is_result


async def test_someone_who_loses_their_seat_keeps_no_panel(club):
    first, _ = await club.start("sequence", club.people(2))
    with internals.as_the_bot(club.env):
        await club.core.repository.change(1, lambda table, _: setattr(table.seat(1), "user_id", None))
    await club.env.settle()
    assert not first.dms and not club.sql("SELECT * FROM messages WHERE owner = ?", first.id)

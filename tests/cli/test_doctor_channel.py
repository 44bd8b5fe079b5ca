import math
import re

import discord
import pytest

from bot.cli.channel_trial import try_channel
from bot.cli.lock import sole_use_of
from loopback import model
from loopback.gateway import TOKEN
from loopback.seen import walk
from loopback.server import open_discord
from tests.harness.operator import contents, parlour, running, until


@pytest.fixture
async def server(monkeypatch):
    async with open_discord() as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api/v10")
        yield server


@pytest.fixture
def channel(server):
    return server.world.add_channel(server.world.add_guild("The Snug"))


def left_behind(server):
    return [message for channel in server.world.channels.values() for message in channel.messages.values()]


async def test_beside_a_running_bot_it_sends_each_kind_of_message_and_takes_no_click(server, channel, shell):
    versions = {}
    server.world.watchers.append(lambda m: versions.setdefault(m.id, []).append((m.content, m.components, m.uploads)))
    with sole_use_of(shell / "parlour.db"):
        before = contents(shell)
        async with running(server, shell, "doctor", "--channel", str(channel.id)) as doctor:
            assert await doctor.exit_code() == 0, doctor.output
        assert contents(shell) == before

    notice, picture, ((_, largest, _),), in_thread = versions.values()
    assert [(bool(content), bool(components)) for content, components, _ in notice] == [(True, False), (False, True)]
    assert len({uploads for _, _, uploads in picture}) == 3
    assert len(list(walk(largest))) == 40
    assert sum(len(part.get("content", "")) for part in walk(largest)) == 4000
    assert len(in_thread) == 1 and channel.guild.channels[1].archived
    assert doctor.output.count("Discord accepted it") == 13 and "archived instead" in doctor.output
    assert not (left_behind(server) or server.gateway.logins) and "while the bot is running" in doctor.output


async def button_in(channel):
    await until(lambda: any(message.seen.has("Tap me") for message in channel.messages.values()))
    return next(message for message in channel.messages.values() if message.seen.has("Tap me"))


async def test_after_the_operator_s_tap_it_tries_what_every_panel_depends_on(server, channel, shell):
    ana = server.world.add_user("Ana")
    async with running(server, shell, "doctor", "--channel", str(channel.id)) as doctor:
        button = await button_in(channel)
        tap = server.tap(ana, button, button.seen.button("Tap me"))
        assert await doctor.exit_code() == 0, doctor.output
    for step in (
        "answer the tap with a picture",
        "edit that picture by token",
        "send an ephemeral panel",
        "post the DM",
    ):
        assert re.search(rf"ok +{step}: Discord accepted it in \d+ ms", doctor.output)
    assert tap.first_shown.uploads != button.uploads and tap.followups[0].viewer is ana and ana.dm
    assert not (left_behind(server) or contents(shell))


async def test_it_answers_no_player_and_lets_go_of_the_gateway_if_one_comes(server, channel, shell):
    async with running(server, shell, "doctor", "--channel", str(channel.id)) as doctor:
        await button_in(channel)
        command = server.slash(server.world.add_user("Ben"), channel, "play")
        assert await doctor.exit_code() == 1
    assert "running elsewhere" in doctor.output and command.answered_in is None and not left_behind(server)


async def test_with_manage_threads_the_thread_goes_too(server, channel):
    channel.guild.granted |= model.MANAGE_THREADS
    assert await try_channel(TOKEN, channel.id, bot_is_running=True) == 0
    assert channel.guild.channels == [channel]


async def test_a_refused_step_gives_discords_answer_and_the_rest_go_on(server, channel, capsys):
    server.faults.deny(channel, model.ATTACH_FILES)
    assert await try_channel(TOKEN, channel.id, bot_is_running=True) == 2
    output = capsys.readouterr().out
    assert "FAULT  post the picture: Discord answered HTTP 403, code 50013: Missing Permissions" in output
    assert "ok     start a thread" in output and "ok     delete the notice" in output
    assert not left_behind(server)


async def test_an_unknown_channel_and_a_dm_get_nothing(server, capsys):
    dm = server.world.dm_of(server.world.add_user("Ana"))
    assert [await try_channel(TOKEN, 1, bot_is_running=True), await try_channel(TOKEN, dm.id, bot_is_running=True)] == [
        2,
        2,
    ]
    assert "Developer Mode" in capsys.readouterr().out
    assert {request.route.split()[0] for request in server.requests} == {"GET"}


async def test_an_outage_says_to_try_again(server, channel):
    server.faults.fail("/channels", 503, times=math.inf)
    assert await try_channel(TOKEN, channel.id, bot_is_running=True) == 1


@pytest.mark.parametrize("flags", [["general"], ["0"], ["1", "--offline"]])
def test_a_bad_request_is_refused_before_anything_is_tried(shell, flags):
    result = parlour("doctor", "--channel", *flags)
    assert (result.exit_code, result.stdout) == (2, "")

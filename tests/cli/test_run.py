import asyncio
import json
import os
import signal
import socket
import sqlite3
import time
from contextlib import closing, suppress
from urllib.parse import parse_qs, urlsplit

import aiohttp
import pytest

from bot.cli import commands, healthcheck, run
from bot.cli.backoff import Logins
from bot.messaging.permissions import NEEDED
from bot.store.schema import migrate
from loopback.messages import table_of
from loopback.server import open_discord
from tests.harness.operator import TOKEN, contents, free_port, parlour, running


@pytest.fixture
async def discord():
    async with open_discord() as discord:
        yield discord


async def fetch(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


def syncs(discord):
    return sum(request.route.startswith("PUT") for request in discord.requests)


async def test_a_first_start_a_game_a_stop_and_a_second_start(discord, shell):
    port, world = free_port(), discord.world
    channel, ana = world.add_channel(world.add_guild("The Snug")), world.add_user("Ana")
    settings = f'database = "données/games.db"\r\nmetrics_port = {port}\r\nlog_level = "debug"\r\nbot_delay = 0'
    (shell / "config.toml").write_text(settings, "utf-16")

    async with running(discord, shell, "run") as bot:
        await bot.says("Ready")
        link = next(word for word in bot.output.split() if "/oauth2/authorize" in word)
        assert parse_qs(urlsplit(link).query)["permissions"] == [str(NEEDED.value)]
        assert parse_qs(urlsplit(link).query)["scope"] == ["bot applications.commands"]
        lobby = await discord.slash(ana, channel, "sequence play", bots=1).shown()
        board = await discord.tap(ana, lobby, lobby.seen.button("Start")).shown()

        assert await asyncio.to_thread(healthcheck.complaint) is None
        _, metrics = await fetch(port, "/metrics")
        assert 'parlour_tables{game="sequence",status="live"} 1.0' in metrics
        assert "parlour_errors_total 0.0" in metrics
        assert "parlour_paint_queue " in metrics
        assert "parlour_answer_seconds_count 0.0" not in metrics

        second = parlour("run", DISCORD_TOKEN=TOKEN)
        assert second.exit_code == 2
        assert f"already running on {shell}/données/games.db" in second.stderr
        assert parlour("doctor", "--offline", DISCORD_TOKEN=TOKEN).exit_code == 0
        assert parlour("backup", "copy.db").exit_code == 0

        assert await bot.terminate() == 0
    assert f"table {table_of(board)}: live" in bot.output
    assert "WARNING" not in bot.output
    assert "interaction-token" not in bot.output
    assert not (shell / "données" / "games.db-wal").exists()
    assert "does not answer" in healthcheck.complaint()

    async with running(discord, shell, "run") as bot:
        await bot.connects()
        panel = await discord.tap(ana, board, board.seen.button("My hand")).shown()
        assert panel.seen.picture
        assert await bot.press_ctrl_c() == 0
    assert syncs(discord) == 1
    assert 1 < json.loads((shell / "données" / "games.db.starts").read_text())["logins"] <= discord.gateway.logins == 2


async def test_a_start_waits_for_a_program_that_has_locked_the_database(discord, shell):
    migrate(shell / "parlour.db")
    with closing(sqlite3.connect(shell / "parlour.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        async with running(discord, shell, "run") as bot:
            await bot.says("database is locked")
            rival.rollback()
            await bot.connects()
            assert await bot.terminate() == 0


async def test_after_ten_starts_it_waits_unhealthy_and_can_still_be_stopped(discord, shell):
    port = free_port()
    for _ in range(10):
        Logins(shell / "parlour.db").record(time.time())
    async with running(discord, shell, "run", PARLOUR_METRICS_PORT=port) as bot:
        await bot.says("PARLOUR_STARTUP_BACKOFF")
        assert (await fetch(port, "/health"))[0] == 503
        assert "parlour_connected 0.0" in (await fetch(port, "/metrics"))[1]
        assert await bot.terminate() == 0
    assert not discord.requests


async def test_a_refused_token_exits_2_and_says_how_to_get_one(discord, shell):
    for _ in range(10):
        Logins(shell / "parlour.db").record(time.time())
    async with running(discord, shell, "run", DISCORD_TOKEN=TOKEN, PARLOUR_STARTUP_BACKOFF="false") as bot:
        assert await bot.exit_code() == 2
    for words in ("refused the token", "discord.com/developers", "DISCORD_TOKEN"):
        assert words in bot.output


async def test_an_unreachable_discord_is_one_line(discord, shell):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        async with running(discord, shell, "run", LOOPBACK_PORT=deaf.getsockname()[1]) as bot:
            assert await bot.exit_code() == 1
    assert bot.output.startswith("Cannot reach Discord")
    assert bot.output.count("\n") == 1


async def test_a_metrics_port_in_use_is_found_before_logging_in(discord, shell):
    async with running(discord, shell, "run", PARLOUR_METRICS_PORT=discord.port) as bot:
        assert await bot.exit_code() == 2
    assert f"127.0.0.1, port {discord.port}: Address already in use" in bot.output
    assert not discord.requests


async def test_doctor_asks_discord_about_the_token_and_changes_nothing(discord, shell):
    async with running(discord, shell, "doctor") as good, running(discord, shell, "doctor", DISCORD_TOKEN=TOKEN) as bad:
        assert (await good.exit_code(), await bad.exit_code()) == (0, 2)
    assert f"permissions={NEEDED.value}" in good.output
    assert "FAULT  token: Discord refused the token" in bad.output
    assert {request.route.split()[0] for request in discord.requests} == {"GET"}
    assert not discord.gateway.logins
    assert not contents(shell)


def test_no_token_exits_2_and_creates_nothing(shell):
    result = parlour("run")
    assert result.exit_code == 2
    assert "discord.com/developers" in result.stderr
    assert "DISCORD_TOKEN" in result.stderr
    assert not contents(shell)


def test_a_folder_that_cannot_be_made_exits_2(shell):
    (shell / "file").touch()
    result = parlour("run", DISCORD_TOKEN=TOKEN, PARLOUR_DATABASE="file/games.db")
    assert result.exit_code == 2
    assert f"{shell}/file/games.db" in result.stderr


def test_the_demo_says_how_to_install_its_extra(shell, monkeypatch):
    monkeypatch.setattr(commands, "find_spec", lambda name: None)
    result = parlour("demo")
    assert result.exit_code == 2
    assert ".[demo]" in result.stderr


async def test_a_signal_stops_work_that_swallows_its_first_cancellation():
    async def connect():
        os.kill(os.getpid(), signal.SIGTERM)
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    stopping = asyncio.create_task(run._until_told_to_stop(connect()))
    assert (await asyncio.wait([stopping], timeout=5))[0] == {stopping}

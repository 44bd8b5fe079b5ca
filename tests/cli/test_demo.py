import asyncio
import os
import re
import signal
import socket
import sys
from contextlib import asynccontextmanager
from datetime import datetime
from subprocess import PIPE
from time import time

import aiohttp
import discord
import pytest

from bot.cli.demo import compat
from bot.cli.demo.server import open_demo
from loopback.seen import walk
from tests.harness.demo_page import Page, newest

PARLOUR = (sys.executable, "-c", "from bot.cli import main; main()")


@asynccontextmanager
async def running_demo(folder, *flags):
    """The real process, with `folder` as its working and temporary directory."""
    environment = os.environ | {"TMPDIR": str(folder), "PARLOUR_BOT_DELAY": "0"}
    process = await asyncio.create_subprocess_exec(
        *PARLOUR, "demo", "--no-browser", *flags, stdout=PIPE, stderr=PIPE, cwd=folder, env=environment
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def address_of(process):
    line = await asyncio.wait_for(process.stdout.readline(), 90)
    assert line, await process.stderr.read()
    return line.decode().split()[-1]


async def ending_of(process):
    _, errors = await asyncio.wait_for(process.communicate(), 90)
    return process.returncode, errors.decode()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_ends_it_and_leaves_nothing(tmp_path, ending):
    async with running_demo(tmp_path, "--people", "12") as process, aiohttp.ClientSession() as session:
        address = await address_of(process)
        assert address.startswith("http://127.0.0.1:")
        assert len((await Page().open(address, session)).shown["demo"]["people"]) == 12
        assert list(tmp_path.glob("*/parlour.db"))
        process.send_signal(ending)
        assert await ending_of(process) == (0, "")
    assert not list(tmp_path.iterdir())


async def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with running_demo(tmp_path, "--port", str(port)) as process:
            code, errors = await ending_of(process)
    assert code == 2
    assert f"port {port}" in errors and "Traceback" not in errors
    assert not list(tmp_path.iterdir())


@pytest.fixture
def later():
    """How many seconds the demo's clock is ahead."""
    return [0]


@pytest.fixture
def locale():
    return discord.Locale.british_english


@pytest.fixture
async def demo(no_error_logs, later, locale):
    async with open_demo(people=2, locale=locale, clock=lambda: time() + later[0]) as demo:
        yield demo


@pytest.fixture
async def page(demo):
    """No connection is kept open, since a jump of the clock would close it under a request."""
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True)) as session:
        yield await Page().open(demo.page.url, session)


async def test_a_tap_counts_however_old_the_page_is_and_never_lands_on_another_control(demo, page):
    await demo.people[0].slash(demo.channel, "sequence play", bots=1, level="easy")
    await page.look()
    await demo.people[1].click(demo.channel.last_message, label="Join")
    assert await page.tap("Leave") == "settled"
    await demo.people[1].click(demo.channel.last_message, label="Start")
    assert await page.tap("Join") == "rejected"


async def test_a_panel_works_after_two_idle_hours(demo, page, later, monkeypatch):
    assert await page.say("sequence play", bots=1, level="easy") == "settled"
    await page.look()
    await page.tap("Start")
    loop = asyncio.get_running_loop()
    real_time, later[0] = loop.time, 7200
    monkeypatch.setattr(loop, "time", lambda: real_time() + later[0])
    assert datetime.fromisoformat((await page.look())["profile"]["presentationTime"]).timestamp() > time() + 7100
    while not (moves := [c for c in walk(newest(await page.look())["components"]) if c.get("style") == 1]):
        await asyncio.sleep(0.05)
    before = newest(page.shown)
    assert await page.tap(moves[0]["label"]) == "settled"
    assert newest(await page.look())["components"] != before["components"]


@pytest.mark.parametrize("locale", [discord.Locale.french])
async def test_the_first_person_is_an_admin_and_all_speak_the_chosen_language(demo):
    assert "Bienvenue" in demo.channel.last_message.content
    for person, admin in zip(demo.people, (True, False), strict=True):
        heard = asyncio.ensure_future(demo.bot.wait_for("interaction"))
        await person.slash(demo.channel, "help")
        interaction = await heard
        assert interaction.permissions.administrator is admin
        assert interaction.locale is interaction.guild_locale is discord.Locale.french


async def test_nobody_can_visit_anothers_dm(demo, page):
    ana, ben = demo.people
    for channel_id in (ben.user.dm_channel.id, "nowhere", None):
        assert await page.act("viewer", viewer_id=str(ana.id), channel_id=str(channel_id)) == "rejected"
    assert (await page.look())["channelId"] == str(demo.channel.id)


async def test_simcords_private_parts_are_where_they_were(page):
    advice = "simcord has changed: mend bot/cli/demo/compat.py and page.js"
    for ours in (compat.Simulator, compat.LivePage, compat._ExtendedServer):
        overrides = [name for name, method in vars(ours).items() if getattr(method, "__override__", False)]
        assert overrides and all(hasattr(ours.__base__, name) for name in overrides), advice
    script = await (await page.request("GET", "app.js")).text()
    theirs, names = re.fullmatch(r"(.*)/\* global (.*?) \*/.*", script, re.S).groups()
    for name in names.split(", "):
        assert re.search(rf"^(const|function) {name}\b", theirs, re.M), f"{advice}: {name}"

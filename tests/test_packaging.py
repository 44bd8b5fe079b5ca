"""Parlour as it is installed: from a clone, a wheel, a git URL and the Dockerfile, always outside the checkout."""

import asyncio
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
import zipfile
from contextlib import suppress
from importlib.metadata import requires
from pathlib import Path
from random import Random

import aiohttp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.games.registry import GAMES
from bot.i18n import locales
from loopback.group import Group
from loopback.messages import next_tap, table_of
from loopback.seen import walk
from loopback.server import open_discord
from tests.harness.demo_page import Page, newest
from tests.harness.operator import PATIENCE_SECONDS, ROOT, free_port, running, without_settings

SOURCES = ("pyproject.toml", "constraints.txt", "README.md", ".gitignore", "bot", "cogs")


def clean_environment():
    """With none of Parlour's settings, nor those of the `make` that may be running these tests."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "ARGS"))}
    return without_settings(kept) | {"PYTHON": sys.executable, "PYTHONPATH": ""}


def call(*command, cwd, **variables):
    done = subprocess.run(command, cwd=cwd, env=clean_environment() | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy(source, target):
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))
    else:
        shutil.copy(source, target)


def build_wheel(folder, *flags):
    call(sys.executable, "-m", "build", "--outdir", folder / "dist", *flags, ROOT, cwd=folder)
    return next(folder.glob("dist/*.whl"))


def install(folder, requirement):
    call(sys.executable, "-m", "venv", "clean", cwd=folder)
    call(folder / "clean/bin/pip", "install", requirement, cwd=folder)
    assert "doctor" in call(folder / "clean/bin/parlour", "--help", cwd=folder)
    return folder / "clean/bin/python"


async def play(discord, game, *, taps=None, level="easy"):
    """One person against the computer, for so many taps or to the result."""
    world, rng = discord.world, Random(1)
    channel, ana = world.add_channel(world.add_guild("The Snug")), world.add_user("Ana")
    lobby = await discord.slash(ana, channel, f"{game} play", bots=1, level=level).shown()
    group = Group(discord, channel, [ana], game, table_of(lobby))
    await group.start(lobby)
    async with asyncio.timeout(PATIENCE_SECONDS):
        while taps != 0 and not group.finished:
            for _, panel in group.on_turn()[:1]:
                assert panel.uploads
                # A tap goes unanswered if a fresh panel replaces this one in the same instant.
                if await discord.tap(ana, panel, next_tap(panel, rng)).shown() is panel and taps:
                    taps -= 1
            await asyncio.sleep(0.01)


def assert_speaks_every_language(folder, python, **variables):
    code = "from bot.i18n.locales import *; print(len({language(code).tr('My hand') for code in codes()}))"
    assert call(python, "-P", "-c", code, cwd=folder, **variables) == f"{len(locales.codes())}\n"


async def play_a_whole_game(folder, python):
    assert_speaks_every_language(folder, python)
    async with open_discord() as discord, running(discord, folder, "run", python=python, PARLOUR_BOT_DELAY=0) as bot:
        await bot.says("Ready")
        await play(discord, "5211", level="normal")
        assert await bot.terminate() == 0
    assert re.search(r"table \d+: over", bot.output)


async def test_every_game_is_dealt_and_played_from_the_wheel(tmp_path):
    """The libraries are this environment's; the slow tests install those afresh too."""
    site = tmp_path / "site"
    with zipfile.ZipFile(build_wheel(tmp_path, "--wheel", "--no-isolation")) as wheel:
        wheel.extractall(site)
    assert "parlour = bot.cli:main" in next(site.glob("*/entry_points.txt")).read_text()
    where = "import bot, cogs; print(*bot.__path__, *cogs.__path__)"
    assert call(sys.executable, "-c", where, cwd=tmp_path, PYTHONPATH=str(site)) == f"{site}/bot {site}/cogs\n"
    assert_speaks_every_language(tmp_path, sys.executable, PYTHONPATH=str(site))
    async with (
        open_discord() as discord,
        running(discord, tmp_path, "run", PYTHONPATH=site, PARLOUR_BOT_DELAY=0) as bot,
    ):
        await bot.connects()
        for game in GAMES:
            await play(discord, game, taps=1)
        assert await bot.terminate() == 0


@pytest.mark.slow
def test_every_dependency_is_pinned_exactly_once():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    direct = [
        *project["dependencies"],
        *(line for extra in project["optional-dependencies"].values() for line in extra),
    ]
    indirect = re.findall(r"^[^#\n]+", (ROOT / "constraints.txt").read_text(), re.MULTILINE)
    pins = [Requirement(line) for line in (*direct, *indirect) if not line.startswith("parlour")]
    assert all(str(pin.specifier).startswith("==") for pin in pins), "an exact version, and no download address"
    names = [canonicalize_name(pin.name) for pin in pins]
    assert len(set(names)) == len(names)
    needed = [Requirement(line) for name in names for line in requires(name) or ()]
    assert {canonicalize_name(each.name) for each in needed if not each.marker} <= set(names)


async def play_the_demo(folder, *command):
    """As far as a first move, from its page."""
    serving = {"cwd": folder, "env": clean_environment(), "stdout": subprocess.PIPE, "start_new_session": True}
    process = await asyncio.create_subprocess_exec(*command, **serving)
    try:
        while not (line := await process.stdout.readline()).startswith(b"Play Parlour at http://127.0.0.1:"):
            assert line, "the demo ended without giving its address"
        async with aiohttp.ClientSession() as session, asyncio.timeout(PATIENCE_SECONDS):
            page = await Page().open(line.decode().split()[-1], session)
            for part in ("", "app.js"):
                assert (await page.request("GET", part)).status == 200
            assert await page.say("sequence play", bots=1) == "settled"
            await page.look()
            assert await page.tap("Start") == "settled"
            while not (moves := [c for c in walk(newest(await page.look())["components"]) if c.get("style") == 1]):
                await asyncio.sleep(0.1)
            assert await page.tap(moves[0]["label"]) == "settled"
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.communicate()


async def play_the_bot_and_the_demo(folder, plain, with_demo):
    """Two requirements: the bot must need nothing of the demo's."""
    python = install(folder, plain)
    await play_a_whole_game(folder, python)
    call(python.with_name("pip"), "install", with_demo, cwd=folder)
    await play_the_demo(folder, python.with_name("parlour"), "demo", "--no-browser")


def commit_the_working_tree(repository, names):
    for name in names:
        copy(ROOT / name, repository / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], ["commit", "-m", "The working tree"]):
        call("git", *author, *command, cwd=repository)
    return repository.as_uri()


@pytest.mark.slow
async def test_the_wheel_in_a_clean_environment(tmp_path):
    wheel = build_wheel(tmp_path)
    await play_the_bot_and_the_demo(tmp_path, wheel, f"{wheel}[demo]")


@pytest.mark.slow
async def test_a_git_url_in_a_clean_environment(tmp_path):
    url = commit_the_working_tree(tmp_path / "repository", SOURCES)
    with_host = url.replace("file://", "file://localhost")  # An older pip takes no extras for a URL without one.
    await play_the_bot_and_the_demo(tmp_path, f"git+{url}", f"parlour[demo] @ git+{with_host}")


def image_steps(root):
    """The Dockerfile's instructions, with the image's own folders moved under `root`."""
    text = re.sub(r"(?<=[ =])/(?=src|opt|data)", f"{root}/", (ROOT / "Dockerfile").read_text())
    return re.findall(r"^([A-Z]+) (.+)", text, re.MULTILINE)


def build_first_stage(steps):
    allowed = re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    for instruction, rest in steps[1 : [name for name, _ in steps].index("FROM", 1)]:
        if instruction == "WORKDIR":
            folder = Path(rest)
        elif instruction == "COPY":
            *sources, target = rest.split()
            assert set(sources) <= set(allowed)
            for source in sources:
                copy(ROOT / source, folder / target / source if target.endswith("/") else folder / target)
        else:
            assert instruction == "RUN"
            call("sh", "-c", rest, cwd=folder, PATH=f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}")
    shutil.rmtree(folder)


@pytest.mark.slow
async def test_the_dockerfiles_own_steps_in_a_clean_environment(tmp_path):
    """All but `useradd`, which would change this machine."""
    steps = image_steps(tmp_path)
    build_first_stage(steps)
    image = dict(steps)
    assert f"--uid 10001 {image['USER']} " in image["RUN"]
    assert image["RUN"].endswith(f"--owner {image['USER']} {image['VOLUME']}")
    (data := Path(image["WORKDIR"])).mkdir()
    variables = dict(pair.split("=") for pair in os.path.expandvars(image["ENV"]).split())
    variables |= {"PARLOUR_METRICS_PORT": str(free_port()), "PARLOUR_BOT_DELAY": "0"}
    program = shutil.which(*json.loads(image["ENTRYPOINT"]), path=variables["PATH"])
    assert program.startswith(str(tmp_path))
    python = os.path.join(os.path.dirname(program), "python")
    assert_speaks_every_language(data, python)
    health_check = json.loads(image["HEALTHCHECK"].partition("CMD ")[2])

    async with (
        open_discord() as discord,
        running(discord, data, *json.loads(image["CMD"]), python=python, **variables) as bot,
    ):
        await bot.says("Ready")
        await play(discord, "5211")
        await asyncio.to_thread(call, *health_check, cwd=data, **variables)
        assert await bot.terminate() == 0
    assert Path(image["VOLUME"], "parlour.db").exists()
    with pytest.raises(AssertionError, match="does not answer"):
        call(*health_check, cwd=data, **variables)


@pytest.mark.slow
async def test_the_readmes_commands_in_a_fresh_clone(tmp_path):
    """`make run` gets no token, so it never reaches for Discord; what it installed then plays on the loopback one.

    `make test` runs one file, and not this one again.
    """
    block = re.search(r"```sh\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    run, demo, test = sorted(re.findall(r"make \w+", block), key=["make run", "make demo", "make test"].index)
    url = commit_the_working_tree(tmp_path / "repository", (*SOURCES, "Makefile", "tests", "loopback"))
    call("git", "clone", url, clone := tmp_path / "clone", cwd=tmp_path)

    refused = subprocess.run(run.split(), cwd=clone, env=clean_environment(), capture_output=True, text=True)
    assert "DISCORD_TOKEN" in refused.stderr and "Error 2" in refused.stderr, refused.stderr
    await play_a_whole_game(clone, clone / ".venv/bin/python")
    await play_the_demo(clone, *demo.split(), "ARGS=--no-browser")
    call(*test.split(), "ARGS=tests/games/test_cases.py", cwd=clone)

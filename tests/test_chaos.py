"""A short chaos run of the real process. Its evidence is then doctored, to show that every check can fail."""

import asyncio
import sqlite3
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from random import Random

import pytest

from loopback.chaos.checks import tracebacks

if sys.platform != "linux":
    pytest.skip("The bot's process is watched through /proc.", allow_module_level=True)

from bot.art import canvas
from bot.art.palette import GOLD
from loopback.calls import Request, pixel_checksum
from loopback.chaos.checks import repeated_refusals
from loopback.chaos.evidence import run_folder
from loopback.chaos.kinds import KINDS
from loopback.chaos.kinds.ordinary import Ordinary
from loopback.chaos.ledger import Ledger
from loopback.chaos.long_faults import LONG
from loopback.chaos.players import STRANGER
from loopback.chaos.run import FAULTS, Plan, open_chaos
from loopback.messages import is_board, is_panel
from loopback.model import COMPONENTS_V2
from loopback.process import BotProcess
from loopback.server import Discord
from loopback.world import created_at
from tests.harness.operator import until

pytestmark = pytest.mark.xdist_group("chaos")

QUICK_FAULTS = tuple(name for name in FAULTS if name != "kick_during_reconnect")
"""discord.py waits five seconds before each new session."""
QUICK_KINDS = tuple(name for name in KINDS if name != "night")
"""A game night waits half a minute before its first deal."""
PLAN = Plan("short", len(QUICK_KINDS), kills=2, faults_a_second=2, faults=QUICK_FAULTS, kinds=QUICK_KINDS)
STORED_ONCE = "Every acknowledged move is stored once"
REPLAYS = "Every game replays to its snapshot"
LAST_VERSION = "Every board shows its last version"
NOT_TWICE = "No board, panel or mention is there twice"


@pytest.fixture(scope="module")
def finished():
    with run_folder() as folder:
        chaos, breaches = asyncio.run(play(PLAN, folder))
        yield chaos, breaches, folder


async def play(plan, folder):
    async with open_chaos(plan, folder) as chaos:
        breaches = {promise: found for promise, found in (await chaos.run()).items() if found}
    folder.passed = not breaches
    return chaos, breaches


@pytest.fixture
def chaos(finished, tmp_path, monkeypatch):
    """The finished run, on a copy of its database."""
    chaos, *_ = finished
    with closing(sqlite3.connect(chaos.bot.database)) as original:
        original.execute("VACUUM INTO ?", [str(tmp_path / "copy.db")])
    monkeypatch.setattr(chaos.bot, "database", tmp_path / "copy.db")
    return chaos


def sql(chaos, statement, *parameters):
    with closing(sqlite3.connect(chaos.bot.database)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def played_table(chaos):
    """One with acknowledged moves, whose players stayed, and whose board has not shrunk to a line."""
    servers = dict(sql(chaos, "SELECT id, guild_id FROM tables"))
    moved = (t for t in servers if chaos.evidence.played.get(t) and chaos.ledger.acknowledged(t))
    return next(t for t in moved if servers[t] not in chaos.evidence.deserted and pictured_boards(chaos, t))


def pictured_boards(chaos, table_id):
    shown = chaos.discord.shown
    return [m for m in shown.of(table_id) if is_board(m) and m.uploads and shown.reaches(m.channel.id)]


async def broken(chaos):
    return {promise for promise, breaches in (await chaos.promises.check()).items() if breaches}


def test_every_promise_is_kept(finished):
    chaos, breaches, folder = finished
    assert breaches == {}, f"The database and the logs are in {folder.path}"
    assert chaos.discord.gateway.logins > PLAN.kills
    assert chaos.evidence.faults
    assert {game for (game,) in sql(chaos, "SELECT game FROM tables WHERE started_at")} == {"sequence", "rummy", "5211"}


@pytest.mark.slow
async def test_every_promise_is_kept_through_the_long_faults():
    plan = Plan("long", tables=len(KINDS), kills=16, long_every=4)
    with run_folder() as folder:
        chaos, breaches = await play(plan, folder)
    assert breaches == {}, f"The database and the logs are in {folder.path}"
    assert chaos.evidence.faults.keys() >= {"hour_down", "year_ahead", *LONG}


@pytest.mark.parametrize(
    ("damage", "promise"),
    [
        ("DELETE FROM moves WHERE table_id = ?", STORED_ONCE),
        ("UPDATE moves SET number = -number WHERE table_id = ?", REPLAYS),
        ("UPDATE tables SET details = json_set(details, '$.seed', 'another') WHERE id = ?", REPLAYS),
        (
            """UPDATE tables SET status = 'closed', details = json_set(details, '$.status', 'closed', '$.ended', NULL)
            WHERE id = ?""",
            LAST_VERSION,
        ),
        ("UPDATE moves SET made_by = 'clock' WHERE table_id = ?", "No turn is lost to an outage"),
    ],
)
async def test_a_damaged_database_is_noticed(chaos, damage, promise):
    sql(chaos, damage, played_table(chaos))
    assert promise in await broken(chaos)


async def test_a_move_that_is_made_twice_is_noticed(chaos):
    again = """INSERT INTO moves SELECT table_id, 9999, turn, seat, notation, event, made_by FROM moves
        WHERE table_id = ? AND made_by = 'person' LIMIT 1"""
    sql(chaos, again, played_table(chaos))
    assert any("9999 is stored, but nobody asked" in breach for breach in (await chaos.promises.check())[STORED_ONCE])


async def test_a_stale_picture_is_noticed(chaos, monkeypatch):
    for board in pictured_boards(chaos, played_table(chaos)):
        monkeypatch.setattr(board, "uploads", (replace(board.uploads[0], crc=board.uploads[0].crc ^ 1),))
    assert LAST_VERSION in await broken(chaos)


def test_a_picture_is_told_by_its_pixels_however_it_is_packed(monkeypatch):
    picture = canvas.Canvas(100)
    loose = picture.png()
    monkeypatch.setattr(canvas, "SIZE_LIMIT", 0)
    assert picture.png() != loose and pixel_checksum(picture.png()) == pixel_checksum(loose)
    picture.fill((500, 50, 1, 1), GOLD)
    assert pixel_checksum(picture.png()) != pixel_checksum(loose)


@contextmanager
def twins(chaos, kind, number):
    """Copies of a message, posted an hour after it, and so in no interruption of the run.

    Its table is sound, and has no stranded message, which would use up the one excuse.
    """
    world, shown = chaos.discord.world, chaos.discord.shown
    tables = (shown.of(t) for (t,) in sql(chaos, "SELECT id FROM tables") if t not in chaos.evidence.damaged)
    messages = (message for table in tables if world.stranded.isdisjoint(table) for message in table)
    message = next(m for m in messages if kind(m) and not m.viewer and shown.reaches(m.channel.id))
    copies = [world.publish(replace(message, id=message.id + (3_600_000 + n << 22))) for n in range(number)]
    try:
        yield copies
    finally:
        for copy in copies:
            world.delete(copy)


@pytest.mark.parametrize(("kind", "plural"), [(is_board, "boards"), (is_panel, "panels")])
async def test_a_duplicate_is_noticed(chaos, kind, plural):
    with twins(chaos, kind, 1):
        assert any(breach.endswith(plural) for breach in (await chaos.promises.check_messages())[NOT_TWICE])


@pytest.mark.parametrize(("number", "interrupted", "excused"), [(1, True, True), (1, False, False), (2, True, False)])
async def test_one_stranded_message_is_excused_and_only_by_an_interruption(
    chaos, monkeypatch, number, interrupted, excused
):
    with twins(chaos, is_board, number) as copies:
        at, evidence = created_at(copies[0].id), chaos.evidence
        monkeypatch.setattr(chaos.discord.world, "stranded", {*chaos.discord.world.stranded, *copies})
        monkeypatch.setattr(evidence, "interruptions", evidence.interruptions + [(at - 1, at + 1)] * interrupted)
        assert ((await chaos.promises.check_messages())[NOT_TWICE] == []) == excused


@pytest.mark.parametrize(("held_for", "excused"), [(4, True), (1, False)])
async def test_a_stranded_message_is_excused_if_its_answer_was_held_back_until_a_kill(
    chaos, monkeypatch, held_for, excused
):
    with twins(chaos, is_board, 1) as (copy,):
        at, evidence = created_at(copy.id), chaos.evidence
        monkeypatch.setattr(chaos.discord.world, "stranded", {*chaos.discord.world.stranded, copy})
        monkeypatch.setattr(chaos.discord, "held_answers", [*chaos.discord.held_answers, (at, at + held_for)])
        monkeypatch.setattr(evidence, "interruptions", [*evidence.interruptions, (at + 2, at + 3)])
        assert ((await chaos.promises.check_messages())[NOT_TWICE] == []) == excused


async def test_a_logged_seed_a_bare_notice_and_tables_that_should_have_ended_are_noticed(chaos, monkeypatch):
    world = chaos.discord.world
    live = sql(chaos, "SELECT id, json_extract(details, '$.seed') FROM tables WHERE status = 'live'")
    table_id, seed = next(row for row in live if row[0] not in chaos.evidence.damaged)
    notice = world.post(world.dm_of(world.add_user("Di")), {"content": "Your turn"}, ())
    monkeypatch.setattr(chaos.bot, "log", [f"could not decode {seed}"])
    monkeypatch.setattr(world, "guilds", [])
    monkeypatch.setattr(chaos.evidence, "unreadable", {table_id})
    promises = await broken(chaos)
    world.delete(notice)
    assert promises >= {
        "No seed is logged",
        "Every notice becomes a panel",
        "A server that removed the bot keeps no table",
        "No table is stuck",
    }


async def test_a_traceback_repeated_refusals_and_a_malformed_message_are_noticed(chaos, monkeypatch):
    refusals = [Request("POST", channel_id=1, login=1, status=403, code=50007) for _ in range(6)]
    monkeypatch.setattr(chaos.discord, "requests", [*refusals, Request("POST", 2, 1, status=400, code=50035)])
    monkeypatch.setattr(chaos.bot, "log", ["Traceback (most recent call last):", "KeyError: 1"])
    assert await broken(chaos) >= {
        "No traceback is logged",
        "No refusal is retried in a loop",
        "No message is malformed",
    }


def test_trying_again_after_each_change_of_permissions_is_no_loop():
    board_and_mention = [Request("POST", 1, 1, updates=n // 2, status=403, code=160005) for n in range(8)]
    assert not list(repeated_refusals(board_and_mention))
    assert list(repeated_refusals([*board_and_mention, *board_and_mention[-2:] * 2]))


async def test_a_worker_that_outlives_its_parent_is_noticed(chaos, tmp_path, monkeypatch):
    (tmp_path / "careless.py").write_text("import os, time\nos.fork()\nprint('forked', flush=True)\ntime.sleep(600)")
    async with BotProcess(Discord(), tmp_path, script=tmp_path / "careless.py") as careless:
        await careless.spawn()
        await until(lambda: careless.log)
        await careless.kill()
        monkeypatch.setattr(chaos.bot, "mark", careless.mark)
        assert "No worker outlives its parent" in await broken(chaos)


async def test_a_stranger_that_is_given_a_dead_starts_process_id_is_left_alone(tmp_path):
    (script := tmp_path / "idle.py").write_text("import time\nprint('up', flush=True)\ntime.sleep(600)")
    async with BotProcess(Discord(), tmp_path, script=script) as stranger:
        await stranger.spawn()
        await until(lambda: stranger.log)
        async with BotProcess(Discord(), tmp_path, script=script) as bot:
            await bot.spawn()
            await bot.kill()
            bot.pid = stranger.pid
            assert bot.family() == []
        assert stranger.family() == [stranger.pid]


async def test_a_group_never_takes_a_strangers_lobby_for_its_own():
    discord = Discord()
    channel = discord.world.add_channel(discord.world.add_guild("The Snug"))
    group = Ordinary(
        discord, channel, [discord.world.add_user("Ana")], "5211", rng=Random(1), ledger=Ledger(), computers=1
    )
    for table_id, host in enumerate((STRANGER, "Ana"), 1):
        row = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Join", "custom_id": f"join:{table_id}"}]}
        discord.world.post(channel, {"flags": COMPONENTS_V2, "components": [{"type": 10, "content": host}, row]}, ())
    while group.table_id is None:
        await group.step()
    assert group.table_id == 2


def test_only_a_run_that_passes_loses_its_folder(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with run_folder() as passed:
        passed.passed = True
    with pytest.raises(IndexError), run_folder() as crashed:
        raise IndexError
    assert list(tmp_path.iterdir()) == [crashed.path]
    assert str(crashed.path) in capsys.readouterr().err


def test_trying_again_each_minute_is_no_loop_while_the_clocks_are_sped_up():
    tries = [Request("POST", 1, 1, at=n, clock_ahead=59 * n, status=403, code=50001) for n in range(8)]
    assert not list(repeated_refusals(tries))
    assert list(repeated_refusals([replace(each, clock_ahead=0) for each in tries]))


def test_only_a_worker_that_was_orphaned_at_birth_is_excused_its_traceback():
    def log(frame):
        return ["Traceback (most recent call last):", f"    {frame}", "EOFError: Ran out of input"]

    assert not list(tracebacks(log("preparation_data = reduction.pickle.load(from_parent)")))
    assert list(tracebacks(log("state = pickle.load(file)")))

"""Every release opens what the earlier ones wrote. When one of these fails, mend the code and not the frozen files."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest

from bot.features.cups import store
from bot.games.registry import GAMES
from bot.store.database import Database
from bot.store.schema import migrations
from bot.tables.model import presence
from bot.tables.model.clocks import DAY, HOUR
from bot.tables.model.settings import ServerSettings
from bot.tables.store import preferences, servers
from loopback.seen import Seen
from tests.harness import internals
from tests.harness.club import Person
from tests.harness.operator import parlour
from tests.harness.shortcuts import skip_until

SETS = sorted(Path(__file__).parent.glob("format-*"))
COMPONENTS_V2 = 1 << 15
each_set = pytest.mark.parametrize("folder", SETS, ids=lambda folder: folder.name)


def discord_of(folder):
    return json.loads((folder / "discord.json").read_text())


def with_id(club, wanted):
    return patch.object(club.env.backend, "snowflake", return_value=wanted)


def repost(club, message):
    with with_id(club, message["id"]):
        club.env.backend.create_message(
            message["channel_id"], club.env.bot.user.id, components=message["components"], flags=COMPONENTS_V2
        )


async def thaw(club, folder):
    """Give Discord the people, channels and messages of that day, and start the bot on a copy of its database."""
    frozen, people, channels = discord_of(folder), {}, {}
    await internals.kill(club.env)
    club.guild = club.env.create_guild("The Snug", id=frozen["guild"])
    for person in frozen["people"]:
        with with_id(club, person["id"]):
            people[person["name"]] = Person(club, person["name"])
        with with_id(club, person["dm"]):
            club.env.backend.get_dm_channel(person["id"])
    for channel_id in frozen.get("channels", ()):
        with with_id(club, channel_id):
            club.guild.create_text_channel("cup")
    for table in (*frozen["finished"], *frozen["live"], frozen["lobby"]) if "lobby" in frozen else ():
        with with_id(club, table["board"]["channel_id"]):
            channels[table["id"]] = club.guild.create_text_channel("games")
        for message in filter(None, (table["board"], table.get("panel"))):
            repost(club, message)
    shutil.copyfile(folder / "parlour.db", club.path)
    internals.pass_time_unattended(club.env, frozen["now"] + 60 - club.now())
    await internals.attach(club.env, club.new_bot())
    return frozen, people, channels


def test_todays_format_is_frozen_with_every_game():
    newest = Path(__file__).parent / f"format-{len(migrations())}"
    assert newest in SETS, "run `python -m tests.frozen.freeze`"
    assert {table["game"] for table in discord_of(newest)["live"]} == GAMES.keys()


@each_set
async def test_every_table_goes_on_from_the_controls_that_were_posted(club, folder):
    frozen, people, channels = await thaw(club, folder)

    for was in frozen["finished"]:
        table = await club.table(was["id"])
        assert {seat.name: seat.rating.after for seat in table.seats} == was["ratings"]
        assert list(table.game.outcome(table.state).winners) == was["replay"]["winners"]

    for was, earlier in zip(frozen["live"], frozen["finished"], strict=True):
        table, person, panel = await club.table(was["id"]), people[was["on_turn"]], Seen(**was["panel"])
        assert [list(hand) for hand in table.game.hands(table.state)] == was["hands"]
        assert table.recent
        await person.tap(panel, panel.next_tap(club.rng))
        assert (await club.table(was["id"])).move_count > was["moves"]
        await skip_until(club, lambda table: table.turn >= 6 or not table.waiting, was["id"])
        if (await club.table(was["id"])).is_open:
            await club.resign(person)
        assert club.board(channels[was["id"]]).is_result
        assert {seat.name: seat.rating.before for seat in (await club.table(was["id"])).seats} == earlier["ratings"]

    host, guest, *_ = people.values()
    lobby = Seen(**frozen["lobby"]["board"])
    await guest.tap(lobby, "Join")
    if guest.id not in (await club.table(frozen["lobby"]["id"])).people:
        await guest.tap(guest.reread(lobby), "Join")  # The first tap has brought this release's controls.
    if guest.reread(lobby).has("Agree"):
        await guest.tap(guest.reread(lobby), "Agree")
    await host.tap(lobby, "Start")
    assert (await club.table(frozen["lobby"]["id"])).status == "live"


@each_set
def test_every_record_replays_to_the_same_end(folder):
    for table in discord_of(folder)["finished"]:
        assert table["replay"]["over"]
        assert json.loads(parlour("replay", folder / f"{table['game']}.json", "--json").stdout) == table["replay"]


async def test_slow_cups_whose_rounds_had_an_end_go_on_without_it(club):
    """A knockout and a league of Sequence, at three days a turn. Their first rounds were to end after two days.

    Ana and Dee have taken four turns each, and Ben is on holiday for ten days.
    """
    _, people, _ = await thaw(club, Path(__file__).with_name("slow-cups-of-format-2"))
    await club.wait(3 * DAY - 2 * HOUR)
    assert {made_by for *_, made_by in club.stored_moves()} == {"person"}
    await club.change(lambda table, now: presence.resign(table, people["Dee"].id, now), 1)
    assert (await club.table(1)).seat(1).rating.after == 1605
    await club.wait(2 * DAY)
    assert (await club.table(2)).move_count == 0 < (await club.table(3)).move_count

    while live := club.sql("SELECT id FROM tables WHERE status = 'live'"):
        await club.change(lambda table, now: presence.resign(table, max(table.people), now), live[0][0])
        await club.wait(5)
    ended = [await store.load(club.core.database.read, cup_id) for cup_id in (1, 2)]
    assert [cup.entrant(cup.champion).members[0].name for cup in ended] == ["Ana", "Eli"]


async def test_a_wish_for_no_dms_outlasts_its_move_into_the_preferences(tmp_path):
    shutil.copyfile(Path(__file__).with_name("format-2") / "parlour.db", path := tmp_path / "parlour.db")
    with closing(sqlite3.connect(path)) as old, old:
        old.executemany("INSERT INTO people (user_id, dms_off) VALUES (?, ?)", [(1, 1), (2, 1), (3, 1), (4, 0)])
        chosen = [(2, '{"zone": "UTC"}'), (3, "damaged"), (4, '{"called": "channel"}')]
        old.executemany("INSERT INTO preferences VALUES (?, ?)", chosen)
    await (database := Database(path)).open()
    found = [await preferences.load(database.read, user_id) for user_id in (1, 2, 3, 4)]
    await database.close()
    assert [each.called for each in found] == ["channel"] * 3 + ["auto"] and found[1].zone == "UTC"


async def test_the_daily_deals_time_zone_becomes_the_servers(tmp_path):
    shutil.copyfile(Path(__file__).with_name("format-2") / "parlour.db", path := tmp_path / "parlour.db")
    with closing(sqlite3.connect(path)) as old, old:
        chosen = [(1, '{"daily_zone": "Asia/Tokyo"}'), (2, '{"daily_zone": "UTC"}'), (3, "{}")]
        old.executemany("INSERT INTO servers (guild_id, settings) VALUES (?, ?)", chosen)
    await (database := Database(path)).open()
    found = [await servers.settings_of(database.read, guild_id, ServerSettings) for guild_id in (1, 2, 3)]
    await database.close()
    assert [each.zone for each in found] == ["Asia/Tokyo", None, None]

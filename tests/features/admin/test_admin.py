"""`/admin`."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
import pytest

from bot.store.schema import migrate
from bot.tables.model.clocks import DAY, HOUR
from loopback.seen import Tap, walk
from tests.features.cups.hosting import Hosted
from tests.harness import internals
from tests.harness.club import Person
from tests.harness.operator import ROOT
from tests.tables.finished import seed


@pytest.fixture
async def boss(club):
    role = club.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    await club.env.settle()
    return Person(club, "Max", roles=[role])


def latest(person):
    return person.ephemerals()[-1]


async def test_the_panel_shows_each_value_and_every_page_leads_back_to_it(club, boss):
    await boss.allow(club.channel)
    await boss.tap(await boss.admin("Time zone"), "🕒 Tokyo")
    await boss.tap(await boss.admin("New tables"), "Daily")
    panel = await boss.slash("admin")
    for line in (
        f"**Channels** · <#{club.channel.id}>",
        "**Time zone** · Tokyo · 09:00",
        "24 hours a turn",
        "**Season** · 1",
    ):
        assert line in panel.text
    assert len(panel.entries) == 10 and "Moderation" not in panel.entries
    for page in panel.entries:
        await boss.tap(await boss.admin(page), "Back")
        assert latest(boss).text == panel.text


async def test_every_control_refuses_someone_who_has_lost_the_permission(club):
    rights = discord.Permissions(manage_guild=True, moderate_members=True)
    boss = Person(club, "Max", roles=[role := club.guild.create_role("Managers", permissions=rights)])
    ana, ben = club.people(2)
    await seed(club, [ana, ben])
    await club.start("5211", [ana, ben])
    await boss.allow(club.channel)
    await boss.pick(await boss.admin("Daily deal"), "Channel", club.channel)
    await boss.pick(await boss.admin("Role for games"), "Choose a role", club.guild.create_role("Players"))
    shown = [panel := await boss.slash("admin"), *[await boss.admin(page) for page in panel.entries]]
    shown.append(await boss.tap(await boss.slash("admin"), "Set up"))
    shown.append(await boss.choose(await boss.admin("Void a result"), "Void a game", "#1"))
    for measure in ("", "Forfeit", "Bar for a day", "Void all"):
        member = await boss.pick(await boss.admin("Moderation"), "Choose a member", ana)
        shown.append(await boss.tap(member, measure) if measure else member)
    internals.take_role(club.env, boss.member, role)
    await club.env.settle()
    before, taps = list(sqlite3.connect(club.path).iterdump()), 0
    for message in shown:
        for control in (each for each in walk(message.components) if "custom_id" in each):
            values = [(each["value"],) for each in control.get("options", ())] or [None if "label" in control else ()]
            for tap in (Tap(control["custom_id"], each) for each in values):
                assert "** permission." in (await boss.tap(message, tap)).text, tap
                taps += 1
    assert taps > 100 and list(sqlite3.connect(club.path).iterdump()) == before


async def test_a_server_that_shows_the_command_to_others_gives_them_no_rights(club):
    moderators = club.guild.create_role("Mods", permissions=discord.Permissions(moderate_members=True))
    (ana,), mod = club.people(1), Person(club, "Mo", roles=[moderators])
    assert "admin" not in ana.member.available_commands(club.channel)
    command = next(command for command in await club.env.bot.tree.fetch_commands() if command.name == "admin")
    club.guild.set_command_permissions(command.id, {ana.member: True, mod.member: True})
    assert "Manage Server" in (await ana.slash("admin")).text
    panel = await mod.slash("admin")
    assert panel.entries == ["Moderation"] and not panel.labels and "players" not in panel.text


async def test_use_counts_players_newcomers_and_games_of_this_server(club, boss):
    ana, ben, cy, dee = club.people(4)
    await seed(club, [ana, ben])
    await seed(club, [cy, dee], guild=await club.add_server("The Loft"))
    await club.wait(25 * DAY)
    await seed(club, [ana, cy])
    await club.wait(10 * DAY)
    await seed(club, [ana, cy], [ana, None])
    await dee.tap(await dee.slash("play"), "Practise now")
    await club.lobby("rummy", [ben])
    text = (await boss.slash("admin")).text
    assert "**7 days** · 3 players · 1 newcomer · 3 games\n**30 days** · 3 players · 2 newcomers · 4 games" in text


async def test_months_and_cups_keep_to_the_server_s_time_zone(club, boss):
    ana, ben = club.people(2)
    await boss.tap(await boss.admin("Time zone"), "🕒 Tokyo")
    await club.wait(30 * DAY + 16 * HOUR)  # It is February there, and January in UTC.
    await seed(club, [ana, ben])
    month = await ana.tap(await ana.slash("leaderboard"), "This month")
    assert f"<t:{club.now() - HOUR:.0f}:f>" in month.text and "**Ana**" in month.text
    host = Hosted(club)
    await host.create([], start="20:00")
    assert (await host.stored()).plan.starts_at == club.now() + 19 * HOUR

    await boss.tap(await boss.admin("Time zone"), "🕒 London")
    await seed(club, [ana, ben])
    assert club.sql("SELECT DISTINCT month FROM finishes") == [("2026-02",)]


async def test_tables_open_only_in_the_chosen_channels(club, boss):
    (ana,) = club.people(1)
    den = club.guild.create_text_channel("den")
    await club.env.settle()
    await boss.allow(den)
    assert f"tables open in <#{den.id}>" in (await ana.slash("rummy play")).text

    menu = await ana.slash("play")
    assert f"tables open in <#{den.id}>" in menu.text and menu.has("Practise now") and not menu.has("Open a table")

    await boss.allow(club.channel)
    await boss.choose(latest(boss), "Take a channel", "#den")
    assert f"tables open in <#{club.channel.id}>" in (await ana.slash("rummy play", den)).text
    await boss.tap(latest(boss), "Allow every channel")
    assert (await ana.slash("rummy play", den)).has("Join")


async def test_a_deleted_channel_is_no_longer_on_the_list(club, boss):
    (ana,) = club.people(1)
    den, nook = club.guild.create_text_channel("den"), club.guild.create_text_channel("nook")
    await club.env.settle()
    club.own_words += ["den", "nook"]
    for channel in (den, nook):
        await boss.allow(channel)
    club.env.backend.delete_channel(den.id)
    await club.env.settle()
    assert f"tables open in <#{nook.id}>." in (await ana.slash("rummy play")).text
    club.env.backend.delete_channel(nook.id)
    await club.env.settle()
    assert "In any channel" in (await boss.admin("Channels")).text
    assert (await ana.slash("rummy play")).has("Join")


async def test_new_tables_begin_with_the_default_pace_and_house_rules(club, boss):
    await boss.choose(await boss.admin("New tables"), "Pace", "Daily")
    await boss.choose(latest(boss), "Game", "House rules for Rummy")
    await boss.tap(latest(boss), "Match")
    assert "24 hours a turn" in latest(boss).text
    lobby = await club.lobby("rummy", club.people(1))
    assert "Match" in lobby.text
    assert (await club.table()).pace == "daily"


async def test_open_tables_are_listed(club, boss):
    assert "No table is open" in (await boss.admin("Open tables")).text
    den = club.guild.create_text_channel("den")
    await club.env.settle()
    await club.start("5211", club.people(2))
    await club.lobby("rummy", club.people(1), den)
    listed = (await boss.admin("Open tables")).text
    assert f"5211 in <#{club.channel.id}> · Ana and Ben · rated · started" in listed
    assert f"<#{den.id}> · Ana · in the lobby" in listed


async def test_voiding_takes_back_wins_and_ratings_once(club, boss):
    ana, ben = club.people(2)
    await seed(club, [ben, ana])
    before = (await ana.slash("leaderboard")).text
    await seed(club, [ana, ben])
    await boss.choose(await boss.pick(await boss.admin("Void a result"), "List one", ana), "Void a game", "#2")
    question = latest(boss)
    assert (await ana.slash("leaderboard")).text != before

    await boss.tap(question, "Void it")
    assert "already void" in (await boss.tap(question, "Void it")).text
    assert (await ana.slash("leaderboard")).text == before
    assert "`#2` **5211** · voided" in (await ana.slash("history")).text


async def test_a_voided_game_is_rated_nowhere_and_gives_back_its_place_in_the_day(club, boss):
    ana, ben = club.people(2)
    await seed(club, [ana, ben], [ana, ben])
    await club.start("5211", [ana, ben])
    await club.resign(ben)
    assert not (await club.table()).could_be_rated
    await boss.choose(await boss.admin("Void a result"), "Void a game", "#3")
    await boss.tap(latest(boss), "Void it")

    for text in (club.board().text, ana.dms[-1].text):
        assert "void" in text and not any(word in text for word in ("Rated", "wins!", "rating"))
    answer = await ana.tap(await ana.slash("privacy"), "Export my data")
    export = json.loads(club.download(answer.files[0]["file"]))
    table, result = export["tables"][-1], export["results"][-1]
    assert (table["void"], table["rated"], table["seat"]["won"], result["won"]) == (True, False, False, 0)
    assert "#3" not in (await boss.admin("Void a result")).text
    await club.start("5211", [ana, ben])
    assert (await club.table()).rated


async def test_another_server_s_result_cannot_be_voided(club, boss):
    await seed(club, club.people(2), guild=club.env.create_guild("The Loft"))
    answer = await boss.admin("Void a result")
    assert "no finished game" in answer.text
    assert "no such finished game" in (await boss.tap(answer, Tap("void:1:"))).text


async def test_a_new_season_asks_first_and_keeps_histories(club, boss):
    ana, ben = club.people(2)
    await seed(club, [ana, ben], [ana, ben])
    await boss.tap(await boss.admin("Season"), "Back")
    assert "**Ana**" in (await ana.slash("leaderboard")).text

    question = await boss.admin("Season")
    await boss.tap(question, "Start season 2")
    assert "Nobody is on this board" in (await ana.slash("leaderboard")).text
    await seed(club, [ben, ana])
    assert "already begun" in (await boss.tap(question, "Start season 2")).text
    assert "**1.** **Ben** · 1605? · 1 win" in (await ana.slash("leaderboard")).text
    assert "from 1500 to 1395 over 1 game" in (await ana.slash("stats")).picture["description"]
    assert (await ana.slash("history")).text.count("with Ben") == 3
    listed = await boss.admin("Void a result")
    assert [option["label"][:2] for option in listed.selects[0]["options"]] == ["#3"]
    assert "earlier season" in (await boss.tap(listed, Tap("void:1:"))).text


def test_an_upgrade_counts_the_players_of_earlier_games(tmp_path):
    migrate(path := Path(shutil.copy(ROOT / "tests/frozen/format-2/parlour.db", tmp_path)))
    with closing(sqlite3.connect(path)) as connection:
        dealt = "SELECT DISTINCT user_id FROM seats JOIN tables ON id = table_id WHERE started_at AND guild_id"
        players = set(connection.execute(dealt))
        assert players and set(connection.execute("SELECT user_id FROM attendance")) == players

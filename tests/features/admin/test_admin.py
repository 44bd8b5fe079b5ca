"""`/admin`."""

import json

import discord
import pytest

from loopback.seen import Tap
from tests.harness.club import Person
from tests.tables.finished import seed


@pytest.fixture
async def boss(club):
    role = club.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    await club.env.settle()
    return Person(club, "Max", roles=[role])


def latest(person):
    return person.ephemerals()[-1]


async def test_the_permission_is_checked_on_every_command_and_control(club, boss):
    ana, ben = club.people(2)
    await seed(club, [ana, ben])
    assert not any(name.startswith("admin") for name in ana.member.available_commands(club.channel))
    command = next(command for command in await club.env.bot.tree.fetch_commands() if command.name == "admin")
    club.guild.set_command_permissions(command.id, {ana.member: True})
    for name in ("channels", "defaults", "tables", "void", "season"):
        assert "Manage Server" in (await ana.slash(f"admin {name}")).text

    message = latest(ana)
    buttons = ["allow:1", "anywhere", "opentables:1", "voidlist:0:1", "void:1:", "season:2"]
    selects = {"unlist": "1", "defgame": "rummy", "defpace:rummy": "daily", "defrule:rummy:": "x", "voidof": "1"}
    for tap in [*map(Tap, buttons), *(Tap(route, (f"0:{value}",)) for route, value in selects.items())]:
        assert "Manage Server" in (await ana.tap(message, tap)).text
    assert club.sql("SELECT * FROM servers") == []
    assert club.sql("SELECT status FROM finishes") == [("counted",)]


async def test_tables_open_only_in_the_chosen_channels(club, boss):
    (ana,) = club.people(1)
    den = club.guild.create_text_channel("den")
    await club.env.settle()
    await boss.slash("admin channels", allow=den)
    assert f"tables open in <#{den.id}>" in (await ana.slash("rummy play")).text

    shown = await boss.slash("admin channels")
    await boss.tap(shown, "Allow this channel")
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
        await boss.slash("admin channels", allow=channel)
    club.env.backend.delete_channel(den.id)
    await club.env.settle()
    assert f"tables open in <#{nook.id}>." in (await ana.slash("rummy play")).text
    club.env.backend.delete_channel(nook.id)
    await club.env.settle()
    assert "In any channel" in (await boss.slash("admin channels")).text
    assert (await ana.slash("rummy play")).has("Join")


async def test_new_tables_begin_with_the_default_pace_and_house_rules(club, boss):
    await boss.choose(await boss.slash("admin defaults"), "Pace", "Daily")
    await boss.choose(latest(boss), "Game", "House rules for Rummy")
    await boss.tap(latest(boss), "Match")
    assert "24 hours a turn" in latest(boss).text
    lobby = await club.lobby("rummy", club.people(1))
    assert "Match" in lobby.text
    assert (await club.table()).pace == "daily"


async def test_open_tables_are_listed(club, boss):
    assert "No table is open" in (await boss.slash("admin tables")).text
    den = club.guild.create_text_channel("den")
    await club.env.settle()
    await club.start("5211", club.people(2))
    await club.lobby("rummy", club.people(1), den)
    listed = (await boss.slash("admin tables")).text
    assert f"5211 in <#{club.channel.id}> · Ana and Ben · rated · started" in listed
    assert f"<#{den.id}> · Ana · in the lobby" in listed


async def test_voiding_takes_back_wins_and_ratings_once(club, boss):
    ana, ben = club.people(2)
    await seed(club, [ben, ana])
    before = (await ana.slash("leaderboard")).text
    await seed(club, [ana, ben])
    await boss.choose(await boss.slash("admin void", player=ana.user), "Void a game", "#2")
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
    await boss.choose(await boss.slash("admin void"), "Void a game", "#3")
    await boss.tap(latest(boss), "Void it")

    for text in (club.board().text, ana.dms[-1].text):
        assert "void" in text and not any(word in text for word in ("Rated", "wins!", "rating"))
    answer = await ana.tap(await ana.slash("privacy"), "Export my data")
    export = json.loads(club.download(answer.files[0]["file"]))
    table, result = export["tables"][-1], export["results"][-1]
    assert (table["void"], table["rated"], table["seat"]["won"], result["won"]) == (True, False, False, 0)
    assert "#3" not in (await boss.slash("admin void")).text
    await club.start("5211", [ana, ben])
    assert (await club.table()).rated


async def test_another_server_s_result_cannot_be_voided(club, boss):
    await seed(club, club.people(2), guild=club.env.create_guild("The Loft"))
    answer = await boss.slash("admin void")
    assert "no finished game" in answer.text
    assert "no such finished game" in (await boss.tap(answer, Tap("void:1:"))).text


async def test_a_new_season_asks_first_and_keeps_histories(club, boss):
    ana, ben = club.people(2)
    await seed(club, [ana, ben], [ana, ben])
    await boss.tap(await boss.slash("admin season"), "Cancel")
    assert "**Ana**" in (await ana.slash("leaderboard")).text

    question = await boss.slash("admin season")
    await boss.tap(question, "Start season 2")
    assert "Nobody is on this board" in (await ana.slash("leaderboard")).text
    await seed(club, [ben, ana])
    assert "already begun" in (await boss.tap(question, "Start season 2")).text
    assert "**1.** **Ben** · 1605? · 1 win" in (await ana.slash("leaderboard")).text
    assert "from 1500 to 1395 over 1 game" in (await ana.slash("stats")).picture["description"]
    assert (await ana.slash("history")).text.count("with Ben") == 3
    listed = await boss.slash("admin void")
    assert [option["label"][:2] for option in listed.selects[0]["options"]] == ["#3"]
    assert "earlier season" in (await boss.tap(listed, Tap("void:1:"))).text

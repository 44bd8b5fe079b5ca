"""`/history`, replays and records."""

import json

import pytest

from bot.cli.replay_position import replay
from bot.engine.record import read_record
from loopback.seen import Tap
from tests.games.refusing import english
from tests.harness.club import Person
from tests.harness.shortcuts import play_three_turns
from tests.tables.finished import seed


async def short_game(club, game):
    """Three turns each, and then the second seat resigns."""
    people = await club.start(game, club.people(2))
    await play_three_turns(club)
    await club.resign(people[1])
    return people


async def tapped(person, message, tap):
    await person.tap(message, tap)
    return next(each for each in person.ephemerals() if each.id == message.id)


@pytest.mark.parametrize("game", ["sequence", "rummy", "5211"])
async def test_a_replay_steps_to_the_final_position_and_so_does_its_record(club, game):
    winner, loser = await short_game(club, game)
    table = await club.table()
    history = await winner.slash("history")
    assert history.ephemeral
    assert "won (+105)" in history.text

    deal = await winner.choose(history, "Replay a game", "#1")
    assert deal.ephemeral
    assert "The deal" in deal.text
    assert not deal.has("Previous")
    assert "Move 1 of" in (await tapped(winner, deal, "Next")).text
    last = await tapped(winner, deal, "Last")
    assert f"{loser.name} has resigned" in last.text
    assert last.picture["description"].startswith(english(table.game).alt(table.view(1)))
    assert club.download(last.picture["media"]) != club.download(deal.picture["media"])

    text = club.download(last.files[0]["file"]).decode()
    assert replay(read_record(text)).state == table.state
    record = json.loads(text)
    assert (record["ended"], record["names"]) == ("resigned", [seat.name for seat in table.seats])
    assert record["seed_sha256"] in (await winner.tap(club.board(), "Check the deal")).text


async def test_a_spectator_replays_what_spectators_saw_and_another_server_nothing(club):
    await short_game(club, "5211")
    table, watcher = await club.table(), club.people(3)[2]
    last = await tapped(watcher, await watcher.tap(club.board(), "Replay"), "Last")
    assert last.picture["description"].startswith(english(table.game).alt(table.view(None)))

    elsewhere = club.env.create_guild("The Loft")
    channel, visitor = elsewhere.create_text_channel("games"), Person(club, "Zed", elsewhere)
    await club.env.settle()
    refused = await visitor.tap(await visitor.slash("leaderboard", channel), Tap("replay:1"))
    assert refused.text == "That table no longer exists."


async def test_nothing_of_a_live_game_is_released(club):
    ana, _ = await club.start("5211", club.people(2))
    assert "You have not finished a game" in (await ana.slash("history")).text
    for tap in (Tap("replay:1"), Tap("step:1:0:First")):
        answer = await ana.tap(club.board(), tap)
        assert (answer.text, answer.components) == ("A replay opens when its game is over.", [])


async def test_a_game_that_today_s_rules_refuse_shows_its_events(club):
    winner, _ = await short_game(club, "sequence")
    result = club.board()
    told = next(line for line in result.text.splitlines() if line.startswith("> "))
    club.sql("UPDATE moves SET notation = 'pass' WHERE number = 1")
    last = await tapped(winner, await winner.tap(result, "Replay"), "Last")
    assert last.picture is None
    assert told in last.text
    assert last.files


async def test_a_long_history_has_pages(club):
    ana, ben, cy = club.people(3)
    await seed(club, *[[ana, ben]] * 9, [ben, cy])
    first = await cy.slash("history", player=ana.user)
    assert "History · Ana" in first.text
    assert first.text.count("with Ben") == 8
    assert "#10" not in first.text
    second = await tapped(cy, first, "Next")
    assert [option["label"] for option in second.selects[0]["options"]] == ["#1 5211 · won (+105)"]
    assert second.labels == ["Previous"]

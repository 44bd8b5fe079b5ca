"""Resigning, abandoning, taking a seat, and the other ways in which a table ends early."""

import discord
import pytest

from bot.tables.model import presence
from bot.tables.screens import routes
from loopback.seen import Tap
from tests.harness.club import Person
from tests.harness.shortcuts import skip_moves


async def test_resign_asks_first(club):
    first, second = await club.start("sequence", club.people(2))
    question = await first.tap(first.panel, "Resign")
    await first.tap(question, "Keep playing")
    assert (await club.table()).status == "live"
    await club.resign(first)
    table = await club.table()
    assert (table.ended, table.rated, [seat.place for seat in table.seats]) == ("resigned", True, [2, 1])
    assert f"{second.name} wins" in club.board().text and first.dms[0].is_result


@pytest.mark.parametrize("game", ["sequence", "rummy", "5211"])
async def test_a_computer_plays_a_resigned_seat_for_good_and_its_owner_ranks_last(club, game):
    quitter, *others = await club.start(game, club.people(3))
    old_panel = quitter.panel
    await club.resign(quitter)
    assert "Your hand" not in quitter.panel.picture["description"] and quitter.panel.labels == ["More"]
    menu = await quitter.open_more()
    assert (menu.entries, menu.labels) == (["Rules", "Moves", "Describe", "Check the deal"], ["Back"])
    assert "resigned" in (await quitter.tap(quitter.panel, old_panel.next_tap(club.rng))).text
    await club.take_turn(others[0])
    assert (1, "computer") in {(seat, made_by) for seat, _, made_by in club.stored_moves()}
    await club.resign(others[0])
    table = await club.table()
    assert [(seat.place, seat.won) for seat in table.seats] == [(2, False), (2, False), (1, True)]


async def test_a_team_plays_on_until_all_of_it_has_resigned(club):
    one, _, three, _ = await club.start("sequence", club.people(4))
    await club.resign(one)
    assert (await club.table()).status == "live"
    await club.resign(three)
    assert [seat.won for seat in (await club.table()).seats] == [False, True, False, True]


async def test_abandoning_takes_everyone_and_is_unrated(club):
    first, second = await club.start("rummy", club.people(2))
    await first.tap(first.panel, "Abandon")
    assert f"abandon the game: {first.name}" in second.panel.text
    await first.tap(first.panel, "Play on")
    await second.tap(second.panel, "Abandon")
    assert (await club.table()).status == "live"
    question = await first.more("Abandon")
    assert (await club.table()).status == "live" and not (await club.table()).seats[0].abandons
    await first.tap(question, "Abandon for good")
    table = await club.table()
    assert (table.ended, table.rated, [seat.place for seat in table.seats]) == ("abandoned", False, [None, None])


@pytest.mark.parametrize("rated", [True, False])
async def test_a_game_is_not_abandoned_behind_the_back_of_someone_who_is_away(club, rated):
    present, away = await club.start("sequence", club.people(2), bots=0 if rated else 1, pace="daily")
    await club.change(lambda table, now: presence.step_away(table.seat(table.number_of(away.id)), now))
    asked = await present.more("Abandon")
    assert not asked.has("Abandon for good") and (await present.open_more()).has("Play on")
    await present.tap(present.panel, Tap(routes.ABANDON_FOR_GOOD((await club.table()).id)))
    assert (await club.table()).status == "live"
    await away.tap(away.panel, "I'm back")
    await club.abandon([away])
    assert (await club.table()).ended == "abandoned"


async def test_a_casual_game_can_be_abandoned_without_someone_who_has_stayed_away(club):
    present, _ = await club.start("5211", club.people(2), bots=1)
    for seconds in (180, 90, 0):
        await club.take_turn(present)
        await club.wait(seconds)
    await club.abandon([present])
    assert (await club.table()).ended == "abandoned"


async def test_abandoning_against_computers_asks_first_even_from_an_older_panel(club):
    (ana,) = await club.start("sequence", club.people(1), bots=1)
    await ana.tap(await ana.tap(ana.panel, Tap("abandon:1:1")), "Keep playing")
    assert (await club.table()).status == "live"
    await club.abandon([ana])
    assert (await club.table()).ended == "abandoned"


async def test_a_table_ends_when_everyone_is_away(club):
    await club.start("5211", club.people(2), bots=1)
    await club.wait(180 + 90)
    assert (await club.table()).ended == "deserted" and club.board().is_result


async def test_a_player_who_never_clicks_loses_rating_and_nobody_gains(club):
    present, absent = await club.start("5211", club.people(2))
    assert "Rated" in club.board().text
    for seconds in (180, 90):
        await club.take_turn(present)
        await club.wait(seconds)
    await club.take_turn(present)
    await skip_moves(club, -4, absent=absent)
    await club.play_out([present])
    table = await club.table()
    assert table.rated and [(seat.place, seat.won) for seat in table.seats] == [(1, True), (2, False)]
    assert club.sql("SELECT user_id, shown FROM ratings") == [(absent.id, 1395)]


async def test_a_latecomer_takes_a_seat_only_from_a_computer_that_stands_in_for_nobody(club):
    ana, ben, cy, dee, eli = club.people(5)
    await ana.tap(await ana.tap(await club.lobby("5211", [ana, ben, cy], bots=1), "Options"), "Latecomers: no")
    await ana.tap(club.board(), "Start")
    await club.resign(ana)
    board = club.board()
    assert "already have a seat" in (await ben.tap(board, "Take a seat")).text
    panel = await dee.tap(board, "Take a seat")
    assert panel.ephemeral and "Your hand" in panel.picture["description"] and dee.dms
    assert not club.board().has("Take a seat")
    assert "No seat is free" in (await eli.tap(board, "Take a seat")).text


async def test_a_member_with_manage_messages_can_end_a_table(club):
    ana, _ = await club.start("sequence", club.people(2))
    role = club.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
    assert "Manage Messages" in (await ana.slash("end")).text
    moderator = Person(club, "Mo", roles=[role])
    question = await moderator.slash("end")
    assert ana.name in question.text and (await club.table()).status == "live"
    assert "Manage Messages" in (await ana.tap(club.board(), question.button("End the table"))).text
    await moderator.tap(question, "End the table")
    assert "no longer open" in (await moderator.tap(question, "End the table")).text
    assert "moderator ended" in club.board().text and not (await club.table()).rated
    assert "no table" in (await moderator.slash("end")).text

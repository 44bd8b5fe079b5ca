"""A Discord and a disk that misbehave."""

import asyncio
import logging
import sqlite3
from contextlib import asynccontextmanager, closing

import discord
import pytest

from bot.store import database
from tests.harness import internals
from tests.harness.club import Person, open_club
from tests.harness.shortcuts import skip_moves

TOKEN_LIFE = 15 * 60


async def untimed_table(club, game="sequence", channel=None):
    """A table whose board is past the token of its `Start`, so that it is edited through its channel."""
    people = await club.start(game, club.people(2), channel, pace="untimed")
    await club.wait(TOKEN_LIFE)
    return people


def board_path(club):
    return f"/channels/{club.channel.id}/messages*"


def shows_turn_of(club, person, channel=None):
    return f"**{person.name}** to play" in club.board(channel).text


async def test_a_deleted_board_comes_back_at_once(club):
    first, _ = await club.start("sequence", club.people(2))
    internals.delete_message(club.env, club.board())
    await club.env.settle()
    assert shows_turn_of(club, first)


async def test_a_deleted_panel_comes_back_when_it_is_needed(club):
    first, second = await club.start("sequence", club.people(2))
    await club.take_turn(first)
    internals.delete_message(club.env, first.panel)
    await club.take_turn(second)
    assert [panel.your_turn for panel in first.dms] == [True]


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (404, 10008)])
async def test_a_board_that_refuses_edits_is_replaced(club, status, code):
    first, second = await untimed_table(club)
    old = club.board()
    club.env.inject_error("PATCH", f"*/messages/{old.id}", status=status, code=code, times=None)
    await club.take_turn(first)
    assert shows_turn_of(club, second) and [message.id != old.id for message in club.messages()] == [True]


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_the_board_catches_up_after_passing_faults_and_skips_versions(club, status):
    first, second = await untimed_table(club)
    club.env.inject_error("PATCH", board_path(club), status=status, times=3)
    for person in (first, second, first):
        await club.take_turn(person)
    assert shows_turn_of(club, first) and len(club.stored_moves()) == 3
    await club.wait(4)
    assert shows_turn_of(club, second) and len(club.requests("PATCH", board_path(club))) == 4


@pytest.mark.parametrize(("status", "code"), [(401, 50027), (404, 10015)])
async def test_a_dead_token_falls_back_to_the_channel(club, status, code):
    first, second = await club.start("sequence", club.people(2))
    await club.take_turn(first)
    club.env.inject_error("PATCH", "/webhooks/*", status=status, code=code, times=None)
    await club.take_turn(second)
    assert shows_turn_of(club, first) and first.panel.your_turn and len(first.dms) == 1


async def test_a_move_whose_answer_is_lost_is_made_once_and_still_shown(tmp_path, no_error_logs):
    async with open_club(tmp_path / "parlour.db") as club:
        first, second = await club.start("rummy", club.people(2))
        club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
        await club.step([first])
        internals.excuse_unanswered(club.env)
        assert len(club.stored_moves()) == 1 and not first.panel.your_turn and second.panel.your_turn


@pytest.mark.parametrize(("code", "cause"), [(50013, "Attach Files"), (160005, "locked"), (200000, "AutoMod")])
async def test_a_closed_channel_is_explained_and_not_retried_and_the_game_goes_on(club, code, cause):
    people = await untimed_table(club)
    club.env.inject_error("*", board_path(club), status=403, code=code, times=None)
    await club.take_turn(people[0])
    assert all(cause in person.panel.text for person in people)
    await club.take_turn(people[1])
    await skip_moves(club, -3)
    while (await club.table()).status == "live":
        await club.play_well(await club.on_turn(people))
    assert len(club.requests("*", board_path(club))) == 1 and all(person.panel.is_result for person in people)


async def test_the_board_catches_up_when_the_channel_opens_again(club):
    first, second = await untimed_table(club)
    club.env.inject_error("*", board_path(club), status=403, code=50013, times=None)
    await club.take_turn(first)
    internals.clear_faults(club.env)
    internals.announce_channel_update(club.env, club.channel)
    await club.env.settle()
    assert shows_turn_of(club, second) and "cannot update" not in second.panel.text


@pytest.mark.parametrize(("denied", "name"), [("attach_files", "Attach Files"), ("send_messages", "Send Messages")])
async def test_a_missing_permission_is_named_before_the_lobby_opens(club, denied, name):
    (ana,) = club.people(1)
    overwrites = {club.env.bot.user: discord.PermissionOverwrite(**{denied: False})}
    refusal = await ana.slash("rummy play", club.guild.create_text_channel("locked", overwrites=overwrites))
    assert refusal.ephemeral and name in refusal.text and club.sql("SELECT * FROM tables") == []


async def test_a_second_table_says_why_it_cannot_have_a_thread(club):
    (ana,) = club.people(1)
    overwrites = {club.env.bot.user: discord.PermissionOverwrite(create_public_threads=False)}
    channel = club.guild.create_text_channel("no-threads", overwrites=overwrites)
    await ana.slash("rummy play", channel)
    assert "Create Public Threads" in (await ana.slash("rummy play", channel)).text


@pytest.mark.parametrize("how", ["deleted", "deleted unnoticed", "bot removed"])
async def test_a_table_whose_channel_is_gone_ends_unrated(club, how):
    first, second = await untimed_table(club)
    if how == "deleted":
        internals.delete_channel(club.env, club.channel)
    elif how == "bot removed":
        internals.emit(club.env, "GUILD_DELETE", {"id": str(club.guild.id)})
    else:
        club.env.inject_error("*", board_path(club), status=404, code=10003, times=None)
        await club.step([first])
    await club.env.settle()
    table = await club.table()
    assert (table.ended, table.rated) == ("gone", False) and "channel is gone" in second.dms[0].text


async def test_a_computer_stands_in_for_a_player_who_left_the_server(club):
    first, second = await club.start("sequence", club.people(2), pace="untimed")
    club.guild.remove_member(second.member)
    second.close_dms(code=50278)
    await club.take_turn(first)
    assert (await club.table()).seat(2).presence == "away"
    assert len(club.messages()) == 1, "nobody is mentioned who cannot come"
    await club.take_turn(first)
    await skip_moves(club, -4, absent=second)
    assert (await club.play_out([first])).is_result


async def test_a_locked_database_refuses_the_move_and_the_next_attempt_works(tmp_path, no_error_logs, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    async with open_club(tmp_path / "parlour.db") as club:
        first, _ = await club.start("rummy", club.people(2))
        tap = first.panel.next_tap(club.rng)
        with closing(sqlite3.connect(club.path)) as other:
            other.execute("BEGIN IMMEDIATE")
            refusal = await first.tap(first.panel, tap)
        assert "database is locked" in refusal.text and first.panel.your_turn and club.stored_moves() == []
        await first.tap(first.panel, tap)
        assert len(club.stored_moves()) == 1


async def test_a_full_disk_refuses_the_move_and_harms_no_table(club):
    people = await club.start("sequence", club.people(2))
    club.sql("CREATE TABLE ballast (data)")
    club.sql(
        "CREATE TRIGGER grow AFTER INSERT ON moves WHEN new.table_id = 1"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(9e6)); END"
    )
    async with club.core.database.transaction() as sql:
        await sql.run("PRAGMA max_page_count = 1000")
    first, panel, board = people[0], people[0].panel, club.board()
    tap = panel.button(next(label for label in panel.labels if label[1].isdigit()))
    assert "disk is full" in (await first.tap(panel, tap)).text
    assert club.stored_moves() == [] and club.board() == board

    others = [Person(club, name) for name in ("Cy", "Dee")]
    await club.step(await club.start("5211", others, club.guild.create_text_channel("other")))
    club.sql("DROP TRIGGER grow")
    await first.tap(panel, tap)
    assert club.sql("SELECT table_id, number FROM moves") == [(1, 1), (2, 1)]


@pytest.mark.parametrize("column", ["snapshot", "details"])
async def test_an_unreadable_table_ends_alone(club, caplog, column):
    first, _ = people = await club.start("sequence", club.people(2))
    broken = first.panel
    await club.start("5211", people, other := club.guild.create_text_channel("other"))
    club.sql(f'UPDATE tables SET {column} = \'{{"hands": "QS secret"}}\' WHERE id = 1')
    await club.restart()
    await first.tap(broken, broken.next_tap(club.rng))
    assert club.sql("SELECT status IN ('lobby', 'live') FROM tables ORDER BY id") == [(0,), (1,)]
    assert club.board(other).has("My hand") and "QS secret" not in caplog.text
    assert (await first.slash("rummy play")).has("Join")


async def test_logs_hold_no_seed_or_card(club, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.INFO, "discord")
    people = await club.start("5211", club.people(2))
    await club.step(people)
    assert "table 1: live" in caplog.text
    assert (await club.table()).seed not in caplog.text and club.stored_moves()[0][1] not in caplog.text


async def test_a_result_that_met_a_closed_channel_shows_when_it_opens(club):
    first, _ = await untimed_table(club)
    club.env.inject_error("*", board_path(club), status=403, code=50013, times=None)
    await club.resign(first)
    assert not club.board().is_result
    internals.clear_faults(club.env)
    internals.announce_channel_update(club.env, club.channel)
    await club.env.settle()
    assert club.board().is_result


async def test_replaced_messages_are_deleted_after_a_kill_however_many_there_are(club):
    people = await untimed_table(club)
    club.env.inject_error("DELETE", "*", status=503, times=None)
    for person in people * 2:
        await club.take_turn(person)
        await club.wait(31)
    assert [len(person.dms) for person in people] == [3, 3]
    internals.clear_faults(club.env)
    await club.restart()
    assert [len(person.dms) for person in people] == [1, 1]


async def test_a_member_who_refuses_the_servers_dms_is_not_taken_to_have_left(club):
    (ana,) = club.people(1)
    ana.close_dms(code=50278)
    await club.start("sequence", [ana], bots=1)
    await club.wait(20)
    await club.take_turn(ana)
    table = await club.table()
    assert table.status == "live" and not any(seat.left for seat in table.seats)


async def test_a_command_that_the_bot_no_longer_has_is_answered(club):
    (ana,) = club.people(1)
    club.env.bot.tree.remove_command("games")
    assert "could not read that command" in (await ana.slash("games")).text
    assert internals.take_errors(club.env) == ["CommandNotFound"]


async def test_a_thread_that_discord_refuses_for_any_reason_is_explained(club):
    (ana,) = club.people(1)
    await ana.slash("rummy play")
    club.env.inject_error("POST", "*/threads", status=400, code=200001)
    assert "would not let me start a thread" in (await ana.slash("rummy play")).text


async def test_a_click_that_crosses_with_the_deletion_of_its_panel_brings_a_new_one(club):
    first, _ = await club.start("rummy", club.people(2))
    club.env.inject_error("POST", "/interactions/*", status=404, code=10008)
    answer = await first.tap(first.panel, first.panel.next_tap(club.rng))
    assert answer.ephemeral and "Go to the board" in answer.text and len(club.stored_moves()) == 1


async def test_a_missing_channel_is_tried_once_even_if_the_database_cannot_hear_of_it(club):
    first, _ = await untimed_table(club)
    club.sql(
        "CREATE TRIGGER grow AFTER UPDATE ON tables WHEN new.status != 'live'"
        " BEGIN INSERT INTO ballast VALUES (zeroblob(9e6)); END"
    )
    club.sql("CREATE TABLE ballast (data)")
    async with club.core.database.transaction() as sql:
        await sql.run("PRAGMA max_page_count = 1000")
    club.env.inject_error("PATCH", path := board_path(club), status=404, code=10003, times=None)
    await club.take_turn(first)
    for _ in range(10):
        await club.wait(1)
    assert (await club.table()).status == "live"
    club.sql("DROP TRIGGER grow")
    await club.wait(60)
    assert (await club.table()).ended == "gone" and len(club.requests("PATCH", path)) == 1


async def test_a_channel_may_vanish_while_an_old_board_waits_to_be_deleted(club, monkeypatch):
    spend = club.bot.limiter.spend

    @asynccontextmanager
    async def crowded(urgency):
        await asyncio.sleep(60)
        async with spend(urgency):
            yield

    first, _ = await club.start("sequence", club.people(2), pace="daily")
    await club.wait(3601)
    monkeypatch.setattr(club.bot.limiter, "spend", crowded)
    await club.take_turn(first)
    assert len(club.messages()) == 2
    internals.delete_channel(club.env, club.channel)
    for _ in range(3):
        await club.wait(60)
    assert (await club.table()).ended == "gone" and club.bot.sync.backlog == 0

"""Whole games through the real bot, by clicks and by typed moves, with a kill in the middle.

The smallest table of each game makes every move by a click. Larger ones, where a move redraws many more messages, skip
the middle of the game.
"""

import pytest

from bot.engine.deck import seed_digest
from tests.harness.club import open_club
from tests.harness.shortcuts import skip_moves


@pytest.fixture
async def club(tmp_path, no_error_logs):
    async with open_club(tmp_path / "parlour.db", thorough=True) as club:
        yield club


async def finish(club, people):
    if len(people) > 2 and not club.board().is_result:
        await skip_moves(club, -4)
    result = await club.play_out(people)
    table = await club.table()
    assert (table.status, table.ended) == ("over", None)
    assert result.picture and table.seed not in result.text
    assert table.seed in (await people[0].tap(result, "Check the deal")).text
    winners = [table.seat(number).name for number in table.game.outcome(table.state).winners]
    assert all(name in result.text.rpartition("### ")[2].splitlines()[0] for name in winners)
    assert [len(person.dms) for person in people] == [1] * len(people)
    assert all(person.dms[0].is_result for person in people)
    assert len(club.messages()) == 1
    await club.assert_replays()


@pytest.mark.parametrize("players", [2, 3, 12])
async def test_sequence_by_clicks(club, players):
    people = await club.start("sequence", club.people(players))
    seed = (await club.table()).seed
    proof = await people[0].more("Check the deal")
    assert seed_digest(seed) in proof.text and seed not in proof.text and seed_digest(seed) not in club.board().text
    for _ in range(9):
        await club.step(people)
    assert all(seed not in message.text for message in [club.board(), *(person.panel for person in people)])
    before, posted = club.stored_moves(), [person.panel.id for person in people]
    await club.restart()
    assert (club.stored_moves(), [person.panel.id for person in people]) == (before, posted)
    await finish(club, people)


async def test_sequence_by_typed_moves(club):
    people = await club.start("sequence", club.people(2))
    while (table := await club.table()).status == "live":
        person = await club.on_turn(people)
        move = table.game.write(table.game.computer.choose(table.view(table.waiting[0]), "easy", club.rng))
        typed = move.lower().replace(" ", ",  ")
        await (person.slash if table.move_count % 3 else person.slash_in_dm)("sequence move", move=typed)
        assert club.stored_moves()[table.move_count][1:] == (move, "person")
        if table.move_count == 10:
            await club.restart()
    assert club.board().is_result
    await club.assert_replays()


@pytest.mark.parametrize("players", [2, 4, 6])
async def test_rummy_by_clicks_with_a_kill_between_a_meld_and_its_discard(club, players):
    people = await club.start("rummy", club.people(players))
    while not (opener := await club.on_turn(people)).panel.has("Open with"):
        await club.play_well(opener)
    others = [person for person in people if person is not opener]
    seen_by_others, calls = [club.board(), *(person.panel for person in others)], len(club.env.http_requests)

    await opener.tap(opener.panel, "Open with")
    assert len(club.env.http_requests) == calls + 1, "only the opener's own panel changes"
    assert [club.board(), *(person.panel for person in others)] == seen_by_others
    picture = club.download(club.board().picture["media"])

    await club.restart()
    assert opener.panel.has("Undo")
    assert club.download(club.board().picture["media"]) == picture
    await club.take_turn(opener)
    assert club.download(club.board().picture["media"]) != picture
    await finish(club, people)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
async def test_5211_by_simultaneous_clicks_with_a_kill_between_picks(club, players):
    people = await club.start("5211", club.people(players))
    first, *others = people
    await club.step([first])
    board = club.board()
    await first.tap(first.panel, first.panel.next_tap(club.rng))
    assert club.board() == board, "a changed pick shows nowhere"
    pick = (await club.table()).view(1).pick

    await club.restart()
    assert (await club.table()).view(1).pick == pick
    assert "Your pick" in first.panel.text and not any("Your pick" in person.panel.text for person in others)
    pickers = others
    while not club.board().is_result:
        turn = (await club.table()).turn
        answers = [person.emit(person.panel, person.panel.next_tap(club.rng)) for person in pickers]
        await club.env.settle()
        assert not any(answer.followups for answer in answers), "no click was refused"
        assert club.sql("SELECT count(event) FROM moves WHERE turn = ?", turn) == [(1,)], "exactly one reveal"
        pickers = people
        if players > 2 and turn == 3:
            await skip_moves(club, -3 * players)
    await finish(club, people)


@pytest.mark.parametrize("game", ["sequence", "rummy", "5211"])
async def test_one_person_against_a_computer(club, game):
    await finish(club, await club.start(game, club.people(1), bots=1))
    assert {made_by for _, _, made_by in club.stored_moves()} >= {"person", "computer"}
    assert "Casual" in club.board().text

"""Results, lists and panels say what happened, and a stray second tap starts nothing."""

import pytest

from tests.harness import internals
from tests.harness.club import Person
from tests.harness.shortcuts import skip_moves
from tests.tables.test_panel import prefer, rows


async def test_second_of_three_is_not_called_a_loss(club):
    people = await club.start("5211", club.people(3))
    await skip_moves(club)
    second = next(seat for seat in (await club.table()).seats if seat.place == 2)
    shown = (await next(each for each in people if each.id == second.user_id).slash("history")).text
    assert "place 2 of 3" in shown and "lost" not in shown


async def test_the_board_of_computers_opens_on_a_level_that_has_players(club):
    await club.start("5211", [ana := club.people(1)[0]], bots=1, level="easy")
    await skip_moves(club)
    board = await ana.slash("leaderboard")
    assert "**Ana**" in board.text and "easy computers" in board.text


async def test_a_nickname_of_invisible_characters_gives_way_to_the_user_name(club):
    ana, ghost = club.people(1)[0], Person(club, "Casper")
    internals.set_nickname(club.env, ghost.member, "\u3164\u3164")
    options = await ana.tap(await club.lobby("5211", [ana, ghost]), "Options")
    assert [each["label"] for each in options.select("Remove")["options"]] == ["Casper"]


async def test_a_strict_draw_is_not_held_up_by_confirming(club):
    first, _ = await club.start("sequence", club.people(2), strict=True)
    await club.play_well(first)
    await prefer(club, first, confirm_moves=True)
    await first.tap(first.panel, "Draw")
    assert club.stored_moves()[-1][1] == "draw"


@pytest.mark.parametrize("confirming", [False, True])
async def test_a_second_tap_on_the_last_move_does_not_land_on_rematch(club, confirming):
    """A phone keeps the bottom of the channel in place, so rows are counted from there."""
    people = await club.start("5211", club.people(2))
    await skip_moves(club, -1)
    last = await club.on_turn(people)
    await prefer(club, last, confirm_moves=confirming)
    tapped = last.panel
    await club.play_well(last)
    if confirming:
        await last.tap(tapped := last.panel, "Confirm")
    controls = [row for row in reversed(tapped.components) if row["type"] == 1]
    depth = next(
        n for n, row in enumerate(controls) if row["components"][0]["custom_id"].startswith(("move", "more:1::"))
    )
    result = rows(last.reread(tapped))
    assert any("Rematch" in row for row in result) and "Rematch" not in result[::-1][min(depth, len(result) - 1)]

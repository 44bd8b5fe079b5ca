"""`Puzzles`, for someone who has never played."""

import pytest

from bot.features.review.model.solver import Attempt
from bot.features.review.store.stock import from_stock
from bot.games.registry import GAMES
from loopback.seen import Tap

TITLES = {"sequence": "Sequence", "rummy": "Rummy 51", "5211": "5211"}


def tap_of(puzzle, notation):
    return Tap(f"try:{puzzle.button('Show the answer').custom_id.rpartition(':')[2]}:{notation}")


async def begin(person, key):
    return await person.tap(await person.tap(await person.slash("play"), "Puzzles"), TITLES[key])


async def solve(person, puzzle, position):
    for notation in position.answer:
        puzzle = await person.tap(puzzle, tap_of(puzzle, notation))
    return puzzle


@pytest.mark.parametrize("key", GAMES)
async def test_right_answers_make_a_run_which_survives_a_restart_and_ends_at_a_wrong_one(club, key):
    (ana,) = club.people(1)
    puzzle = await begin(ana, key)
    for number in range(12):
        position = from_stock(key, number)
        assert club.drawn(puzzle).subject == Attempt(position).view(GAMES[key]) and "Find a" in puzzle.text
        solved = await solve(ana, puzzle, position)
        assert "Right!" in solved.text and f"{number + 1} now, {number + 1} at best" in solved.text
        puzzle = await ana.tap(solved, "Next")
    await club.restart()
    game, view = GAMES[key], Attempt(from_stock(key, 12)).view(GAMES[key])
    wrong = next(move for move in game.moves(view) if game.computer.solves(view, move) is False)
    missed = await ana.tap(puzzle, tap_of(puzzle, game.write(wrong)))
    assert "You chose" in missed.text and "Better:" in missed.text and "0 now, 12 at best" in missed.text
    drawn = club.drawn(missed)
    assert drawn.subject == view and drawn.marks.suggested != drawn.marks.played


@pytest.mark.parametrize("key", ["sequence", "5211"])
async def test_the_panels_own_controls_answer_a_puzzle(club, key):
    (ana,) = club.people(1)
    puzzle = await begin(ana, key)
    for _ in range(3):
        if puzzle.has("Show the answer"):
            buttons = [Tap(each["custom_id"]) for each in puzzle.buttons if each["custom_id"].startswith("try:")]
            lists = [Tap(each["custom_id"], (each["options"][0]["value"],)) for each in puzzle.selects]
            puzzle = await ana.tap(puzzle, (lists or buttons)[0])
    assert "Right in a row" in puzzle.text


async def test_a_double_tap_counts_once_and_an_open_puzzle_cannot_be_skipped(club):
    (ana,) = club.people(1)
    puzzle = await begin(ana, "sequence")
    assert (await ana.tap(await ana.slash_in_dm("play"), "Puzzles")).text == puzzle.text
    for _ in range(2):
        ana.emit(puzzle, tap_of(puzzle, from_stock("sequence", 0).answer[0]))
    await club.env.settle()
    solved = ana.reread(puzzle)
    assert "1 now, 1 at best" in solved.text
    other = await ana.choose(solved, "Game", "5211")
    assert "Puzzle · 5211" in other.text
    assert "Puzzle · 5211" in (await ana.tap(other, tap_of(puzzle, "pick B2"))).text
    assert club.sql("SELECT run FROM solvers") == [(1,)]


async def test_an_illegal_move_is_refused_and_changes_nothing(club):
    (ana,) = club.people(1)
    puzzle = await begin(ana, "rummy")
    before = club.sql("SELECT * FROM solvers")
    assert not (await ana.tap(puzzle, tap_of(puzzle, "swap 99 2H"))).picture
    assert club.sql("SELECT * FROM solvers") == before


async def test_a_damaged_row_starts_afresh(club):
    (ana,) = club.people(1)
    puzzle = await begin(ana, "sequence")
    club.sql("UPDATE solvers SET details = '{\"attempt\": 3}'")
    assert (await ana.tap(puzzle, "Show the answer")).has("Sequence")

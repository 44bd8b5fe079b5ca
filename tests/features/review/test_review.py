"""`Review`, from the result of a game to `Try again`."""

import re
import subprocess
import sys
from random import Random

import pytest

from bot.tables.model import turns
from loopback.seen import Tap
from tests.games import habits


async def blunder(club, person, moves=10):
    """The person makes the worst play that the judge considers, and the other seat plays normally."""

    def play(table, now):
        computer = table.game.computer
        while table.move_count < moves:
            seat = table.waiting[0]
            view = table.view(seat)
            losses = computer.judge(view).losses
            own = seat == table.number_of(person.id)
            turns.make(table, seat, (max if own else min)(losses, key=losses.get), "person")

    with club.env._bot_scope():
        await club.core.repository.change((await club.table()).id, play)
    await club.env.settle()


async def test_a_review_shows_the_graph_then_each_turning_point_and_lets_one_try_again(club):
    ana, ben, cy = club.people(3)
    await club.start("sequence", [ana, ben])
    await blunder(club, ana, 20)
    assert "once it is over" in (await ana.tap(ana.panel, Tap("review:1"))).text
    await club.resign(ana)
    assert "did not play" in (await cy.tap(club.board(), "Review")).text

    edits = len(club.requests("PATCH", "/webhooks/*"))
    summary = await ana.tap(club.board(), "Review")
    assert len(club.requests("PATCH", "/webhooks/*")) > edits, "the review replaces its progress"
    assert summary.ephemeral and "graph" in summary.picture["description"] and "👏" not in summary.text
    start, cards, own, others, end = (int(n.replace("−", "-")) for n in re.findall(r": \*\*([+−]?\d+)", summary.text))
    assert (start, end) == (50, 0) and start + cards + own + others == end and own < -20

    puzzle = await ana.tap(summary, "Try again")
    assert "Better" not in puzzle.text and "You chose" in puzzle.text
    chose = re.search(r"You chose: (.+?)\. That", puzzle.text)[1]
    missed = await ana.choose(puzzle, "Try a move", chose)
    assert "There is a better move" in missed.text
    answer = await ana.tap(missed, "Show the answer")
    assert re.search(r"Turning point 1 of \d\n.*your turn \d", answer.text) and "of chance" in answer.text
    cost, before, after = map(
        int, re.search(r"cost (\d+) points? of chance\. \((\d+)% → (\d+)%\)", answer.text).groups()
    )
    assert before - after == cost
    better = re.search(r"Better: (.+?)\.\*\* \w", answer.text)[1]
    following = await ana.tap(answer, "Next")
    assert "Turning point 2" in following.text and "Better" not in following.text
    answer = await ana.tap(await ana.tap(following, "Graph"), "Turning points")

    await club.restart()
    solved = await ana.choose(await ana.tap(answer, "Try again"), "Try a move", better)
    assert "You found a best move" in solved.text and "Better" not in solved.text
    assert (await ana.tap(solved, "Graph")).text == summary.text
    flawless = await ben.tap(await ben.tap(club.board(), "Replay moves"), "Review")
    assert "Well played" in flawless.text and "No single move" in flawless.text
    assert not (await cy.tap(club.board(), "Replay moves")).has("Review")


@pytest.mark.parametrize(
    ("game", "rules", "title", "where"),
    [
        ("rummy", {"deals": 2}, "deal by deal", "deal 1, your turn"),
        ("5211", {}, "round by round", "round 1, your turn"),
    ],
)
async def test_a_turning_point_says_which_deal_or_round_it_was_in(club, game, rules, title, where):
    ana, ben = club.people(2)
    await club.start(game, [ana, ben], **rules)
    await blunder(club, ana, 6)
    await club.resign(ana)
    summary = await ana.tap(club.board(), "Review")
    assert title in summary.text and where in (await ana.tap(summary, "Turning points")).text


async def play_until(club, player, is_done):
    """The player makes the first seat's moves, and the other seat moves at random."""
    rng = Random(0)

    def play(table, now):
        while not is_done(table):
            view = table.view(seat := table.waiting[0])
            move = player(table.game, view, rng) if seat == 1 else rng.choice(table.game.moves(view))
            turns.make(table, seat, move, "person")

    await club.change(play)


async def test_a_win_that_was_passed_up_twice_is_said_twice_and_not_praised(club):
    first, _ = await club.start("sequence", club.people(2))
    passed_up = []

    def dawdling(game, view, rng):
        hint, other = habits.hinted(game, view, rng), habits.never_wins(game, view, rng)
        if hint == other or len(passed_up) == 2:
            return hint
        passed_up.append(other)
        return other

    await play_until(club, dawdling, lambda table: len(passed_up) == 2)
    await play_until(club, habits.hinted, lambda table: table.view(1).over)
    summary = await first.tap(club.board(), "Review")
    assert "**You passed up a sure win.** That happened in 2 turns." in summary.text
    assert "marks 2 turning points" in summary.text and "👏" not in summary.text
    assert int(re.search(r"Accuracy (\d+)%", summary.text)[1]) <= 81

    point = await first.tap(summary, "Turning points")
    assert "You passed up a sure win." in point.text and "Wins the game." in point.text and "cost" not in point.text
    chose = re.search(r"You chose: (.+?)\. \*\*", point.text)[1]
    again = await first.choose(await first.tap(point, "Try again"), "Try a move", chose)
    assert "You passed up a sure win." in again.text and "You found" not in again.text and "cost" not in again.text


async def test_an_opening_that_was_declined_is_named(club):
    first, _ = await club.start("rummy", club.people(2), deals=3)
    declined = []

    def declining(game, view, rng):
        move = habits.never_opens(game, view, rng)
        if move != habits.hinted(game, view, rng):
            declined.append(move)
        return move

    await play_until(club, declining, lambda table: len(declined) >= 7)
    await club.resign(first)
    summary = await first.tap(club.board(), "Review")
    assert "**You could have opened, and did not.** That happened in" in summary.text
    assert int(re.search(r"Accuracy (\d+)%", summary.text)[1]) < 90
    point = await first.tap(summary, "Turning points")
    assert "You could have opened, and did not." in point.text and "Better:" in point.text


async def test_a_game_resigned_at_once_is_not_praised(club):
    first, second = await club.start("sequence", club.people(2))
    await club.play_well(first)
    await club.resign(first)
    review = await first.tap(club.board(), "Review")
    assert "too few choices" in review.text and "and leaving" in review.text and "👏" not in review.text
    assert "nothing to review" in (await second.tap(club.board(), "Review")).text


async def test_a_timeout_is_counted(club):
    first, second = await club.start("sequence", club.people(2))
    table = await club.table()
    await club.wait(table.seat(table.waiting[0]).deadline - club.now() + 1)
    await club.resign(second)
    assert "You ran out of time in 1 turn." in (await first.tap(club.board(), "Review")).text


def test_the_bots_own_process_never_loads_numpy():
    """Not even to play `easy` or a timeout, or to read what a worker sends back."""
    script = """
import sys
from random import Random
import bot.app, bot.cli.run
from bot.engine import advice, findings
from bot.engine.base import Setup
from bot.games.registry import GAMES
from bot.engine.worker import WorkerPool
with WorkerPool(1) as pool:
    for game in GAMES.values():
        state = game.start(Setup(2, game.options(2, {}), "seed"))
        view = game.view(state, 1)
        game.computer.choose(view, "easy", Random(0))
        made = findings.Made(1, game.write(game.timed_out(view, Random(0))), "clock")
        assert pool.submit(findings.examine, game, state, [made], [1]).result()[1]
        assert pool.submit(advice.hint, game.computer, view).result().reason
sys.exit("numpy" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

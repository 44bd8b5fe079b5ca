"""Every game is judged, and what comes of that: `/stats`, the board by accuracy, and one's own puzzles."""

import asyncio
import json
import re
from dataclasses import replace

import discord
import pytest

from bot.features.review.services.backlog import RETRY_SECONDS
from bot.tables.model.clocks import DAY
from bot.tables.services.search_pool import Busy
from loopback.seen import Tap
from tests.features.privacy.test_privacy import remove_bot
from tests.features.review.test_review import play_until
from tests.games import habits
from tests.harness.club import Person, open_club
from tests.harness.shortcuts import skip_moves


@pytest.fixture
async def club(tmp_path, no_error_logs):
    async with open_club(tmp_path / "parlour.db", judges_games=True) as club:
        yield club


async def pass_up_a_win(club, people):
    """Returns the player who passed up one win, and then won."""
    first, _ = await club.start("sequence", people)
    passed_up = []

    def dawdling(game, view, rng):
        hint, other = habits.hinted(game, view, rng), habits.never_wins(game, view, rng)
        if hint == other or passed_up:
            return hint
        passed_up.append(hint)
        return other

    await play_until(club, dawdling, lambda table: table.view(1).over)
    return first, club.core.games["sequence"].write(passed_up[0])


async def open_puzzles(person):
    return await person.tap(await person.slash_in_dm("play"), "Puzzles")


async def test_a_game_is_judged_as_it_ends_and_its_review_opens_at_once_even_after_a_restart(club):
    ana, _ = await pass_up_a_win(club, club.people(2))
    assert len(club.sql("SELECT * FROM reviews")) == 2 and not club.sql("SELECT * FROM unjudged")
    await club.restart()
    edits = len(club.requests("PATCH", "/webhooks/*"))
    summary = await ana.tap(club.board(), "Review")
    assert "You passed up a sure win" in summary.text and len(club.requests("PATCH", "/webhooks/*")) == edits
    assert "Wins the game." in (await ana.tap(summary, "Turning points")).text


async def test_a_game_that_was_not_yet_judged_is_judged_after_a_restart(club):
    club.judges_games = False
    await club.restart()
    await club.start("sequence", club.people(2))
    await skip_moves(club)
    assert not club.sql("SELECT * FROM reviews")
    club.judges_games = True
    await club.restart()
    assert len(club.sql("SELECT * FROM reviews")) == 2


async def test_judging_waits_for_every_other_search(club):
    pool, done = club.core.pool, []

    async def search(run, name):
        done.append(await run(str, name))

    await asyncio.gather(search(pool.run, "a"), search(pool.run_when_idle, "judging"), search(pool.run, "b"))
    assert done == ["a", "b", "judging"]


async def test_turns_with_a_hint_count_for_nothing(club):
    ana, ben = await club.start("sequence", club.people(2))
    await club.change(lambda table, _: setattr(table, "rated", False))
    for _ in range(9):
        await ana.tap(ana.panel, "Hint")
        await ana.tap(ana.panel, "Play the hint")
        await club.take_turn(ana)
        await club.take_turn(ben)
    await club.resign(ben)
    accuracy = dict(club.sql("SELECT user_id, accuracy FROM reviews"))
    assert accuracy[ana.id] is None and accuracy[ben.id] is not None


async def test_stats_name_the_commonest_mistake_and_practise_this_is_private_and_ones_own(club):
    *two, cy = club.people(3)
    ana, _ = await pass_up_a_win(club, two)
    stats = await ana.slash("stats")
    assert re.search(r"- Sequence: \*\*\d+%\*\* · luck [+−]\d+", stats.text)
    assert "in 1 game of Sequence: “You passed up a sure win.”" in stats.text
    again = await ana.tap(stats, "Practise this")
    assert again.ephemeral and "Can you find the best move?" in again.text and ana.reread(stats).text == stats.text
    assert "no mistake of yours" in (await cy.tap(stats, "Practise this")).text
    assert not (await cy.slash("stats", player=ana.member)).has("Practise this")
    elsewhere = await club.add_server("Elsewhere")
    channel = elsewhere.create_text_channel("games")
    await club.env.settle()
    assert "Accuracy" not in ana._answer(await elsewhere.add_member(ana.user).slash(channel, "stats")).text


async def test_the_board_by_accuracy_begins_at_five_games_between_people_and_drops_a_void_one(club):
    ana, ben = club.people(2)

    async def board():
        return ana.reread(await ana.tap(await ana.slash("leaderboard"), "Accuracy")).text

    for _ in range(5):
        assert "Nobody is on this board" in await board()
        await club.start("sequence", [ana, ben])
        await skip_moves(club)
    mean = club.sql("SELECT round(100 * avg(accuracy)) FROM reviews WHERE user_id = ?", ana.id)[0][0]
    assert f"**Ana** · {mean:.0f}% · 5 games" in await board() and "Your rank, Ana" in await board()
    admin = Person(club, "Max", roles=[club.guild.create_role("Max", permissions=discord.Permissions.all())])
    await club.env.settle()
    with club.env._bot_scope():
        await club.core.voids.take_back(5, lambda *_: asyncio.sleep(0), admin.id)
    assert "Nobody is on this board" in await board()


async def test_an_oversight_returns_as_a_puzzle_after_a_day_a_week_and_a_month_until_it_is_solved(club):
    people = club.people(2)
    ana, winning = await pass_up_a_win(club, people)
    other = next(each for each in people if each is not ana)
    club.sql("DELETE FROM own_puzzles WHERE user_id = ?", other.id)
    assert not (await open_puzzles(other)).picture, "nobody gets another person's puzzle"

    for days in (1, 7, 30, 30):
        puzzle = await open_puzzles(ana)
        assert "From a game of yours" in puzzle.text and other.name not in club.names_drawn(puzzle)
        assert "will come back" in (await ana.tap(puzzle, "Show the answer")).text
        await club.restart(down_for=days * DAY - 60)
        stock = await open_puzzles(ana)
        assert "From a game of yours" not in stock.text
        await ana.tap(stock, "Show the answer")
        await club.wait(61)
    puzzle = await open_puzzles(ana)
    step = puzzle.button("Show the answer").custom_id.rpartition(":")[2]
    assert "Right!" in (await ana.tap(puzzle, Tap(f"try:{step}:{winning}"))).text
    assert not club.sql("SELECT * FROM own_puzzles")


async def test_the_export_has_reviews_and_puzzles_and_forget_me_erases_them(club):
    ana, _ = await pass_up_a_win(club, club.people(2))
    await open_puzzles(ana)
    sent = await ana.tap(await ana.slash("privacy"), "Export my data")
    export = json.loads(club.download(sent.files[0]["file"]))
    assert (
        export["reviews"][0]["accuracy"]
        and export["puzzles"]
        and export["puzzle_runs"] == [{"game": "sequence", "shown": 0, "run": 0, "best_run": 0}]
    )
    question = await ana.tap(await ana.slash("privacy"), "Forget me")
    await ana.tap(question, question.labels[0])
    for table in ("reviews", "accuracies", "hinted_turns", "own_puzzles", "solvers"):
        assert not club.sql(f"SELECT * FROM {table} WHERE user_id = ?", ana.id)
    assert len(club.sql("SELECT * FROM reviews")) == 1


async def test_a_puzzle_from_an_erased_server_goes_with_it_and_one_from_the_stock_stays(club):
    people = club.people(2)
    ana, winning = await pass_up_a_win(club, people)
    other = next(each for each in people if each is not ana)
    club.sql("DELETE FROM own_puzzles WHERE user_id = ?", other.id)
    own = await open_puzzles(ana)
    await other.tap(await open_puzzles(other), "Sequence")
    remove_bot(club, club.guild)
    await club.env.settle()
    await club.wait(30 * DAY + 60)
    assert club.sql("SELECT user_id FROM solvers WHERE details LIKE '%snapshot%'") == [(other.id,)]
    step = own.button("Show the answer").custom_id.rpartition(":")[2]
    assert (await ana.tap(own, Tap(f"try:{step}:{winning}"))).has("Sequence")


async def test_a_game_whose_cards_are_still_secret_is_judged_only_once_they_are_not(club):
    await club.start("sequence", club.people(2))

    def keep_secret(table, now):
        table.policy = replace(table.policy, secret_until=now + 600)

    await club.change(keep_secret)
    await skip_moves(club)
    assert not club.sql("SELECT * FROM reviews")
    await club.wait(601)
    assert len(club.sql("SELECT * FROM reviews")) == 2


async def test_a_game_that_does_not_count_for_someone_is_not_ranked_for_them(club):
    ana, ben = await club.start("sequence", club.people(2))
    await club.change(lambda table, _: setattr(table.seat(1), "came_late", True))
    await skip_moves(club)
    assert dict(club.sql("SELECT user_id, between_people FROM reviews"))[ana.id] == 0
    assert len(club.sql("SELECT * FROM reviews WHERE user_id = ?", ben.id)) == 1


async def test_a_game_whose_worker_fails_goes_last_and_is_judged_later(club, monkeypatch):
    async def fail(*_):
        raise Busy

    with monkeypatch.context() as patched:
        patched.setattr(club.core.pool, "run_when_idle", fail)
        await club.start("sequence", club.people(2))
        await skip_moves(club)
        await club.wait(RETRY_SECONDS + 1)
        assert club.sql("SELECT due_at > ? FROM unjudged", club.now() - 5) == [(1,)]
    await club.wait(RETRY_SECONDS)
    assert len(club.sql("SELECT * FROM reviews")) == 2

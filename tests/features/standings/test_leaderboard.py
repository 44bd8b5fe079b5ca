"""`/leaderboard` and `/stats`, and how a game comes to count."""

import asyncio

import pytest

from bot.tables.model.clocks import DAY
from bot.tables.store import tables
from tests.harness import internals
from tests.harness.club import Person
from tests.harness.shortcuts import play_three_turns
from tests.tables.finished import seed, stranger


def again(club, message, viewer=None):
    """The message as it is now."""
    return next(each for each in club.messages(viewer=viewer) if each.id == message.id)


async def test_a_rated_game_shows_its_changes_and_reaches_the_leaderboard(club):
    ana, ben = club.people(2)
    empty = await ana.slash("leaderboard")
    assert "Nobody is on this board" in empty.text
    await club.start("5211", [ana, ben])
    await play_three_turns(club)
    await club.resign(ben)
    result = next(message for message in club.messages() if message.is_result)
    assert "**Ana** · 📈 rating 1605 (+105, provisional)" in result.text
    assert "**Ben** · 📉 rating 1395 (−105, provisional)" in result.text

    board = await ben.slash("leaderboard")
    assert not board.ephemeral
    assert "**1.** **Ana** · 1605? · 1 win" in board.text
    assert "Your rank, Ben: **2** of 2" in board.text
    assert "provisional" in board.text


@pytest.mark.parametrize("committed", [False, True])
async def test_a_kill_around_the_final_move_counts_the_game_once(club, monkeypatch, committed):
    ana, ben = await club.start("5211", club.people(2))
    await play_three_turns(club)
    question = await ben.tap(ben.panel, "Resign")
    reached, update = asyncio.Event(), tables.update

    async def update_and_hang(sql, *arguments):
        await update(sql, *arguments)
        if committed:
            await sql.rows("COMMIT")
        reached.set()
        await asyncio.Event().wait()

    with monkeypatch.context() as patch:
        patch.setattr(tables, "update", update_and_hang)
        ben.emit(question, "Resign for good")
        await reached.wait()
        await club.restart()
    internals.excuse_unanswered(club.env)
    assert club.sql("SELECT count(*) FROM results") == [(2 if committed else 0,)]

    await ben.tap(question, "Resign for good")
    assert "rating 1605 (+105" in club.board().text
    assert club.sql("SELECT games, shown FROM ratings ORDER BY shown") == [(1, 1395), (1, 1605)]
    assert "1 win in 1 game" in (await ana.slash("stats")).text


async def test_an_abandoned_game_does_not_count(club):
    ana, ben = await club.start("5211", club.people(2))
    await club.abandon([ana, ben])
    assert "Nobody is on this board" in (await ana.slash("leaderboard")).text
    assert "stopped early" in (await ana.slash("history")).text


async def test_games_against_computers_have_their_own_board_and_break_no_streak(club):
    ana, ben, cy = club.people(3)
    await seed(club, [ana, None], [ana, None], rated=False)
    assert "normal computers" in (await ana.slash("leaderboard")).text
    await seed(club, [ana, ben], [None, ana], [ana, ben], rated=False)
    await seed(club, [ben, cy])
    board = await ana.slash("leaderboard")
    assert "**3.** **Ana** · unrated · 2 wins" in board.text
    await ana.tap(board, "Computers · Normal")
    assert "**1.** **Ana** · 2 wins in 3 games" in again(club, board).text
    await ana.tap(again(club, board), "Computers · Hard")
    assert "Nobody is on this board" in again(club, board).text
    stats = (await ana.slash("stats")).text
    assert "2 now, 2 at best" in stats and "normal computers: 2 wins in 3 games" in stats


async def test_the_default_board_leaves_off_whoever_has_not_played_for_sixty_days(club):
    ana, ben, cy = club.people(3)
    await seed(club, [ana, ben])
    await club.wait(59 * DAY)
    await seed(club, [cy, ben])
    assert "**Ana**" in (await cy.slash("leaderboard")).text
    await club.wait(DAY)
    board = await cy.slash("leaderboard")
    assert "**Ana**" not in board.text and "**1** of 2" in board.text
    await cy.tap(board, "All time")
    assert "**1.** **Ana**" in again(club, board).text
    rating = (await seed(club, [ana, ben])).seat(1).rating.after
    assert f"**Ana** · {rating}? · 2 wins" in (await cy.slash("leaderboard")).text


async def test_a_month_is_ranked_by_what_it_gained_and_all_rated_games_end_the_provisional_mark(club):
    ana, ben, cy = club.people(3)
    await seed(club, *[[ana, ben]] * 3, game="rummy")
    await club.wait(31 * DAY)
    await seed(club, *[[ana, ben]] * 2)
    lost = (await seed(club, [cy, ana], game="rummy")).seat(2).rating
    gain = 184 + lost.after - lost.before
    board = await ana.slash("leaderboard")
    assert f"**Ana** · {1744 + gain} · 5 wins" in board.text
    await ana.tap(board, "This month")
    assert f"**2.** **Ana** · +{gain} · 2 wins" in again(club, board).text


async def test_near_me_finds_the_page_of_someone_whose_rank_is_shared(club):
    ana, ben = club.people(2)
    await seed(club, *([stranger(number), ben] for number in range(24)), [ana, ben], rated=False)
    board = await ana.slash("leaderboard")
    assert "Your rank, Ana: **1** of 26" in board.text
    await ana.tap(board, "Near me")
    assert "**1.** **Ana**" in again(club, board).text


async def test_people_are_shown_as_they_are_called_now_and_told_apart(club):
    ana, ben, cy = club.people(3)
    await seed(club, [ana, ben], [ana, cy])
    members = club.env.backend.guilds[club.guild.id].members
    members[ben.id].nick = "Benny"
    await ben.slash("help")
    assert "with Benny" in (await ana.slash("history")).text
    members[cy.id].nick = "ana"
    assert "Stats · ana (Cy)" in (await ben.slash("stats", player=cy.member)).text
    board = (await ana.slash("leaderboard")).text
    assert all(f"**{name}**" in board for name in ("Ana (Ana)", "Benny", "ana (Cy)"))
    await club.people(4)[3].slash("leaderboard")
    assert len(club.sql("SELECT * FROM players")) == 3


async def test_an_open_table_follows_a_new_name(club):
    first, second = await club.start("sequence", club.people(2))
    club.env.backend.guilds[club.guild.id].members[first.id].nick = "Zorro"
    await first.tap(club.board(), "My hand")
    assert "Zorro" in club.board().text and first.name not in club.board().text
    await club.take_turn(first)
    assert "Zorro" in second.panel.text and first.name not in second.panel.text


async def test_two_people_of_one_name_are_told_apart_at_their_table(club):
    ana, ben = club.people(2)
    club.env.backend.guilds[club.guild.id].members[ben.id].nick = "Ana"
    await club.start("sequence", [ana, ben])
    assert "Ana (Ana)" in club.board().text and "Ana (Ben)" in club.board().text
    await club.restart()
    await club.resign(ben)
    assert "Ana (Ana) wins" in club.board().text


async def test_controls_switch_the_game_the_measure_and_the_period(club):
    ana, ben, cy = club.people(3)
    await seed(club, [ana, ben], [ana, ben], game="rummy")
    await club.wait(31 * DAY)
    await seed(club, [cy, ben])
    board = await ana.slash("leaderboard")

    await ana.tap(again(club, board), "Wins")
    assert "**1.** **Ana** · 2 wins in 2 games" in again(club, board).text
    await ana.tap(again(club, board), "This month")
    assert "**2.** **Ben** · 0 wins in 1 game" in again(club, board).text
    assert "You are not on this leaderboard yet, Ana" in again(club, board).text
    await ana.choose(again(club, board), "Game", "Rummy")
    assert "Nobody is on this board" in again(club, board).text
    await ana.tap(again(club, board), "All time")
    assert "**2.** **Ben** · 0 wins in 2 games" in again(club, board).text
    assert "Cy" not in again(club, board).text
    await ana.choose(again(club, board), "Game", "All games")
    assert "**Cy**" in again(club, board).text


async def test_pages_turn_for_the_caller_and_anyone_else_gets_their_own(club):
    ana, ben = club.people(2)
    await seed(club, *([stranger(number), ana] for number in range(24)), rated=False)
    board = await ana.slash("leaderboard")
    assert "**Ana**" not in board.text
    assert "Your rank, Ana: **25** of 25" in board.text

    own = await ben.tap(board, "Next")
    assert own.ephemeral
    assert "**Guest 10**" in own.text
    await ben.tap(own, "Next")
    assert "**Guest 20**" in again(club, own, ben).text
    assert again(club, board) == board

    await club.restart()
    await ana.tap(board, "Near me")
    assert "**25.** **Ana**" in again(club, board).text
    assert not again(club, board).has("Next")


async def test_names_stay_text_and_servers_stay_apart(club):
    (ana,) = club.people(1)
    rogue = stranger(1)
    rogue.name = f"@everyone <@{ana.id}>"
    await seed(club, [rogue, ana])
    board = await ana.slash("leaderboard")
    assert "@everyone" not in board.text
    assert "<@" not in board.text.replace("\\<", "")
    assert internals.mentioned_in(club.env, board) == []

    elsewhere = club.env.create_guild("The Loft")
    channel, visitor = elsewhere.create_text_channel("games"), Person(club, "Zed", elsewhere)
    await club.env.settle()
    assert "Nobody is on this board" in (await visitor.slash("leaderboard", channel)).text
    for command in ("stats", "history"):
        assert "Ana has not finished a game" in (await visitor.slash(command, channel, player=ana.user)).text


async def test_stats_give_games_streaks_head_to_head_and_a_chart_even_after_leaving(club):
    ana, ben, cy = club.people(3)
    await seed(club, [ana, ben], [ana, ben], [ben, ana], [ana, cy])
    club.guild.remove_member(ana.member)
    stats = await ben.slash("stats", player=ana.user)
    assert "3 wins in 4 games** (75%)" in stats.text
    assert "1 now, 2 at best" in stats.text
    assert "Ben **1–2** Ana" in stats.text
    assert "5211 from 1500" in stats.picture["description"]
    assert "● 5211" in stats.text
    assert club.download(stats.picture["media"]).startswith(b"\x89PNG")
    assert "Head-to-head" not in (await ben.slash("stats")).text


async def test_stats_of_someone_unknown_or_unrated(club):
    ana, ben = club.people(2)
    await seed(club, [ana, stranger(1)], rated=False)
    unknown = await ana.slash("stats", player=ben.user)
    assert unknown.ephemeral
    assert "Ben has not finished a game in this server yet" in unknown.text
    unrated = await ana.slash("stats")
    assert "5211: unrated · 1 win in 1 game" in unrated.text
    assert unrated.picture is None


async def test_a_leaderboard_has_five_buttons_at_most(club):
    (ana,) = club.people(1)
    await seed(club, *([ana, stranger(number)] for number in range(25)))
    board = await ana.slash("leaderboard")
    assert [button["label"] for button in board.buttons] == ["Top", "Previous", "Next", "Near me"]
    assert {"Rating", "Wins", "Computers · Easy", "Active", "All time", "This month", "Daily deal"} <= set(
        board.entries
    )

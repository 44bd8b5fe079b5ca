"""Only people's own play decides a result."""

import json

import discord
import pytest

from bot.features.history import routes as history_routes
from bot.games.five211.computer.player import Five211Computer
from bot.tables.model import presence
from bot.tables.model.clocks import DAY
from bot.tables.screens import routes
from bot.tables.services import search_pool, uptime
from loopback.seen import Tap
from tests.harness.club import Person
from tests.harness.inviting import newest
from tests.harness.shortcuts import play_three_turns, skip_moves, skip_until
from tests.tables.finished import seed


def ratings(club):
    return dict(club.sql("SELECT name, shown FROM ratings NATURAL JOIN players"))


async def admin_of(club):
    boss = Person(club, "Boss", roles=[club.guild.create_role("Admin", permissions=discord.Permissions.all())])
    await club.env.settle()
    return boss


async def miss_a_turn(club, present):
    await club.take_turn(present)
    await club.wait(180 if (await club.table()).turn == 0 else 90)


@pytest.fixture
def levels(monkeypatch):
    """The level of each move that a computer chooses in the bot's own process."""
    chosen, choose = [], Five211Computer.choose

    def noting(computer, view, level, rng):
        chosen.append(level)
        return choose(computer, view, "easy", rng)

    monkeypatch.setattr(Five211Computer, "choose", noting)
    return chosen


async def test_a_stand_in_plays_easy_and_coming_back_for_the_last_round_still_forfeits(club, levels):
    absent, present = await club.start("5211", club.people(2), level="hard")
    for _ in range(2):
        await miss_a_turn(club, present)
        assert "You forfeit if the game ends with over a third missed" in absent.panel.text
    levels.clear()
    await club.take_turn(present)
    assert set(levels) == {"easy"} and club.core.pool._pool is None

    await skip_moves(club, -4, absent=absent)
    await absent.tap(absent.panel, "I'm back")
    result = await club.play_out([absent, present])
    assert "Ben wins" in result.text and "Ana forfeits, with 32 of 33 turns missed" in result.text
    assert ratings(club) == {"Ana": 1395} and "forfeited (−105)" in (await absent.slash("history")).text
    record = json.loads(club.download((await absent.tap(result, "Replay moves")).files[0]["file"]))
    assert record["left"] == {"1": "away"}


@pytest.mark.parametrize(("missed", "turns", "forfeits"), [(2, 5, False), (3, 9, False), (3, 8, True)])
async def test_the_line_is_more_than_a_third_and_more_than_two(club, missed, turns, forfeits):
    ana, ben = await club.start("5211", club.people(2))
    for _ in range(missed):
        await miss_a_turn(club, ben)
        await ana.tap(ana.panel, "Rules")
    await skip_until(club, lambda table: table.turn == turns)
    await club.resign(ben)
    assert ("Ana wins" in club.board().text) != forfeits == ("Ana forfeits" in club.board().text)
    assert (ratings(club)["Ana"] > 1500) != forfeits


async def test_an_accomplice_who_resigns_early_loses_rating_and_gives_nothing(club):
    cheat, accomplice = club.people(2)
    await seed(club, [cheat, None], [cheat, club.people(3)[2]], rated=False)
    for turns in 0, 2:
        await club.start("5211", [cheat, accomplice])
        await skip_until(club, lambda table, turns=turns: table.turn == turns)
        await club.resign(accomplice)
        assert "Ana wins" in club.board().text and "Nobody gains a rating, a win or a streak" in club.board().text
    assert list(ratings(club)) == ["Ben"] and ratings(club)["Ben"] < 1395
    stats = (await accomplice.slash("stats", player=cheat.user)).text
    assert "**1 win in 1 game**" in stats and "1 now, 1 at best" in stats and "have not finished a game" in stats
    assert "won · not counted" in (await cheat.slash("history")).text

    boss = await admin_of(club)
    await boss.tap(await boss.admin("Void a result"), Tap(history_routes.VOID((await club.table()).id, "")))
    assert ratings(club) == {"Ben": 1395} and "**1 win in 1 game**" in (await cheat.slash("stats")).text


async def test_those_who_play_on_gain_from_each_other_and_nothing_from_an_early_leaver(club):
    _, ben, cy = await club.start("5211", club.people(3))
    await club.resign(cy)
    await skip_until(club, lambda table: table.turn == 3)
    await club.resign(ben)
    assert ratings(club) == {"Ana": 1605, "Ben": 1395, "Cy": 1395}


async def test_provisional_ratings_rank_below_established_ones(club):
    ana, ben, cy, dee = club.people(4)
    await seed(club, *[[ana, ben], [ben, ana]] * 2, [cy, dee], [cy, dee])
    assert "**1.** **Cy**" in (await cy.slash("leaderboard")).text
    await seed(club, [ana, ben])
    board = (await cy.slash("leaderboard")).text
    assert ratings(club)["Cy"] > ratings(club)["Ana"] and "Your rank, Cy: **3** of 4" in board
    assert "**1.** **Ana**" in board and "**2.** **Ben**" in board


async def test_hard_waits_for_busy_workers_and_easy_never_moves_for_it(club, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(search_pool, "QUEUE_PER_WORKER", 0)
        (ana,) = await club.start("5211", club.people(1), bots=1, level="hard")
        await club.take_turn(ana)
        await club.wait(200)
        assert [seat for seat, *_ in club.stored_moves()] == [1]
    await club.wait(1)
    assert (await club.table()).turn == 1


async def test_a_latecomer_gains_nothing_from_the_computer_s_play(club):
    ana, ben = club.people(2)
    await ana.tap(await ana.tap(await club.lobby("5211", [ana], bots=1), "Options"), "Latecomers: no")
    await ana.tap(club.board(), "Start")
    await skip_until(club, lambda table: table.turn == 20)
    await ben.tap(club.board(), "Take a seat")
    await skip_until(club, lambda table: table.turn == 25)
    await club.resign(ana)
    assert "Ben wins" in club.board().text and "too late for this game to count: Ben" in club.board().text
    assert club.sql("SELECT DISTINCT user_id FROM standings") == [(ana.id,)]


async def test_handing_a_seat_over_saves_no_streak(club):
    ana, ben, cy = club.people(3)
    await seed(club, [ana, ben])
    old = await seed(club, [ana, ben])
    await club.start("5211", [ana, ben], bots=1)
    question = await ana.more("Hand over my seat")
    assert "ends your winning streak" in question.text
    await ana.tap(question, "Offer my seat")
    await cy.tap(newest(club), "Accept")
    assert "0 now, 2 at best" in (await ana.slash("stats")).text
    boss = await admin_of(club)
    await boss.tap(await boss.admin("Void a result"), Tap(history_routes.VOID(old.id, "")))
    assert "0 now, 1 at best" in (await ana.slash("stats")).text


async def test_a_latecomer_who_came_in_time_cannot_resign_their_way_out_of_a_loss(club):
    ana, ben = club.people(2)
    await ana.tap(await ana.tap(await club.lobby("5211", [ana], bots=1), "Options"), "Latecomers: no")
    await ana.tap(club.board(), "Start")
    await skip_until(club, lambda table: table.turn == 10)
    await ben.tap(club.board(), "Take a seat")
    await skip_until(club, lambda table: table.turn == 20)
    await club.resign(ben)
    assert "0 wins in 1 game" in (await ben.slash("stats")).text


async def test_silence_is_no_way_out_of_a_casual_game_between_people(club, monkeypatch):
    monkeypatch.setattr(uptime, "MARK_EVERY", DAY)
    ana, _ = await club.start("5211", club.people(2), bots=1, pace="untimed")
    await play_three_turns(club)
    await club.take_turn(ana)
    await club.wait(7 * DAY + 1)
    assert "Ana wins" in club.board().text


@pytest.mark.parametrize("bots", [0, 1])
async def test_a_moderator_can_neither_end_nor_void_a_game_that_they_are_losing(club, bots):
    boss = await admin_of(club)
    await club.start("5211", [boss, *club.people(1)], bots=bots)
    table_id = (await club.table()).id
    for refusal in await boss.slash("end"), await boss.tap(club.board(), Tap(routes.END(table_id))):
        assert "only another moderator" in refusal.text
    await club.change(lambda table, now: presence.resign(table, boss.id, now))
    listed = await boss.admin("Void a result")
    assert (
        not listed.selects
        and "Only another admin" in (await boss.tap(listed, Tap(history_routes.VOID(table_id, "")))).text
    )
    assert "0 wins in 1 game" in (await boss.slash("stats")).text

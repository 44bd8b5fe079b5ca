"""The running totals against a count made the slow way."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from bot.features.standings.model import Leaderboard
from bot.features.standings.services import standings
from bot.store.database import Database
from bot.tables.model.results import ACTIVE, ALL, Rivalry
from bot.tables.services import voids
from bot.tables.store import erasing, totals
from bot.tables.store.owned import Owned
from tests.tables.finished import finish, stranger

GUILD, JANUARY, FEBRUARY = 1, 1767225600.0, 1769904000.0
ANA, BEN, CY, DEE = map(stranger, range(4))


@pytest.fixture
async def sql(tmp_path):
    database = Database(tmp_path / "parlour.db")
    await database.open()
    async with database.transaction() as sql:
        yield sql
    await database.close()


async def whole_board(sql, board):
    first = await standings.page(sql, board, 1, 0, FEBRUARY)
    return [
        line
        for number in range(first.pages)
        for line in (await standings.page(sql, board, number + 1, 0, FEBRUARY)).lines
    ]


async def test_every_board_agrees_with_its_games_through_voids_and_a_forgetting(sql):
    rng, people, played = Random(1), list(map(stranger, range(35))), []
    for number in range(120):
        terms = {"game": rng.choice(["5211", "rummy"]), "rated": rng.random() < 0.4}
        at = JANUARY if number < 60 else FEBRUARY
        played.append(await finish(sql, GUILD, rng.sample(people, rng.randint(2, 4)), at=at, **terms))
    for _ in range(20):
        await voids.void(sql, GUILD, played.pop(rng.randrange(len(played))).id)
    await erasing.erase_some_seats(sql, ANA.id)
    await erasing.erase_person(sql, Owned(), ANA.id)

    for game, month, measure in product([ALL, "rummy"], [ALL, ACTIVE, "2026-02"], ["rating", "wins"]):
        counted = [t for t in played if game in (ALL, t.game.key) and (month != "2026-02" or t.ended_at == FEBRUARY)]
        seats = [seat for table in counted for seat in table.seats if seat.user_id != ANA.id]
        games, wins = Counter(s.user_id for s in seats), Counter(s.user_id for s in seats if s.won)
        ranked = await whole_board(sql, board := Leaderboard(GUILD, game, month, measure))
        assert sorted((line.user_id, line.games, line.wins) for _, line in ranked) == [
            (user_id, games[user_id], wins[user_id]) for user_id in sorted(games)
        ]
        scores = [line.score(measure) for _, line in ranked]
        assert scores == sorted(scores, reverse=True)
        assert [rank for rank, _ in ranked] == [1 + sum(other > score for other in scores) for score in scores]
        for position, own in list(enumerate(ranked))[::3]:
            page = await standings.page(sql, board, 1, own[1].user_id, FEBRUARY)
            assert (page.own, page.own_page) == (own, position // 10 + 1)
        if month == "2026-02":
            for _, line in ranked:
                changes = [s.rating.after - s.rating.before for s in seats if s.user_id == line.user_id and s.rating]
                assert line.rating == (1500 + sum(changes) if changes else 0)


async def test_voiding_a_game_restores_the_whole_profile(sql):
    for people in ([ANA, BEN], [BEN, ANA], [ANA, BEN, CY]):
        await finish(sql, GUILD, people, at=JANUARY)
    before = await standings.profile(sql, GUILD, ANA.id, BEN.id)
    table = await finish(sql, GUILD, [ANA, BEN, DEE], at=JANUARY)
    assert await standings.profile(sql, GUILD, ANA.id, BEN.id) != before
    await voids.void(sql, GUILD, table.id)
    assert await standings.profile(sql, GUILD, ANA.id, BEN.id) == before
    assert await standings.profile(sql, GUILD, DEE.id, BEN.id) is None


async def test_voiding_an_earlier_loss_joins_the_streak_and_gives_its_points_back(sql):
    tables = [await finish(sql, GUILD, people, at=JANUARY) for people in ([ANA, BEN], [BEN, ANA], [ANA, BEN])]
    lost, latest = tables[1].seat(2).rating, tables[2].seat(1).rating
    await voids.void(sql, GUILD, tables[1].id)
    profile = await standings.profile(sql, GUILD, ANA.id, ANA.id)
    assert (profile.player.streak, profile.player.best_streak) == (2, 2)
    assert profile.curves["5211"] == [1500, lost.before, pytest.approx(latest.after + lost.before - lost.after, abs=1)]


async def test_the_curve_is_the_ratings_that_the_results_showed_and_the_fifth_is_not_provisional(sql):
    changes = [(await finish(sql, GUILD, [ANA, BEN], at=JANUARY)).seat(1).rating for _ in range(5)]
    assert [change.provisional for change in changes] == [True] * 4 + [False]
    assert (await standings.profile(sql, GUILD, ANA.id, ANA.id)).curves == {"5211": [1500, *(c.after for c in changes)]}


async def test_the_rating_for_all_games_rises_with_a_first_win_at_another_game(sql):
    for game in ("5211", "5211", "5211", "rummy"):
        await finish(sql, GUILD, [ANA, BEN], at=JANUARY, game=game)
    lines = (await standings.profile(sql, GUILD, ANA.id, ANA.id)).lines
    assert [lines[game].rating for game in ("5211", "rummy", ALL)] == [1744, 1605, 1849]


async def test_head_to_head_knows_teammates_ties_and_leavers(sql):
    await finish(sql, GUILD, [ANA, BEN, CY, DEE], at=JANUARY, game="sequence", places=[1, 2, 1, 2], left=[CY])
    await finish(sql, GUILD, [ANA, BEN], at=JANUARY, places=[1, 1])
    assert await totals.rivalry(sql, GUILD, ANA.id, BEN.id) == Rivalry(ahead=1, level=1)
    assert await totals.rivalry(sql, GUILD, ANA.id, CY.id) == Rivalry(together=1)
    assert await totals.rivalry(sql, GUILD, CY.id, BEN.id) == Rivalry(behind=1)

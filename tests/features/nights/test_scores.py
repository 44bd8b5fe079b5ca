"""Points compare across tables, and a latecomer can still win."""

import pytest

from bot.features.nights.model import scores
from bot.features.nights.model.night import Game, Night, Player
from bot.games.registry import GAMES
from bot.tables.model.table import Seat, Table


@pytest.mark.parametrize(
    ("key", "places", "points"),
    [
        ("rummy", [1, 2], [12, 0]),
        ("rummy", [2, 1, 3], [6, 12, 0]),
        ("5211", [1, 2, 3, 4], [12, 8, 4, 0]),
        ("5211", [1, 2, 3, 4, 5], [12, 9, 6, 3, 0]),
        ("5211", [1, 1, 3, 4], [10, 10, 4, 0]),
        ("sequence", [1, 2, 1, 2], [12, 0, 12, 0]),
        ("sequence", [1, 2, 2], [12, 3, 3]),
    ],
)
def test_every_table_gives_six_points_a_seat_on_average(key, places, points):
    seats = [Seat("", user_id, place=place, turns=5, own_turns=5) for user_id, place in enumerate(places, 1)]
    options = dict(GAMES[key].options(len(seats), {}))
    table = Table(game=GAMES[key], guild_id=1, channel_id=1, server_name="", seats=seats, options=options, opened_at=0)
    assert [scores.earned(table, number) for number, _ in table.numbered()] == points


def test_four_good_games_beat_eight_middling_ones_and_the_average_settles_a_tie():
    night = Night(guild_id=1, channel_id=1, host=1, starts_at=0, closes_at=0, clock_from=0, ended_at=1)
    night.players = [Player(user_id) for user_id in (1, 2, 3)]
    night.games = [Game("5211", [0, 1], 1, points={0: 8, 1: 0}) for _ in range(4)]
    night.games += [Game("5211", [0, 1, 2], 1, points={0: 8, 1: 10, 2: 10}) for _ in range(4)]
    assert [(line.rank, line.player, line.points) for line in scores.standings(night)] == [
        (1, 2, 40),
        (2, 1, 40),
        (3, 0, 32),
    ]
    assert scores.winners(night) == [2]

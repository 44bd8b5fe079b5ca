"""What a game says of its own length, from which a slow cup says how long it will take."""

from random import Random
from statistics import fmean

import pytest

from bot.engine.base import Setup
from bot.games.registry import GAMES


@pytest.mark.parametrize(
    ("key", "players", "chosen"),
    [
        ("sequence", 2, {}),
        ("sequence", 2, {"one_sequence": True}),
        ("sequence", 4, {"one_sequence": True}),
        ("rummy", 2, {"deals": 2}),
        ("rummy", 5, {}),
        ("5211", 2, {}),
        ("5211", 5, {}),
    ],
)
def test_usual_turns_are_within_a_third_of_what_easy_and_normal_players_take(key, players, chosen):
    game, rng, turns = GAMES[key], Random(1), []
    options = game.options(players, chosen)
    for seed in range(10):
        level = ("easy", "normal")[seed % 2]
        state = game.start(Setup(players, options, str(seed)))
        while waiting := game.waiting(state):
            state, _ = game.play(state, waiting[0], game.computer.choose(game.view(state, waiting[0]), level, rng))
        turns.append(game.turn(state) / (1 if game.simultaneous else players))
    assert game.usual_turns(players, options) == pytest.approx(fmean(turns), rel=1 / 3)

"""What holds for every game's picture."""

import pytest

from bot.art.canvas import compressed_band
from bot.games.pictures import PICTURES
from bot.games.registry import GAMES
from tests.art.looking import changed, opened, played

TABLES = [(key, game.player_counts[end]) for key, game in GAMES.items() for end in (0, -1)]


@pytest.mark.parametrize(("key", "players"), TABLES)
def test_a_picture_suits_a_phone_from_the_deal_to_the_result(key, players, placed):
    game = GAMES[key]
    states = played(game, players)
    for state in (states[0], states[len(states) // 2], states[-2], states[-1]):
        for seat in (None, players):
            placed.clear()
            png = PICTURES[key](game.view(state, seat))
            width, height = opened(png).size
            assert len(png) < 100_000
            assert width == 1000
            assert height <= (1200 if game.outcome(state).over else 950 if players <= 6 else 1000)
            assert placed
            for tile, left, top in placed:
                assert 0 <= left <= width - tile.width
                assert 0 <= top <= height - tile.height


@pytest.mark.parametrize("key", GAMES)
def test_a_picture_owes_nothing_to_those_drawn_before_it(key):
    game = GAMES[key]
    states = played(game, game.player_counts[0])[8:12]
    views = [game.view(state, seat) for state in states for seat in (1, 2, None)]
    for view, among_others in zip(views, [PICTURES[key](view) for view in views], strict=True):
        compressed_band.cache_clear()
        assert changed(PICTURES[key](view), among_others) is None

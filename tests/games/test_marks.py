from dataclasses import replace

import pytest

from bot.art.palette import PINK, SKY
from bot.art.pointers import arrow, cross, places_of
from bot.engine.marks import Marks, Targets
from bot.games.pictures import PICTURES
from bot.games.registry import GAMES
from tests.art.looking import area, changed, played


def position(key, at):
    game = GAMES[key]
    states = played(game, 2)
    return game, states[round(at * (len(states) - 1))]


@pytest.mark.parametrize("key", GAMES)
def test_a_card_is_pointed_at_in_two_ways_that_differ_in_shape(key, placed):
    game, state = position(key, 0)
    view, draw = game.view(state, 1), PICTURES[key]
    first, last = Targets(view.hand[:1]), Targets(view.hand[-1:])
    bare, suggested = draw(view), draw(view, Marks(suggested=first))
    assert [tile for tile, _, _ in placed if tile in (arrow(), cross())] == [arrow()]
    placed.clear()
    own = draw(view, Marks(played=first))
    assert [tile for tile, _, _ in placed if tile in (arrow(), cross())] == [cross()]
    assert area(suggested, PINK) > 1.3 * (area(own, SKY) - area(bare, SKY)) > 0, "one outline is solid, one dashed"
    assert changed(bare, suggested)[2] < changed(bare, draw(view, Marks(suggested=last)))[0]


@pytest.mark.parametrize(
    ("key", "targets"),
    [
        ("sequence", [Targets(squares=(1,)), Targets(squares=(98,))]),
        ("rummy", [Targets(pile="stock"), Targets(pile="discard"), Targets(melds=(1,)), Targets(melds=(2,))]),
    ],
)
def test_each_target_is_marked_in_its_own_place(key, targets):
    game, state = position(key, 0.9)
    view, draw = game.view(state, None), PICTURES[key]
    boxes = {changed(draw(view), draw(view, Marks(suggested=target))) for target in targets}
    assert len(boxes) == len(targets)
    assert all(bottom - top < 170 for _, top, _, bottom in boxes)


@pytest.mark.parametrize("key", GAMES)
def test_a_spectators_picture_gives_away_no_marked_card(key):
    game, state = position(key, 0)
    marks = Marks(suggested=Targets(game.view(state, 1).hand))
    assert PICTURES[key](game.view(state, None), marks) == PICTURES[key](game.view(state, None))


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("at", [0.5, 1])
def test_the_tables_winners_are_crowned_in_place_of_the_rules(key, at):
    game, state = position(key, at)
    view, draw, marks = game.view(state, None), PICTURES[key], Marks(winners=game.outcome(state).winners)
    assert draw(view) == draw(view, marks)
    assert len({draw(view, replace(marks, winners=seats)) for seats in ((), (1,), (2,), (1, 2))}) == 4


def test_as_many_equal_cards_are_marked_as_are_named():
    assert places_of(("2H", "2H", "3H", "3H"), ("3H", "2H", "3H", "KS")) == [0, 2, 3]

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.art.palette import BLUE, GREEN, INDEX, RED
from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.picture import chips, picture
from bot.games.sequence.rules.board import CORNERS, SQUARE_NAMED, SQUARES
from bot.games.sequence.rules.view import LastPlay, Line
from tests.art.looking import area, changed, opened, played

E5 = SQUARE_NAMED["E5"]
ROW = tuple(range(E5, E5 + 5))


@pytest.fixture
def view():
    return replace(SEQUENCE.view(played(SEQUENCE, 2)[0], 1), hand=("7S", "JD"), playable=())


def covered(squares, team):
    return tuple(team if square in squares else 0 for square in SQUARES)


def test_each_state_of_a_square_looks_different_and_stays_by_its_square(view):
    states = [
        {},
        {"playable": (E5,)},
        *({"chips": covered([E5], team)} for team in (1, 2, 3)),
        {"chips": covered([E5], 1), "last": LastPlay(1, "5H", E5, 0)},
        *({"last": LastPlay(1, "JS", E5, team)} for team in (2, 3)),
    ]
    for one, other in combinations([picture(replace(view, **state)) for state in states], 2):
        left, top, right, bottom = changed(one, other)
        assert 390 < left < right < 540
        assert 300 < top < bottom < 440


@pytest.mark.parametrize(("team", "colour"), [(1, BLUE), (2, GREEN), (3, RED)])
def test_a_chip_has_its_teams_colour_and_shows_its_card(view, team, colour):
    assert area(picture(replace(view, hand=(), chips=covered([E5], team))), colour) > 2000
    for draw in (chips.covered_square, chips.faded_square, chips.sequence_chip):
        assert len({draw(card, team).image.tobytes() for card in ("7S", "7C", "8S")}) == 3


def test_teams_differ_in_shape():
    assert len({chips.sequence_chip("7S", team).mask.tobytes() for team in (1, 2, 3)}) == 3


def test_a_finished_sequence_stands_out_and_keeps_its_teams_colour(view):
    loose = replace(view, chips=covered(ROW, 1))
    left, _, right, _ = changed(picture(loose), picture(replace(loose, lines=(Line(1, ROW),))))
    assert right - left > 450
    assert chips.sequence_chip("7S", 1).image.histogram()[INDEX[BLUE]] > 700


@pytest.mark.parametrize(
    "fact", [{"hand": ("7S", "JS")}, {"hand": ("7H", "JD")}, {"hand": ("7S",)}, {"dead": ("7S",)}, {"seat": 2}]
)
def test_the_hand_is_drawn_under_the_board(view, fact):
    assert changed(picture(view), picture(replace(view, **fact)))[1] > 800


def test_the_busiest_board_is_under_the_size_limit(view):
    rng = Random(1)
    full = tuple(0 if square in CORNERS else rng.randint(1, 3) for square in SQUARES)
    hand = ("JS", "8S", "JH", "QD", "JD", "3C", "JC")
    busy = replace(view, chips=full, hand=hand, lines=(Line(1, ROW),), last=LastPlay(1, "5H", E5, 0))
    assert len(picture(busy)) < 100_000


def test_a_board_with_a_hand_is_wider_than_tall(view):
    width, height = opened(picture(view)).size
    assert height < width

import pytest

from bot.art.palette import CORAL, GOLD, GREEN
from bot.features.standings.screens.chart import rating_chart
from tests.art.looking import area, changed, opened

JAGGED = [[1000 + (game * step) % 1000 for game in range(200)] for step in (337, 411, 563, 719)]


@pytest.mark.parametrize("lines", [[[1500]], [[1500] * 30], [[-20.5, 3100]], [[1500], [1400, 1600]], JAGGED])
def test_any_ratings_fit_the_picture(lines, placed):
    png = rating_chart([("Rummy 51", ratings) for ratings in lines])
    width, height = opened(png).size
    assert width == 1000
    assert len(png) < 100_000
    assert all(0 <= x <= width - tile.width and 0 <= y <= height - tile.height for tile, x, y in placed)


def test_a_higher_rating_is_drawn_higher():
    flat, up, down = (rating_chart([("5211", [1400, 1600, 1500, middle, 1500])]) for middle in (1500, 1580, 1420))
    assert changed(flat, up)[1] < changed(flat, down)[1]
    assert changed(flat, up)[3] < changed(flat, down)[3]


def test_lines_differ_in_colour_and_in_the_shape_of_their_marks(placed):
    png = rating_chart([("A", [1400]), ("B", [1500]), ("C", [1600])])
    assert all(area(png, colour) for colour in (GOLD, GREEN, CORAL))
    assert len({tile.mask.tobytes() for tile, _, _ in placed if tile.width == tile.height == 32}) == 3


@pytest.mark.parametrize("lines", [[], [("5211", [])]])
def test_an_empty_chart_is_refused(lines):
    with pytest.raises(ValueError, match="at least one line"):
        rating_chart(lines)

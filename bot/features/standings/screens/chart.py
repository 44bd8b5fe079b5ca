"""A person's rating before their rated games, and after each."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor

from bot.art import shapes
from bot.art.canvas import LEFT, RIGHT, WIDTH, Canvas, icon
from bot.art.cards import spread
from bot.art.palette import BAIZE, CORAL, CREAM, GOLD, GREEN, RAIL, SAGE, Colour
from bot.art.shapes import Shape
from bot.engine.marks import NO_MARKS, Marks

_STYLES: tuple[tuple[Colour, Shape], ...] = (
    (GOLD, shapes.DISC),
    (GREEN, shapes.TRIANGLE),
    (CORAL, shapes.SQUARE),
    (CREAM, shapes.STAR),
)
SYMBOLS = ("●", "▲", "■", "★")
"""The message names each line by its shape."""
_LEFT, _RIGHT, _TOP, _BOTTOM = 130, 956, 36, 396
_KEY_TOP, _KEY_HEIGHT = 474, 76
_MOST_MARKS = 10


@dataclass(frozen=True, slots=True)
class _Axes:
    ratings: range
    games: int

    def x(self, game: int) -> int:
        share = game / self.games if self.games else 0.5
        return round(_LEFT + 20 + (_RIGHT - _LEFT - 20) * share)

    def y(self, rating: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (rating - self.ratings[0]) / (self.ratings[-1] - self.ratings[0]))


def rating_chart(lines: Sequence[tuple[str, Sequence[float]]], marks: Marks = NO_MARKS) -> bytes:
    """Draw one line for each title and its ratings, and a key of shapes and latest ratings. The message names them."""
    if not 0 < len(lines) <= len(SYMBOLS) or not all(ratings for _, ratings in lines):
        raise ValueError(f"A rating chart needs at least one line, {len(SYMBOLS)} at most, and a rating on each.")
    axes = _axes([ratings for _, ratings in lines])
    canvas = Canvas(_KEY_TOP + _KEY_HEIGHT)
    _draw_axes(canvas, axes)
    canvas.fill((0, _KEY_TOP, WIDTH, _KEY_HEIGHT), RAIL)
    y = _KEY_TOP + _KEY_HEIGHT // 2
    for (_, ratings), (colour, shape), left in zip(lines, _STYLES, spread(len(lines), 170, 70), strict=False):
        _draw_line(canvas, axes, ratings, colour, shape)
        canvas.centre(icon(shape, 40, colour), left + 20, y)
        canvas.text(str(round(ratings[-1])), left + 54, y, size=48, align=LEFT)
    return canvas.png()


def _round_step(least: float) -> int:
    """Returns the first of 1, 2, 5, 10, 20, 50… that is at least `least`."""
    return next(step for power in count() for digit in (1, 2, 5) if (step := digit * int(10**power)) >= least)


def _axes(lines: Sequence[Sequence[float]]) -> _Axes:
    low, high = min(map(min, lines)) - 5, max(map(max, lines)) + 5
    step = _round_step(max((high - low) / 5, 10))
    return _Axes(range(floor(low / step) * step, ceil(high / step) * step + 1, step), max(map(len, lines)) - 1)


def _draw_axes(canvas: Canvas, axes: _Axes) -> None:
    for rating in axes.ratings:
        canvas.fill((_LEFT, axes.y(rating) - 1, WIDTH - 24 - _LEFT, 3), BAIZE)
        canvas.text(str(rating), _LEFT - 16, axes.y(rating), SAGE, align=RIGHT)
    step = _round_step(axes.games / 7)
    for game in range(0, axes.games + 1, step):
        canvas.text(str(game), axes.x(game), _BOTTOM + 46, SAGE)


def _draw_line(canvas: Canvas, axes: _Axes, ratings: Sequence[float], colour: Colour, shape: Shape) -> None:
    points = [(axes.x(game), axes.y(rating)) for game, rating in enumerate(ratings)]
    canvas.line(points, 7, colour)
    joint = icon(shapes.DISC, 7, colour, background=colour)
    for point in points:
        canvas.centre(joint, *point)
    for point in points[:: -ceil((axes.games + 1) / _MOST_MARKS)]:
        canvas.centre(icon(shape, 28, colour), *point)

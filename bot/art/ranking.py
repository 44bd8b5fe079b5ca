"""A league's table or a game night's scoreboard, with names."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

from bot.art import shapes
from bot.art.canvas import RIGHT, WIDTH, Area, Canvas, icon
from bot.art.names import NAME_HEIGHT, labels, name_tile
from bot.art.palette import BAIZE, CORAL, CREAM, FELT, GOLD, GREEN, INK, RAIL, SAGE, Colour
from bot.art.shapes import Shape
from bot.engine.marks import NO_MARKS, Marks

Result = Literal["won", "level", "lost", "missed", "bye", "playing"]
_RESULTS: dict[Result, tuple[Shape, Colour]] = {
    "won": (shapes.TICK, GREEN),
    "level": (shapes.EQUALS, CREAM),
    "lost": (shapes.CROSS, CORAL),
    "missed": (shapes.MINUS, CORAL),
    "bye": (shapes.PLUS, GREEN),
    "playing": (shapes.DOTS, SAGE),
}
_MARGIN, _BADGE, _POINTS, _RESULT = 10, 58, 62, 58
_NARROWEST_NAME = 220


@dataclass(frozen=True, slots=True)
class Points:
    """These are the points that one game earned."""

    value: int
    counts: bool


@dataclass(frozen=True, slots=True)
class RankedRow:
    people: tuple[int, ...]
    """These are indexes into `Marks.names`: one, or two for a pair."""
    points: int
    results: tuple[Result | Points | int, ...]
    """A number is a place at a larger table."""
    out: bool = False
    champion: bool = False
    rank: int = 0
    """Rows that tie say which rank they share. Otherwise a row's rank is its place in the list."""


def ranking_picture(rows: Sequence[RankedRow], marks: Marks = NO_MARKS) -> bytes:
    """Draw a row for each rank, with its names, as many of its latest results as fit, and its points.

    A long table runs in columns.
    """
    people_each = max(len(row.people) for row in rows)
    columns = min(3, ceil(len(rows) * people_each / 16))
    length, width = ceil(len(rows) / columns), (WIDTH - _MARGIN) // columns - _MARGIN
    height = people_each * NAME_HEIGHT + (16 if len(rows) <= 10 else 0)
    room = width - _BADGE - _POINTS - 8
    results = min(max(len(row.results) for row in rows), max(0, room - _NARROWEST_NAME) // _RESULT)
    names = labels(marks.names, len(marks.names), room - results * _RESULT)
    canvas = Canvas(length * (height + 6) + 2 * _MARGIN - 6)
    for at, row in enumerate(rows):
        area = _MARGIN + at // length * (width + _MARGIN), _MARGIN + at % length * (height + 6), width, height
        _draw_row(canvas, area, row.rank or at + 1, row, names)
        _draw_results(canvas, area, row.results[-results:] if results else (), results)
    return canvas.png()


def _draw_row(canvas: Canvas, area: Area, rank: int, row: RankedRow, names: Sequence[str]) -> None:
    left, top, width, height = area
    y, colour = top + height // 2, GOLD if row.champion else BAIZE if row.out else CREAM
    canvas.box(area, RAIL)
    canvas.box((left, top, _BADGE, height), colour, FELT)
    canvas.text(str(rank), left + _BADGE // 2, y, SAGE if row.out else INK, background=colour)
    for line, person in enumerate(row.people):
        tile = name_tile(names[person], SAGE if row.out else CREAM, FELT)
        canvas.put(tile, left + _BADGE + 6, y + (2 * line - len(row.people)) * NAME_HEIGHT // 2)
    canvas.text(str(row.points), left + width - 10, y, SAGE if row.out else GOLD, size=44, background=RAIL, align=RIGHT)


def _draw_results(canvas: Canvas, area: Area, results: Sequence[Result | Points | int], places: int) -> None:
    left, top, width, height = area
    for at, result in enumerate(results):
        x, y = left + width - _POINTS - (places - at) * _RESULT + _RESULT // 2, top + height // 2
        if isinstance(result, Points):
            canvas.text(str(result.value), x, y, CREAM if result.counts else SAGE, background=RAIL)
        elif isinstance(result, int):
            canvas.text(str(result), x, y, GREEN if result == 1 else CREAM, background=RAIL)
        else:
            shape, ink = _RESULTS[result]
            canvas.centre(icon(shape, 32, ink, RAIL), x, y)

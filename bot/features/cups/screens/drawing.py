"""A knockout's bracket and a league's table. The message gives the name that goes with each number."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal

from bot.art import shapes
from bot.art.canvas import RIGHT, WIDTH, Canvas, icon
from bot.art.palette import BAIZE, CORAL, CREAM, FELT, GOLD, GREEN, INK, MOSS, RAIL, SAGE, Colour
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
_MARGIN = 20


@dataclass(frozen=True, slots=True)
class Slot:
    seed: int
    out: bool = False


Bracket = Sequence[Sequence[Slot | None]]
"""This has each round's entrants, top to bottom. Each round is half as long as the one before, down to the champion."""


@dataclass(frozen=True, slots=True)
class TableRow:
    points: int
    results: tuple[Result | int, ...]
    """A number is a place at a larger table."""
    out: bool = False
    champion: bool = False


def bracket_picture(rounds: Bracket, marks: Marks = NO_MARKS) -> bytes:
    """The two halves face each other, with the champion between them."""
    rows, columns = len(rounds[0]) // 2, 2 * len(rounds) - 1
    pitch, step = max(46, min(150, 640 // rows)), (WIDTH - _MARGIN) / columns
    size = (min(120, round(step * 0.82)), min(96, pitch - 4))
    canvas = Canvas(rows * pitch + 2 * _MARGIN)

    def centre(number: int, at: int) -> tuple[int, int]:
        half = max(1, len(rounds[number]) // 2)
        column = number if at < half else columns - 1 - number
        return round(_MARGIN / 2 + (column + 0.5) * step), round(_MARGIN + (at % half + 0.5) * rows * pitch / half)

    for number, slots in enumerate(rounds[:-1]):
        for at, slot in enumerate(slots):
            following = rounds[number + 1][at // 2]
            if slot or number:
                through = slot and following and slot.seed == following.seed
                _join(canvas, centre(number, at), centre(number + 1, at // 2), GOLD if through else MOSS)
    for number, slots in enumerate(rounds):
        for at, slot in enumerate(slots):
            if slot or number:
                _slot(canvas, centre(number, at), size, slot, champion=len(slots) == 1)
    x, y = centre(len(rounds) - 1, 0)
    canvas.centre(
        icon(shapes.CROWN, size[0] * 3 // 4, GOLD if rounds[-1][0] else MOSS), x, y - size[1] // 2 - size[0] // 2
    )
    return canvas.png()


def _join(canvas: Canvas, start: tuple[int, int], end: tuple[int, int], colour: Colour) -> None:
    (x, y), (to_x, to_y) = start, end
    canvas.fill((min(x, to_x) - 3, y - 3, abs(to_x - x) + 6, 6), colour)
    canvas.fill((to_x - 3, min(y, to_y), 6, abs(to_y - y)), colour)


def _slot(canvas: Canvas, centre: tuple[int, int], size: tuple[int, int], slot: Slot | None, *, champion: bool) -> None:
    (x, y), (width, height) = centre, size
    colour = BAIZE if slot is None or slot.out else GOLD if champion else CREAM
    canvas.box((x - width // 2, y - height // 2, width, height), colour)
    if slot:
        text_size = max(40, min(68, height - 4, width * 2 // 3))
        canvas.text(str(slot.seed), x, y, SAGE if slot.out else INK, size=text_size, background=colour)


def table_picture(rows: Sequence[TableRow], marks: Marks = NO_MARKS) -> bytes:
    """Draw a row for each rank, with as many of its latest results as fit, and its points.

    A long table runs in columns.
    """
    columns = 1 if len(rows) <= 10 else 2 if len(rows) <= 32 else 3
    length = ceil(len(rows) / columns)
    pitch, width = 76 if columns == 1 else 54, (WIDTH - _MARGIN) // columns
    canvas = Canvas(length * pitch + _MARGIN)
    for at, row in enumerate(rows):
        left, top = _MARGIN // 2 + at // length * width, _MARGIN // 2 + at % length * pitch
        _row(canvas, (left + 8, top + 3, width - 16, pitch - 6), at + 1, row)
    return canvas.png()


def _row(canvas: Canvas, area: tuple[int, int, int, int], rank: int, row: TableRow) -> None:
    left, top, width, height = area
    y, size, badge = top + height // 2, max(40, height - 18), round(height * 1.3)
    colour = GOLD if row.champion else BAIZE if row.out else CREAM
    canvas.box(area, RAIL)
    canvas.box((left, top, badge, height), colour, FELT)
    canvas.text(str(rank), left + badge // 2, y, SAGE if row.out else INK, size=size, background=colour)
    canvas.text(
        str(row.points), left + width - 14, y, SAGE if row.out else GOLD, size=size, background=RAIL, align=RIGHT
    )
    step = height - 4
    for at, result in enumerate(row.results[-((width - 2 * badge - 16) // step) :]):
        x = left + badge + 8 + at * step + step // 2
        if isinstance(result, int):
            canvas.text(str(result), x, y, GREEN if result == 1 else CREAM, size=size, background=RAIL)
        else:
            shape, ink = _RESULTS[result]
            canvas.centre(icon(shape, step * 2 // 3, ink, RAIL), x, y)

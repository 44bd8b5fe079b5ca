"""A knockout's bracket, with names. A wide round runs in blocks side by side, which leave room for fewer rounds."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.art import shapes
from bot.art.canvas import WIDTH, Canvas, icon
from bot.art.names import NAME_HEIGHT, labels, name_tile
from bot.art.palette import BAIZE, CREAM, GOLD, INK, MOSS, SAGE, Colour
from bot.engine.marks import NO_MARKS, Marks

MOST_COLUMNS, MOST_NAMES_HIGH = 4, 16
_MARGIN, _BETWEEN, _PADDING = 12, 26, 7


@dataclass(frozen=True, slots=True)
class Slot:
    people: tuple[int, ...]
    """These are indexes into `Marks.names`: one, or two for a pair."""
    out: bool = False


Bracket = Sequence[Sequence[Slot | None]]
"""This has each round's entrants, top to bottom. Each round is half as long as the one before, down to the champion."""


def blocks_for(slots: int, people_each: int) -> int:
    return max(1, min(MOST_COLUMNS, slots * people_each // MOST_NAMES_HIGH))


def bracket_picture(rounds: Bracket, marks: Marks = NO_MARKS) -> bytes:
    people_each = max((len(slot.people) for slots in rounds for slot in slots if slot), default=1)
    blocks = blocks_for(len(rounds[0]), people_each)
    rounds = rounds[: MOST_COLUMNS // blocks]
    rows, step = len(rounds[0]) // blocks, (WIDTH - 2 * _MARGIN + _BETWEEN) // (blocks * len(rounds))
    size = step - _BETWEEN, people_each * NAME_HEIGHT
    height = rows * max(size[1] + 10, min(110, 560 // rows))
    canvas, names = Canvas(height + 2 * _MARGIN), labels(marks.names, len(marks.names), size[0] - 2 * _PADDING)

    def centre(number: int, at: int) -> tuple[int, int]:
        """The two sides of a match stand close together."""
        block, row = divmod(at, high := len(rounds[number]) // blocks)
        nearer = 0 if high == 1 else 3 - 6 * (at % 2)
        x = _MARGIN + (block * len(rounds) + number) * step + size[0] // 2
        return x, round(_MARGIN + (row + 0.5) * height / high) + nearer

    for number, slots in enumerate(rounds[:-1]):
        for at, slot in enumerate(slots):
            following = rounds[number + 1][at // 2]
            if slot or number:
                through = slot and following and slot.people == following.people
                _join(canvas, centre(number, at), centre(number + 1, at // 2), GOLD if through else MOSS)
    for number, slots in enumerate(rounds):
        for at, slot in enumerate(slots):
            if slot or number:
                _draw_slot(canvas, centre(number, at), size, slot, names, champion=len(slots) == 1)
    if len(rounds[-1]) == 1:
        x, y = centre(len(rounds) - 1, 0)
        canvas.centre(icon(shapes.CROWN, 72, GOLD if rounds[-1][0] else MOSS), x, y - size[1] // 2 - 44)
    return canvas.png()


def _join(canvas: Canvas, start: tuple[int, int], end: tuple[int, int], colour: Colour) -> None:
    (x, y), (to_x, to_y) = start, end
    middle = (x + to_x) // 2
    canvas.line([(x, y), (middle, y), (middle, to_y), (to_x, to_y)], 6, colour)


def _draw_slot(
    canvas: Canvas,
    centre: tuple[int, int],
    size: tuple[int, int],
    slot: Slot | None,
    names: Sequence[str],
    *,
    champion: bool,
) -> None:
    left, top = centre[0] - size[0] // 2, centre[1] - size[1] // 2
    colour = BAIZE if slot is None or slot.out else GOLD if champion else CREAM
    canvas.box((left, top, *size), colour)
    for line, person in enumerate(slot.people if slot else ()):
        tile = name_tile(names[person], SAGE if colour == BAIZE else INK, colour)
        canvas.put(tile, left + _PADDING - 2, top + line * NAME_HEIGHT)

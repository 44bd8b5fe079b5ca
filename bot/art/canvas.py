"""A picture being put together from tiles.

A canvas only lists what goes where, band by band. A band with the same list as one seen lately is neither painted nor
compressed again, and most of a table looks the same to every seat and from one move to the next.
"""

from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image, ImageDraw

from bot.art.cache import Cache
from bot.art.palette import CREAM, FELT, INDEX, Colour
from bot.art.pen import SMALLEST_TEXT, Pen, Tile, kept, text_width
from bot.art.png import Band, blank_rows, compress, file_size, join
from bot.art.shapes import Shape

WIDTH = 1000
SIZE_LIMIT = 99_000
BAND = 47
"""A band's height. Layouts that keep to multiples of it change the fewest bands."""
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_CORNER = 16

Area = tuple[int, int, int, int]
"""Left, top, width and height."""
_Paint = Callable[[Image.Image, int], None]
"""Paints on a band, given how far down the picture the band starts."""

BANDS: Cache[str, Band] = Cache(5_000_000, lambda key, band: len(key) + len(band.blocks))


class Canvas:
    def __init__(self, height: int) -> None:
        self.height = height
        self._marks: list[list[tuple[str, _Paint]]] = [[] for _ in range(0, height, BAND)]

    def put(self, tile: Tile, left: int, top: int) -> None:
        def paint(band: Image.Image, start: int) -> None:
            # Straight to Pillow's core: `Image.paste` takes twice as long to check its arguments as to paste.
            mask = () if tile.mask is None else (tile.mask.im,)
            band.im.paste(tile.image.im, (left, top - start, left + tile.width, top - start + tile.height), *mask)

        self._mark(f"{tile.serial} {left} {top}", paint, top, top + tile.height)

    def centre(self, tile: Tile, x: int, y: int) -> None:
        self.put(tile, x - tile.width // 2, y - tile.height // 2)

    def fill(self, area: Area, colour: Colour) -> None:
        left, top, width, height = area

        def paint(band: Image.Image, start: int) -> None:
            band.im.paste(INDEX[colour], (left, top - start, left + width, top + height - start))

        self._mark(f"fill {area} {colour}", paint, top, top + height)

    def stripe(self, points: Sequence[tuple[int, int]], weight: int, colour: Colour) -> None:
        """A line through some points, with hard edges."""

        def paint(band: Image.Image, start: int) -> None:
            ImageDraw.Draw(band).line([(x, y - start) for x, y in points], INDEX[colour], weight)

        heights = [y for _, y in points]
        self._mark(f"stripe {points} {weight} {colour}", paint, min(heights) - weight, max(heights) + weight)

    def panel(self, area: Area, colour: Colour, ground: Colour = FELT) -> None:
        """A box with round corners."""
        left, top, width, height = area
        for x in (left, left + width - 2 * _CORNER):
            for y in (top, top + height - 2 * _CORNER):
                self.put(_corner(colour, ground), x, y)
        self.fill((left + _CORNER, top, width - 2 * _CORNER, height), colour)
        self.fill((left, top + _CORNER, width, height - 2 * _CORNER), colour)

    def write(
        self,
        text: str,
        x: int,
        y: int,
        colour: Colour = CREAM,
        *,
        size: int = SMALLEST_TEXT,
        ground: Colour = FELT,
        align: float = CENTRE,
    ) -> int:
        """Write a line with its middle at `y`, and return its width."""
        tile = _words(text, size, colour, ground)
        self.put(tile, x - round(tile.width * align), y - tile.height // 2)
        return tile.width

    def png(self) -> bytes:
        """Packing a band tightly is slow, so only as many are as the size limit needs."""
        bands = [self._band(number, tight=False) for number in range(len(self._marks))]
        for number in range(len(bands)):
            if file_size(bands) < SIZE_LIMIT:
                break
            bands[number] = self._band(number, tight=True)
        return join(bands, WIDTH, self.height)

    def _band(self, number: int, *, tight: bool) -> Band:
        start, marks = number * BAND, self._marks[number]
        height = min(BAND, self.height - start)
        key = ";".join([f"{start} {height} {tight}", *[name for name, _ in marks]])
        return BANDS.get(key, partial(_paint_band, start, height, marks, tight))

    def _mark(self, name: str, paint: _Paint, top: int, bottom: int) -> None:
        """`name` stands for the mark in the cache, so it must say everything that `paint` does."""
        for marks in self._marks[max(top, 0) // BAND : (bottom - 1) // BAND + 1]:
            marks.append((name, paint))


def _paint_band(start: int, height: int, marks: list[tuple[str, _Paint]], tight: bool) -> Band:
    band, raw = blank_rows(WIDTH, height, INDEX[FELT])
    for _, paint in marks:
        paint(band, start)
    return compress(raw, tight=tight)


@kept
def icon(shape: Shape, size: int, colour: Colour, ground: Colour = FELT) -> Tile:
    pen = Pen(size + 4, size + 4, ground)
    pen.shape(shape, (pen.width / 2, pen.height / 2), size, colour)
    return pen.tile()


@kept
def _words(text: str, size: int, colour: Colour, ground: Colour) -> Tile:
    pen = Pen(text_width(text, size) + 2, round(size * 0.56) * 2, ground)
    pen.text(text, (pen.width / 2, pen.height / 2), size, colour)
    return pen.tile()


@kept
def _corner(colour: Colour, ground: Colour) -> Tile:
    pen = Pen(2 * _CORNER, 2 * _CORNER, ground)
    pen.disc((_CORNER, _CORNER), _CORNER, colour)
    return pen.tile()

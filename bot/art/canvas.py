"""A picture being put together from tiles.

A canvas only lists what goes where, band by band. A band with the same list as one seen lately is neither painted nor
compressed again, and most of a table looks the same to every seat and from one move to the next.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.art.palette import CREAM, FELT, INDEX, Colour
from bot.art.png import Band, compress, file_size, join
from bot.art.shapes import Shape
from bot.art.tiles import SMALLEST_TEXT, Tile, TileBuilder, text_width

WIDTH = 1000
SIZE_LIMIT = 99_000
BAND = 38
"""This is a band's height. Layouts that keep to multiples of it change the fewest bands."""
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_CORNER = 16

Area = tuple[int, int, int, int]


class _Line(NamedTuple):
    points: tuple[tuple[int, int], ...]
    weight: int
    index_in_palette: int


_Step = tuple[Tile | tuple[Tile, ...] | int | _Line, int, int, int, int]
"""A step is what to draw (a tile, a row of tiles, a colour's index or a line), and the left, top, right and bottom that
it covers.
"""

BANDS_KEPT = 1500
"""So many compressed bands are cached. Each takes a few kilobytes, together with its steps."""


class Canvas:
    def __init__(self, height: int) -> None:
        self.height = height
        self._steps: list[list[_Step]] = [[] for _ in range(0, height, BAND)]

    def put(self, tile: Tile, left: int, top: int) -> None:
        self._add((tile, left, top, left + tile.width, top + tile.height))

    def row(self, tiles: tuple[Tile, ...], left: int, top: int) -> None:
        self._add((tiles, left, top, left + len(tiles) * tiles[0].width, top + tiles[0].height))

    def centre(self, tile: Tile, x: int, y: int) -> None:
        self.put(tile, x - tile.width // 2, y - tile.height // 2)

    def fill(self, area: Area, colour: Colour) -> None:
        left, top, width, height = area
        self._add((INDEX[colour], left, top, left + width, top + height))

    def line(self, points: Sequence[tuple[int, int]], weight: int, colour: Colour) -> None:
        heights = [y for _, y in points]
        self._add((_Line(tuple(points), weight, INDEX[colour]), 0, min(heights) - weight, WIDTH, max(heights) + weight))

    def box(self, area: Area, colour: Colour, background: Colour = FELT) -> None:
        left, top, width, height = area
        corner = _corner(colour, background)
        for x in (left, left + width - 2 * _CORNER):
            for y in (top, top + height - 2 * _CORNER):
                self.put(corner, x, y)
        self.fill((left + _CORNER, top, width - 2 * _CORNER, height), colour)
        self.fill((left, top + _CORNER, width, height - 2 * _CORNER), colour)

    def text(
        self,
        text: str,
        x: int,
        y: int,
        colour: Colour = CREAM,
        *,
        size: int = SMALLEST_TEXT,
        background: Colour = FELT,
        align: float = CENTRE,
    ) -> int:
        """Write a line with its middle at `y`, and return its width."""
        tile = line_of_text(text, size, colour, background)
        self.put(tile, x - round(tile.width * align), y - tile.height // 2)
        return tile.width

    def png(self) -> bytes:
        """Packing a band tightly is slow, so only as many are as the size limit needs."""
        parts = [
            (start, min(BAND, self.height - start), tuple(steps))
            for start, steps in zip(range(0, self.height, BAND), self._steps, strict=True)
        ]
        bands = [compressed_band(*part, False) for part in parts]
        for number, part in enumerate(parts):
            if file_size(bands) < SIZE_LIMIT:
                break
            bands[number] = compressed_band(*part, True)
        return join(bands, WIDTH, self.height)

    def tile(self, width: int) -> Tile:
        """Returns the canvas's left part as one tile.

        Caching that saves the many steps of a part that seldom changes.
        """
        return Tile(self._whole(width), None, width, self.height)

    def _whole(self, width: int) -> Image.Image:
        whole = Image.new("L", (width, self.height))
        for number, steps in enumerate(self._steps):
            band = Image.new("L", (width, BAND), INDEX[FELT])
            _paint(band, number * BAND, steps)
            whole.paste(band, (0, number * BAND))
        return whole

    def _add(self, step: _Step) -> None:
        top = step[2]
        for steps in self._steps[top // BAND if top > 0 else 0 : (step[4] - 1) // BAND + 1]:
            steps.append(step)


@lru_cache(BANDS_KEPT)
def compressed_band(start: int, height: int, steps: tuple[_Step, ...], tight: bool) -> Band:
    """PNG wants a zero before each row. A column of zeros at the right edge gives one before each row but the first."""
    band = Image.new("L", (WIDTH + 1, height), INDEX[FELT])
    _paint(band, start, steps)
    band.paste(0, (WIDTH, 0, WIDTH + 1, height))
    return compress(b"\0" + band.tobytes()[:-1], tight=tight)


def _paint(band: Image.Image, start: int, steps: Sequence[_Step]) -> None:
    for what, left, top, right, bottom in steps:
        if isinstance(what, Tile):
            solid = start - top in what.solid_rows and start + BAND - 1 - top in what.solid_rows
            band.paste(what.image, (left, top - start, right, bottom - start), None if solid else what.mask)
        elif isinstance(what, int):
            band.paste(what, (left, top - start, right, bottom - start), None)
        elif isinstance(what, _Line):
            ImageDraw.Draw(band).line([(x, y - start) for x, y in what.points], what.index_in_palette, what.weight)
        else:
            for tile in what:
                band.paste(tile.image, (left, top - start, left := left + tile.width, bottom - start), tile.mask)


@lru_cache(256)
def icon(shape: Shape, size: int, colour: Colour, background: Colour = FELT) -> Tile:
    tile = TileBuilder(size + 4, size + 4, background)
    tile.shape(shape, (tile.width / 2, tile.height / 2), size, colour)
    return tile.build()


@lru_cache(512)
def line_of_text(text: str, size: int, colour: Colour, background: Colour) -> Tile:
    tile = TileBuilder(text_width(text, size) + 2, round(size * 0.47) * 2, background)
    tile.text(text, (tile.width / 2, tile.height / 2), size, colour)
    return tile.build()


@cache
def _corner(colour: Colour, background: Colour) -> Tile:
    tile = TileBuilder(2 * _CORNER, 2 * _CORNER, background)
    tile.disc((_CORNER, _CORNER), _CORNER, colour)
    return tile.build()

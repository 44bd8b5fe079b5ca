"""A picture being put together from tiles."""

from PIL import Image, ImageDraw

from bot.art import png
from bot.art.palette import CREAM, FELT, INDEX, Colour
from bot.art.pen import SMALLEST_TEXT, Pen, Tile, kept, text_width
from bot.art.shapes import Point, Shape

WIDTH = 1000
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_CORNER = 16

Area = tuple[int, int, int, int]
"""Left, top, width and height."""


class Canvas:
    def __init__(self, height: int, ground: Colour = FELT) -> None:
        self.height = height
        self._image = Image.new("L", (WIDTH, height), INDEX[ground])

    def paste(self, other: "Canvas") -> None:
        self._image.paste(other._image)

    def put(self, tile: Tile, left: int, top: int) -> None:
        self._image.paste(tile.image, (left, top), tile.mask)

    def centre(self, tile: Tile, x: int, y: int) -> None:
        self.put(tile, x - tile.width // 2, y - tile.height // 2)

    def fill(self, area: Area, colour: Colour) -> None:
        left, top, width, height = area
        self._image.paste(INDEX[colour], (left, top, left + width, top + height))

    def stripe(self, start: Point, end: Point, weight: int, colour: Colour) -> None:
        """A straight line, with hard edges."""
        ImageDraw.Draw(self._image).line((start, end), INDEX[colour], weight)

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
        return png.encode(self._image)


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

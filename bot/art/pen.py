"""Drawing small tiles: large, then reduced for smooth edges, then mapped to the palette and kept."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cache, wraps
from importlib.resources import as_file, files
from itertools import count
from math import ceil
from typing import ParamSpec
from weakref import WeakValueDictionary

from PIL import Image, ImageDraw, ImageFont

from bot.art.cache import Cache
from bot.art.palette import FELT, Colour, indexed
from bot.art.shapes import Point, Shape

Arguments = ParamSpec("Arguments")
Box = tuple[float, float, float, float]
"""Left, top, width and height."""

SMALLEST_TEXT = 40
"""What a phone, which shows a picture at under a third of its size, leaves readable."""
_ZOOM = 3
_CAP_HEIGHT = 0.7
_COVERED = [0] * 32 + [255] * 224
_FONT = files("fontpkg_barlow_semi_condensed") / "files" / "BarlowSemiCondensed-Bold.ttf"


@dataclass(frozen=True, slots=True)
class Tile:
    image: Image.Image
    mask: Image.Image | None
    """None for a tile that covers its whole rectangle, which is far quicker to paste."""
    width: int
    height: int
    serial: int = field(default_factory=count().__next__)


_TILES: Cache[Hashable, Tile] = Cache(9_000_000, lambda _, tile: tile.width * tile.height)
_MASKS: WeakValueDictionary[Hashable, Image.Image] = WeakValueDictionary()
"""All cards of one size have the same mask, and sharing it halves what they weigh."""


def kept(draw: Callable[Arguments, Tile]) -> Callable[Arguments, Tile]:
    """Draw a tile only once for the same arguments."""

    @wraps(draw)
    def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Tile:
        return _TILES.get((draw, args, *kwargs.items()), lambda: draw(*args, **kwargs))

    return recall


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    if size < SMALLEST_TEXT:
        raise ValueError(f"Text of {size} px is too small for a phone; the least is {SMALLEST_TEXT}.")
    with as_file(_FONT) as path:
        return ImageFont.truetype(path, size * _ZOOM, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: int) -> int:
    return ceil(_font(size).getlength(text) / _ZOOM)


def _mask_of(image: Image.Image) -> Image.Image:
    mask = image.getchannel("A").point(_COVERED, "1")
    return _MASKS.setdefault((mask.size, mask.tobytes()), mask)


class Pen:
    """Draws one tile, in the picture's own pixels. Its soft edges blend into `ground`, and the rest is cut away."""

    def __init__(self, width: int, height: int, ground: Colour = FELT) -> None:
        self.width, self.height = width, height
        self._ground = ground
        self._image = Image.new("RGBA", (width * _ZOOM, height * _ZOOM))
        self._draw = ImageDraw.Draw(self._image)

    def box(self, box: Box, radius: float, fill: Colour | None, edge: Colour | None = None, weight: int = 0) -> None:
        left, top, width, height = (round(length * _ZOOM) for length in box)
        corners = (left, top, left + width - 1, top + height - 1)
        self._draw.rounded_rectangle(corners, round(radius * _ZOOM), fill, edge, weight * _ZOOM)

    def disc(self, centre: Point, radius: float, fill: Colour) -> None:
        self._draw.circle((centre[0] * _ZOOM, centre[1] * _ZOOM), radius * _ZOOM - 0.5, fill)

    def shape(self, shape: Shape, centre: Point, size: float, fill: Colour) -> None:
        for outline in shape:
            points = [((centre[0] + x * size) * _ZOOM, (centre[1] + y * size) * _ZOOM) for x, y in outline]
            self._draw.polygon(points, fill)

    def text(self, text: str, centre: Point, size: int, fill: Colour) -> None:
        """Text whose capitals are centred on a point."""
        baseline = round(centre[1] + size * _CAP_HEIGHT / 2)
        self._draw.text((centre[0] * _ZOOM, baseline * _ZOOM), text, fill, _font(size), anchor="ms")

    def tile(self, *, solid: bool = False) -> Tile:
        """The finished tile. A `solid` one keeps its ground."""
        small = self._image.reduce(_ZOOM)
        blended = Image.new("RGB", small.size, self._ground)
        blended.paste(small, mask=small)
        mask = None if solid else _mask_of(small)
        return Tile(indexed(blended), mask, self.width, self.height)

"""Drawing small tiles, in layers of one colour each, and mapping them to the palette.

A layer's stencil is drawn large and then reduced, for smooth edges. That is slow, but most tiles share all of theirs.
"""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import as_file, files
from math import ceil

from PIL import Image, ImageChops, ImageDraw, ImageFont

from bot.art.palette import FELT, Colour, indexed
from bot.art.shapes import Point, Shape

Corners = tuple[int, int, int, int]
Box = tuple[float, float, float, float]
Discs = tuple[tuple[Point, float], ...]

SMALLEST_TEXT = 40
"""Smaller text is unreadable on a phone, which shows a picture at under a third of its size."""
STENCILS_KEPT = 400
_WORD = re.compile(r"[^\W\d_]{2}")
_NO_CHARACTER = "\uffff"
_ZOOM = 3
_CAP_HEIGHT = 0.7
_COVERED = [0] * 32 + [255] * 224
_FONT = files("fontpkg_barlow_semi_condensed") / "files" / "BarlowSemiCondensed-Bold.ttf"


@dataclass(frozen=True, slots=True, eq=False)
class Tile:
    """A tile is equal only to itself.

    So a function that draws one must be cached, or no band that holds it could be reused.
    """

    image: Image.Image
    mask: Image.Image | None
    """The mask is None for a tile that covers its whole rectangle, which is far quicker to paste."""
    width: int
    height: int
    solid_rows: range = range(0)
    """The mask covers these rows from edge to edge, as it does all of a card but its ends."""


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    if size < SMALLEST_TEXT:
        raise ValueError(f"Text of {size} px is too small for a phone; the least is {SMALLEST_TEXT}.")
    with as_file(_FONT) as path:
        return ImageFont.truetype(path, size * _ZOOM, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: int) -> int:
    return ceil(_font(size).getlength(text) / _ZOOM)


@lru_cache(4096)
def font_has(char: str) -> bool:
    """A font draws one and the same box for every character that it lacks."""
    font = _font(SMALLEST_TEXT)
    return bytes(font.getmask(char)) != bytes(font.getmask(_NO_CHARACTER))


@lru_cache(128)
def _mask(size: tuple[int, int], bits: bytes) -> Image.Image:
    """All cards of one size have the same mask, and sharing it halves their memory."""
    return Image.frombytes("1", size, bits)


def _solid_rows(mask: Image.Image) -> range:
    """Returns the first unbroken run of rows that the mask covers from edge to edge."""
    _, has_gap = ImageChops.invert(mask.convert("L")).getprojection()
    first = end = has_gap.index(0) if 0 in has_gap else 0
    while end < len(has_gap) and not has_gap[end]:
        end += 1
    return range(first, end)


class TileBuilder:
    """Draws one tile, in the picture's own pixels. Its soft edges blend into `background`, and the rest is cut away."""

    def __init__(self, width: int, height: int, background: Colour = FELT) -> None:
        self.width, self.height = width, height
        self._image = Image.new("RGB", (width, height), background)
        self._layers: list[tuple[Image.Image, Corners]] = []

    def box(self, box: Box, radius: float, fill: Colour | None, edge: Colour | None = None, weight: int = 0) -> None:
        if edge:
            self._paint(edge, _draw_box, box, radius, 0 if fill else weight)
        if fill:
            left, top, width, height = box
            inside = (left + weight, top + weight, width - 2 * weight, height - 2 * weight)
            self._paint(fill, _draw_box, inside, max(0, radius - weight), 0)

    def disc(self, centre: Point, radius: float, fill: Colour) -> None:
        self.discs((((0, 0), 1),), centre, radius, fill)

    def discs(self, discs: Discs, centre: Point, size: float, fill: Colour) -> None:
        """Draw the union of some discs, placed and scaled as a shape is."""
        self._paint(fill, _draw_discs, discs, centre, size)

    def shape(self, shape: Shape, centre: Point, size: float, fill: Colour) -> None:
        self._paint(fill, _draw_shape, shape, centre, size)

    def text(self, text: str, centre: Point, size: int, fill: Colour) -> None:
        """Write a number, a symbol or a single letter, centred on a point."""
        if _WORD.search(text):
            raise ValueError(f"{text!r} cannot be translated in a picture: words go in the message.")
        self.name(text, centre, size, fill)

    def name(self, name: str, centre: Point, size: int, fill: Colour) -> None:
        """Write a player's name, which is the only word that a picture may hold."""
        self._paint(fill, _draw_text, name, centre, size)

    def build(self, *, solid: bool = False) -> Tile:
        """Returns the finished tile. A `solid` one keeps its background."""
        mask = None if solid else self._covered()
        return Tile(indexed(self._image), mask, self.width, self.height, _solid_rows(mask) if mask else range(0))

    def _paint(self, colour: Colour, draw: Callable[..., None], *arguments: Hashable) -> None:
        stencil, corners = _stencil(self.width, self.height, draw, *arguments)
        self._image.paste(colour, corners, stencil)
        self._layers.append((stencil, corners))

    def _covered(self) -> Image.Image:
        cover = Image.new("L", self._image.size)
        for stencil, corners in self._layers:
            cover.paste(255, corners, stencil)
        return _mask(cover.size, cover.point(_COVERED, "1").tobytes())


@lru_cache(STENCILS_KEPT)
def _stencil(width: int, height: int, draw: Callable[..., None], *arguments: Hashable) -> tuple[Image.Image, Corners]:
    """Returns how much of each pixel a layer covers, cut to the part of the tile that it touches."""
    large = Image.new("L", (width * _ZOOM, height * _ZOOM))
    draw(ImageDraw.Draw(large), *arguments)
    small = large.reduce(_ZOOM)
    corners = small.getbbox() or (0, 0, 1, 1)
    return small.crop(corners), corners


def _draw_box(pen: ImageDraw.ImageDraw, box: Box, radius: float, weight: int) -> None:
    """Draw a box, which is filled unless its outline has a weight."""
    left, top, width, height = (round(length * _ZOOM) for length in box)
    corners = (left, top, left + width - 1, top + height - 1)
    pen.rounded_rectangle(corners, round(radius * _ZOOM), None if weight else 255, 255, weight * _ZOOM)


def _draw_discs(pen: ImageDraw.ImageDraw, discs: Discs, centre: Point, size: float) -> None:
    for point, radius in discs:
        pen.circle(_placed(point, centre, size), radius * size * _ZOOM - 0.5, 255)


def _draw_shape(pen: ImageDraw.ImageDraw, shape: Shape, centre: Point, size: float) -> None:
    for outline in shape:
        pen.polygon([_placed(point, centre, size) for point in outline], 255)


def _draw_text(pen: ImageDraw.ImageDraw, text: str, centre: Point, size: int) -> None:
    baseline = round(centre[1] + size * _CAP_HEIGHT / 2)
    pen.text((centre[0] * _ZOOM, baseline * _ZOOM), text, 255, _font(size), anchor="ms")


def _placed(point: Point, centre: Point, size: float) -> Point:
    return (centre[0] + point[0] * size) * _ZOOM, (centre[1] + point[1] * size) * _ZOOM

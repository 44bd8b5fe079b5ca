"""A seat's name, and the marks that go beside it."""

from functools import cache

from bot.art import shapes
from bot.art.canvas import LEFT, Canvas, icon
from bot.art.names import NAME_HEIGHT, name_tile
from bot.art.palette import BAIZE, CREAM, FELT, GOLD, GREEN, INK, SHADOW
from bot.art.tiles import Tile, TileBuilder

NAME_MARGIN = 6
"""A lit name needs this much room on each side."""


def put_name(
    canvas: Canvas, label: str, x: int, y: int, *, lit: bool = False, on_plate: bool = False, align: float = LEFT
) -> int:
    """Write a name with its middle at `y`, and return its width.

    A `lit` one is dark on gold. A plate parts a name from others in the same line.
    """
    background = GOLD if lit else BAIZE if on_plate else FELT
    tile = name_tile(label, INK if lit else CREAM, background)
    left = x - round(tile.width * align)
    if lit or on_plate:
        canvas.box((left - NAME_MARGIN, y - NAME_HEIGHT // 2, tile.width + 2 * NAME_MARGIN, NAME_HEIGHT), background)
    canvas.put(tile, left, y - NAME_HEIGHT // 2)
    return tile.width


def crown_mark() -> Tile:
    return icon(shapes.CROWN, 44, GOLD)


@cache
def tick_mark() -> Tile:
    tile = TileBuilder(52, 52)
    tile.disc((26, 26), 26, SHADOW)
    tile.disc((26, 26), 23, GREEN)
    tile.shape(shapes.TICK, (26, 26), 29, INK)
    return tile.build()

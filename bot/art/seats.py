"""Seat marks: numbered discs, like those in the text beside a picture."""

from functools import cache

from bot.art import shapes
from bot.art.palette import CREAM, GOLD, GREEN, INK, SHADOW
from bot.art.tiles import Tile, TileBuilder


@cache
def seat_mark(seat: int, *, lit: bool = False, crowned: bool = False, own: bool = False) -> Tile:
    """Returns a seat's number on a disc, or the viewer's own on a square.

    Gold when lit, and under a crown when it has won.
    """
    tile = TileBuilder(64, 92)
    centre, outline = (32, 52 if crowned else 46), shapes.SQUARE if own else shapes.DISC
    tile.shape(outline, centre, 68 if own else 60, SHADOW)
    tile.shape(outline, centre, 62 if own else 55, GOLD if lit or crowned else CREAM)
    tile.text(str(seat), centre, 46, INK)
    if crowned:
        tile.shape(shapes.CROWN, (32, 18), 42, SHADOW)
        tile.shape(shapes.CROWN, (32, 18), 34, GOLD)
    return tile.build()


@cache
def tick_mark() -> Tile:
    tile = TileBuilder(52, 52)
    tile.disc((26, 26), 26, SHADOW)
    tile.disc((26, 26), 23, GREEN)
    tile.shape(shapes.TICK, (26, 26), 29, INK)
    return tile.build()

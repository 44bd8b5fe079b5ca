"""5211's cards, and the badges that stand for its colours."""

from functools import cache

from bot.art import shapes
from bot.art.cards import blank
from bot.art.palette import BLUE, CREAM, FELT, GREEN, INK, JADE, ORANGE, PURPLE, SAGE, YELLOW, Colour
from bot.art.shapes import Point
from bot.art.tiles import Tile, TileBuilder
from bot.games.five211.picture.kododo import draw_kododo
from bot.games.five211.rules.cards import KODODOS, colour_of, is_kododo, value_of

PAINTS = {"B": BLUE, "G": GREEN, "Y": YELLOW, "O": ORANGE, "P": PURPLE, KODODOS: CREAM}
_INKS = {"B": CREAM, "G": INK, "Y": INK, "O": INK, "P": CREAM}
_SIGNS = {"B": shapes.DISC, "G": shapes.TRIANGLE, "Y": shapes.STAR, "O": shapes.SQUARE, "P": shapes.DIAMOND}


def _draw_sign(tile: TileBuilder, letter: str, centre: Point, size: int, ink: Colour, language: str) -> None:
    """A colour is told by its initial in English, and by a shape in the other languages, where initials clash."""
    if language == "en":
        tile.text(letter, centre, size, ink)
    else:
        tile.shape(_SIGNS[letter], centre, size * 0.7, ink)


@cache
def face(card: str, width: int, height: int, language: str, *, spent: bool = False) -> Tile:
    """A card; one that has scored nothing is `spent`, and keeps its colour only in its border."""
    letter = colour_of(card)
    paint, ink = PAINTS[letter], SAGE if spent else _INKS[letter]
    tile = blank(width, height, paint if spent else CREAM)
    tile.box((5, 5, width - 10, height - 10), 8, FELT if spent else paint)
    _draw_sign(tile, letter, (23, 25), 40, ink, language)
    if is_kododo(card):
        size = min(width * 0.74, height * 0.86)
        draw_kododo(tile, (width * 0.57, height * 0.51), size, paint, SAGE if spent else CREAM)
        tile.text("1", (21, height - 25), 40, ink)
    else:
        tile.text(str(value_of(card)), (width * 0.6, height * 0.54), round(height * 0.76), ink)
    return tile.build()


@cache
def badge(letter: str, language: str) -> Tile:
    """Draw a colour's sign on a disc, or a Kododo for `KODODOS`."""
    tile = TileBuilder(64, 64)
    if letter == KODODOS:
        draw_kododo(tile, (26, 33), 60, JADE, CREAM)
    else:
        tile.disc((32, 32), 26, PAINTS[letter])
        _draw_sign(tile, letter, (32, 32), 42, _INKS[letter], language)
    return tile.build()

"""5211's cards, and the badges that stand for its colours."""

from bot.art.cards import blank
from bot.art.five211.kododo import draw_kododo
from bot.art.palette import BLUE, CREAM, FELT, GREEN, INK, JADE, ORANGE, PURPLE, SAGE, YELLOW
from bot.art.pen import Pen, Tile, kept
from bot.games.five211.cards import KODODOS, colour_of, is_kododo, value_of

PAINTS = {"B": BLUE, "G": GREEN, "Y": YELLOW, "O": ORANGE, "P": PURPLE, KODODOS: CREAM}
_INKS = {"B": CREAM, "G": INK, "Y": INK, "O": INK, "P": CREAM}


@kept
def face(card: str, width: int, height: int, *, spent: bool = False) -> Tile:
    """A card; one that has scored nothing is `spent`, and keeps its colour only in its border."""
    letter = colour_of(card)
    paint, ink = PAINTS[letter], SAGE if spent else _INKS[letter]
    pen = blank(width, height, paint if spent else CREAM)
    pen.box((7, 7, width - 14, height - 14), 7, FELT if spent else paint)
    pen.text(letter, (24, 28), 40, ink)
    if is_kododo(card):
        draw_kododo(pen, (width * 0.53, height * 0.51), width * 0.78, paint, SAGE if spent else CREAM)
        pen.text("1", (21, height - 28), 40, ink)
    else:
        pen.text(str(value_of(card)), (width * 0.56, height * 0.6), round(height * 0.7), ink)
    return pen.tile()


@kept
def badge(letter: str) -> Tile:
    """A colour's letter on a disc, or for `KODODOS` a Kododo."""
    pen = Pen(72, 80)
    if letter == KODODOS:
        draw_kododo(pen, (28, 41), 74, JADE, CREAM)
    else:
        pen.disc((36, 40), 28, PAINTS[letter])
        pen.text(letter, (36, 40), 44, _INKS[letter])
    return pen.tile()

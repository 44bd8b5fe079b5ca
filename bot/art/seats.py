"""Seat marks: numbered discs, like those in the text beside a picture."""

from bot.art import shapes
from bot.art.palette import CREAM, GOLD, GREEN, INK, SHADOW
from bot.art.pen import Pen, Tile, kept


@kept
def seat_mark(seat: int, *, lit: bool = False, crowned: bool = False, own: bool = False) -> Tile:
    """A seat's disc, in a gold ring when lit, and under a crown when it has won. The viewer's own says so."""
    pen = Pen(76, 112)
    centre = (38, 56)
    if lit or crowned:
        pen.disc(centre, 37, GOLD)
    pen.disc(centre, 38 if own else 32, SHADOW)
    pen.disc(centre, 36 if own else 29, GOLD if lit or crowned else CREAM)
    pen.text("You" if own else str(seat), centre, 40 if own else 48, INK)
    if crowned:
        pen.shape(shapes.CROWN, (38, 15), 44, SHADOW)
        pen.shape(shapes.CROWN, (38, 15), 36, GOLD)
    return pen.tile()


@kept
def tick_mark() -> Tile:
    pen = Pen(52, 52)
    pen.disc((26, 26), 26, SHADOW)
    pen.disc((26, 26), 23, GREEN)
    pen.shape(shapes.TICK, (26, 26), 29, INK)
    return pen.tile()

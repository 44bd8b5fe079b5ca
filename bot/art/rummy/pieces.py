"""The narrow cards that lie on the table."""

from dataclasses import dataclass

from bot.art import shapes
from bot.art.cards import blank, draw_jester, draw_suit, ink_of
from bot.art.palette import BRONZE, CREAM, GOLD, LILAC, PURPLE, RED
from bot.art.pen import Pen, Tile, kept, text_width
from bot.games.cards import JOKER, rank_of


@dataclass(frozen=True, slots=True)
class Size:
    width: int
    height: int
    text: int

    @property
    def step(self) -> int:
        """Neighbours share their dark edge."""
        return self.width - 2


LARGE, SMALL = Size(66, 100, 54), Size(53, 80, 44)


@kept
def narrow(card: str, size: Size) -> Tile:
    pen = blank(size.width, size.height, radius=9)
    if card == JOKER:
        draw_jester(pen, (size.width / 2, size.height / 2), size.width * 0.78, PURPLE, BRONZE)
    else:
        pen.text(rank_of(card), (size.width / 2, size.height * 0.28), size.text, ink_of(card))
        draw_suit(pen, card, (size.width / 2, size.height * 0.74), size.width * 0.56, ink_of(card))
    return pen.tile()


@kept
def standing_in(rank: str, suit: str, size: Size) -> Tile:
    """A melded joker, showing what it stands for. With no suit, several would do."""
    pen = blank(size.width, size.height, PURPLE, radius=9)
    pen.text(rank, (size.width / 2, size.height * 0.33), size.text, CREAM)
    pen.shape(shapes.SUITS.get(suit, shapes.STAR), (size.width / 2, size.height * 0.75), size.width * 0.54, CREAM)
    return pen.tile()


@kept
def jesters_cap() -> Tile:
    pen = Pen(48, 44)
    draw_jester(pen, (24, 23), 42, LILAC, GOLD)
    return pen.tile()


@kept
def card_count(count: int) -> Tile:
    """Two little cards, face down, and a number."""
    digits = text_width(str(count), 52)
    pen = Pen(46 + digits, 52)
    for left, top in ((0, 3), (10, 9)):
        pen.box((left, top, 29, 40), 6, RED, CREAM, 3)
    pen.text(str(count), (45 + digits / 2, 26), 52, CREAM)
    return pen.tile()

"""Rummy's narrow cards, of which a whole hand fits one row."""

from dataclasses import dataclass
from functools import cache

from bot.art import shapes
from bot.art.cards import blank, draw_jester, draw_suit, ink_of
from bot.art.palette import BRONZE, CREAM, GOLD, LILAC, MAROON, PURPLE, RED
from bot.art.tiles import Tile, TileBuilder, text_width
from bot.engine.cards import JOKER, rank_of


@dataclass(frozen=True, slots=True)
class Size:
    width: int
    height: int
    text: int

    @property
    def step(self) -> int:
        """Returns the distance between neighbouring cards, which share their dark edge."""
        return self.width - 2


WIDE, LARGE, SMALL = Size(84, 108, 60), Size(64, 96, 54), Size(53, 76, 44)


@cache
def narrow(card: str, size: Size) -> Tile:
    tile = blank(size.width, size.height, radius=9)
    if card == JOKER:
        draw_jester(tile, (size.width / 2, size.height / 2), size.width * 0.78, PURPLE, BRONZE)
    else:
        tile.text(rank_of(card), (size.width / 2, size.height * 0.28), size.text, ink_of(card))
        suit = min(size.width * 0.56, size.height * 0.39)
        draw_suit(tile, card, (size.width / 2, size.height * 0.74), suit, ink_of(card))
    return tile.build()


@cache
def standing_in(rank: str, suit: str, size: Size) -> Tile:
    """Returns a melded joker, showing what it stands for. With no suit, several would do."""
    tile = blank(size.width, size.height, PURPLE, radius=9)
    tile.text(rank, (size.width / 2, size.height * 0.33), size.text, CREAM)
    tile.shape(shapes.SUITS.get(suit, shapes.STAR), (size.width / 2, size.height * 0.75), size.width * 0.54, CREAM)
    return tile.build()


@cache
def jesters_cap() -> Tile:
    tile = TileBuilder(40, 34)
    draw_jester(tile, (20, 18), 36, LILAC, GOLD)
    return tile.build()


@cache
def card_count(count: int) -> Tile:
    """Draw two little cards, face down, and a number."""
    digits = text_width(str(count), 48)
    tile = TileBuilder(42 + digits, 44)
    for left, top in ((0, 1), (9, 7)):
        tile.box((left, top, 27, 36), 6, RED, CREAM, 3)
    tile.text(str(count), (41 + digits / 2, 22), 48, CREAM)
    return tile.build()


@cache
def stock(count: int) -> Tile:
    """Returns a card's back, with how many are left."""
    tile = blank(WIDE.width, WIDE.height)
    tile.box((6, 6, WIDE.width - 12, WIDE.height - 12), 7, RED)
    tile.box((11, 11, WIDE.width - 22, WIDE.height - 22), 3, MAROON, BRONZE, 2)
    tile.text(str(count), (WIDE.width / 2, WIDE.height / 2), 48, CREAM)
    return tile.build()


def signed(score: int) -> str:
    return str(score).replace("-", "−")

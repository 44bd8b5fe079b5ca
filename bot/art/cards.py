"""Playing cards, and the parts that every game's cards share."""

from functools import cache

from bot.art import shapes
from bot.art.canvas import WIDTH, Canvas
from bot.art.palette import BRONZE, CREAM, CRIMSON, GOLD, INK, MAROON, PURPLE, RAIL, RED, SHADOW, Colour
from bot.art.shapes import Point
from bot.art.tiles import Tile, TileBuilder
from bot.engine.cards import JOKER, rank_of, suit_of

CARD_WIDTH, CARD_HEIGHT = 112, 144
HALO = 7


def is_red(card: str) -> bool:
    return suit_of(card) in "HD"


def ink_of(card: str) -> Colour:
    return CRIMSON if is_red(card) else INK


def blank(width: int, height: int, colour: Colour = CREAM, radius: int = 12) -> TileBuilder:
    """Returns a card with nothing on it yet, and a dark edge that parts it from whatever it lies on."""
    tile = TileBuilder(width, height)
    tile.box((0, 0, width, height), radius, colour, SHADOW, 2)
    return tile


def draw_suit(tile: TileBuilder, card: str, centre: Point, size: float, colour: Colour) -> None:
    tile.shape(shapes.SUITS[suit_of(card)], centre, size, colour)


def draw_jester(tile: TileBuilder, centre: Point, size: float, colour: Colour, bells: Colour) -> None:
    tile.shape(shapes.CAP, centre, size, colour)
    tile.shape(shapes.BELLS, centre, size, bells)


@cache
def face(card: str) -> Tile:
    tile = blank(CARD_WIDTH, CARD_HEIGHT)
    if card == JOKER:
        draw_jester(tile, (56, 72), 92, PURPLE, BRONZE)
    else:
        tile.text(rank_of(card), (42 if rank_of(card) == "10" else 33, 40), 68, ink_of(card))
        draw_suit(tile, card, (70, 102), 58, ink_of(card))
    return tile.build()


@cache
def back(width: int = CARD_WIDTH, height: int = CARD_HEIGHT) -> Tile:
    tile = blank(width, height)
    tile.box((7, 7, width - 14, height - 14), 7, RED)
    tile.box((13, 13, width - 26, height - 26), 3, MAROON, BRONZE, 2)
    for row, y in enumerate(spread((height - 26) // 13, 0, 13, room=height)):
        for x in spread((width - 26) // 20 - row % 2, 0, 20, room=width):
            tile.shape(shapes.DIAMOND, (x, y), 15, RED)
    tile.disc((width / 2, height / 2), 27, GOLD)
    tile.disc((width / 2, height / 2), 24, MAROON)
    tile.shape(shapes.STAR, (width / 2, height / 2 - 1), 34, GOLD)
    return tile.build()


@cache
def slot(width: int, height: int, colour: Colour) -> Tile:
    """Returns the outline of a place where a card will lie."""
    tile = TileBuilder(width, height)
    tile.box((2, 2, width - 4, height - 4), 11, None, colour, 3)
    return tile.build()


def put_card(canvas: Canvas, card: Tile, left: int, top: int, *, lit: bool = False) -> None:
    """Put a card down, in a gold halo if it is new."""
    if lit:
        canvas.box((left - HALO, top - HALO, card.width + 2 * HALO, card.height + 2 * HALO), GOLD)
    canvas.put(card, left, top)


def draw_hand_area(canvas: Canvas, top: int) -> None:
    """The darker strip at the bottom, on which a seat's own cards lie."""
    canvas.fill((0, top, WIDTH, canvas.height - top), RAIL)
    canvas.fill((0, top, WIDTH, 3), BRONZE)


def spread(count: int, width: int, gap: int, left: int = 0, room: int = WIDTH) -> list[int]:
    """Returns the left edges of a centred row of things, which overlap if the room is short."""
    step = min(width + gap, (room - width) // max(count - 1, 1))
    start = left + (room - width - step * (count - 1)) // 2
    return [start + step * place for place in range(count)]

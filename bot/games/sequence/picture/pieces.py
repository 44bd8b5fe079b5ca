"""Sequence's squares, and the cards that a hand shows in a special way."""

from functools import cache

from bot.art import shapes
from bot.art.canvas import BAND
from bot.art.cards import blank, draw_suit, ink_of, is_red
from bot.art.palette import (
    BAIZE,
    BRONZE,
    CORAL,
    CREAM,
    CRIMSON,
    FELT,
    GOLD,
    INK,
    JADE,
    SAGE,
    SHADOW,
    Colour,
)
from bot.art.tiles import Tile, TileBuilder, text_width
from bot.engine.cards import lettered, rank_of
from bot.games.sequence.rules.board import JACKS, TWO_EYED

CELL_WIDTH, CELL_HEIGHT = 94, 2 * BAND
"""A square is wider than it is tall, so that the board and a hand together are too."""
MIDDLE_X, MIDDLE_Y = CELL_WIDTH / 2, CELL_HEIGHT / 2
HAND_WIDTH, HAND_HEIGHT = 120, 88


@cache
def open_square(card: str, playable: bool) -> Tile:
    """Draw an empty square: dim, or lit like a real card when the seat holds that card."""
    tile = TileBuilder(CELL_WIDTH, CELL_HEIGHT)
    tile.box((2, 2, CELL_WIDTH - 4, CELL_HEIGHT - 4), 10, CREAM if playable else BAIZE)
    _draw_name(tile, card, MIDDLE_Y, 46, ink_of(card) if playable else _dim_ink(card))
    return tile.build(solid=True)


def _dim_ink(card: str) -> Colour:
    return CORAL if is_red(card) else SAGE


def _draw_name(tile: TileBuilder, card: str, y: float, size: int, ink: Colour) -> None:
    """Draw the rank and the suit, side by side."""
    rank, suit = text_width(rank_of(card), size), size * 0.76
    left = (tile.width - rank - 2 - suit) / 2
    tile.text(rank_of(card), (left + rank / 2, y), size, ink)
    draw_suit(tile, card, (left + rank + 2 + suit / 2, y), suit, ink)


@cache
def corner(in_sequence: bool) -> Tile:
    tile = TileBuilder(CELL_WIDTH, CELL_HEIGHT)
    tile.disc((MIDDLE_X, MIDDLE_Y), 35, GOLD if in_sequence else BRONZE)
    tile.disc((MIDDLE_X, MIDDLE_Y), 32, GOLD if in_sequence else FELT)
    tile.shape(shapes.STAR, (MIDDLE_X, MIDDLE_Y - 2), 45, INK if in_sequence else GOLD)
    return tile.build()


@cache
def last_move_outline() -> Tile:
    tile = TileBuilder(CELL_WIDTH + 12, CELL_HEIGHT + 16)
    tile.box((0, 0, tile.width, tile.height), 20, None, SHADOW, 11)
    tile.box((2, 2, tile.width - 4, tile.height - 4), 18, None, CREAM, 7)
    return tile.build()


@cache
def hand_card(card: str, dead: bool, language: str) -> Tile:
    tile, shown = blank(HAND_WIDTH, HAND_HEIGHT, BAIZE if dead else CREAM), lettered(card, language)
    if card in JACKS:
        _draw_name(tile, shown, 27, 48, ink_of(card))
        _draw_eyes(tile, two=card in TWO_EYED)
    elif dead:
        _draw_name(tile, shown, 28, 48, _dim_ink(card))
        tile.shape(shapes.CROSS, (HAND_WIDTH / 2, 66), 26, CREAM)
    else:
        _draw_name(tile, shown, HAND_HEIGHT / 2, 60, ink_of(card))
    return tile.build()


def _draw_eyes(tile: TileBuilder, *, two: bool) -> None:
    """Two eyes add a chip, and one takes a chip away."""
    for x in (25, 61) if two else (43,):
        tile.shape(shapes.EYE, (x, 66), 35, INK)
        tile.disc((x, 66), 8, CREAM)
        tile.disc((x, 66), 4, INK)
    tile.shape(shapes.PLUS if two else shapes.MINUS, (97 if two else 82, 66), 28, JADE if two else CRIMSON)

"""Sequence's squares, and the cards that a hand shows in a special way."""

from bot.art import shapes
from bot.art.canvas import BAND
from bot.art.cards import CARD_HEIGHT, CARD_WIDTH, blank, draw_suit, ink_of, is_red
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
    MOSS,
    SAGE,
    SHADOW,
    Colour,
)
from bot.art.pen import Pen, Tile, kept
from bot.games.cards import rank_of
from bot.games.sequence.board import TWO_EYED

CELL = 2 * BAND
MIDDLE = CELL / 2
_JACK_WIDTH = 138


@kept
def open_square(card: str, playable: bool) -> Tile:
    """Quiet on the felt, or lit like a real card when the seat holds its twin."""
    pen = Pen(CELL, CELL)
    pen.box((2, 2, CELL - 4, CELL - 4), 10, CREAM if playable else BAIZE)
    ink = ink_of(card) if playable else _quiet_ink(card)
    draw_suit(pen, card, (MIDDLE, 28), 35, ink)
    pen.text(rank_of(card), (MIDDLE, 66), 46, ink)
    return pen.tile(solid=True)


def _quiet_ink(card: str) -> Colour:
    return CORAL if is_red(card) else SAGE


@kept
def corner(in_sequence: bool) -> Tile:
    pen = Pen(CELL, CELL)
    centre = (MIDDLE, MIDDLE)
    pen.disc(centre, 41, GOLD if in_sequence else BRONZE)
    pen.disc(centre, 38, GOLD if in_sequence else FELT)
    pen.shape(shapes.STAR, (MIDDLE, MIDDLE - 2), 52, INK if in_sequence else GOLD)
    return pen.tile()


@kept
def last_move_frame() -> Tile:
    pen = Pen(CELL + 16, CELL + 16)
    pen.box((0, 0, pen.width, pen.height), 20, None, SHADOW, 11)
    pen.box((2, 2, pen.width - 4, pen.height - 4), 18, None, CREAM, 7)
    return pen.tile()


@kept
def jack(card: str) -> Tile:
    pen = blank(_JACK_WIDTH, CARD_HEIGHT)
    _draw_heading(pen, card, ink_of(card))
    two_eyed, middle = card in TWO_EYED, _JACK_WIDTH / 2
    for x in (middle - 27, middle + 27) if two_eyed else (middle,):
        pen.shape(shapes.EYE, (x, 81), 48, INK)
        pen.disc((x, 81), 11, CREAM)
        pen.disc((x, 81), 6, INK)
    pen.text("wild" if two_eyed else "remove", (middle, 118), 40, JADE if two_eyed else CRIMSON)
    return pen.tile()


@kept
def dead_card(card: str) -> Tile:
    pen = blank(CARD_WIDTH, CARD_HEIGHT, BAIZE)
    _draw_heading(pen, card, _quiet_ink(card))
    pen.shape(shapes.CROSS, (CARD_WIDTH / 2, 81), 30, MOSS)
    pen.text("dead", (CARD_WIDTH / 2, 118), 40, CREAM)
    return pen.tile()


def _draw_heading(pen: Pen, card: str, ink: Colour) -> None:
    pen.text(rank_of(card), (pen.width / 2 - 23, 36), 56, ink)
    draw_suit(pen, card, (pen.width / 2 + 25, 36), 42, ink)

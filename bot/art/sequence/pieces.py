"""Sequence's squares, chips and special cards."""

from dataclasses import dataclass

from bot.art import shapes
from bot.art.cards import CARD_HEIGHT, blank, draw_suit, ink_of, is_red
from bot.art.palette import (
    BAIZE,
    BLUE,
    CORAL,
    CREAM,
    FELT,
    GOLD,
    GREEN,
    INK,
    JADE,
    MAROON,
    MOSS,
    NAVY,
    RED,
    SAGE,
    SHADOW,
    Colour,
)
from bot.art.pen import Pen, Tile, kept
from bot.art.shapes import Shape
from bot.games.cards import rank_of
from bot.games.sequence.board import TWO_EYED

CELL = 94
HAND_CARD = 128
_MIDDLE = CELL / 2
_SQUARE = (2, 2, CELL - 4, CELL - 4)


@dataclass(frozen=True, slots=True)
class _Team:
    outline: Shape
    """The chip itself has the team's shape."""
    face: Colour
    side: Colour
    ink: Colour
    spots: tuple[int, ...]
    """The bearings of the marks on the rim."""
    drop: int = 0
    """How far below the middle of the square the chip's own centre lies."""


_TEAMS = {
    1: _Team(shapes.DISC, BLUE, NAVY, CREAM, tuple(range(30, 360, 60))),
    2: _Team((shapes.rounded(3, 0.37, 0.215),), GREEN, JADE, INK, (0, 120, 240), drop=8),
    3: _Team((shapes.rounded(4, 0.42, 0.17, turn=45),), RED, MAROON, CREAM, (45, 135, 225, 315)),
}


def _square(card: str, ground: Colour, ink: Colour) -> Pen:
    pen = Pen(CELL, CELL)
    pen.box(_SQUARE, 10, ground)
    _draw_index(pen, card, _MIDDLE, ink)
    return pen


def _draw_index(pen: Pen, card: str, middle: float, ink: Colour) -> None:
    """The suit stands over the rank, since that is how they fit a triangle."""
    draw_suit(pen, card, (_MIDDLE, middle - 17), 28, ink)
    pen.text(rank_of(card), (_MIDDLE, middle + 15), 42, ink)


@kept
def open_square(card: str) -> Tile:
    return _square(card, BAIZE, CORAL if is_red(card) else SAGE).tile()


@kept
def playable_square(card: str) -> Tile:
    return _square(card, CREAM, ink_of(card)).tile()


@kept
def bare_square(colour: Colour) -> Tile:
    pen = Pen(CELL, CELL)
    pen.box(_SQUARE, 10, colour)
    return pen.tile()


@kept
def chip(team: int, card: str) -> Tile:
    """A team's chip that bears the card which it covers."""
    style = _TEAMS[team]
    pen = Pen(CELL, CELL)
    x, y = _MIDDLE, _MIDDLE - 2 + style.drop
    pen.shape(style.outline, (x, y + 2), 92, SHADOW)
    pen.shape(style.outline, (x, y + 4), 85, style.side)
    pen.shape(style.outline, (x, y), 86, style.face)
    _draw_index(pen, card, _MIDDLE - 1, style.ink)
    return pen.tile()


@kept
def corner(in_sequence: bool) -> Tile:
    pen = Pen(CELL, CELL)
    pen.disc((_MIDDLE, _MIDDLE), 38, SHADOW if in_sequence else FELT)
    pen.shape(shapes.STAR, (_MIDDLE, _MIDDLE), 54, GOLD)
    return pen.tile()


@kept
def last_move_frame() -> Tile:
    pen = Pen(CELL + 16, CELL + 16)
    pen.box((0, 0, pen.width, pen.height), 20, None, SHADOW, 11)
    pen.box((2, 2, pen.width - 4, pen.height - 4), 18, None, CREAM, 7)
    return pen.tile()


@kept
def removal(team: int) -> Tile:
    """A small chip, struck out."""
    style = _TEAMS[team]
    pen = Pen(56, 56)
    centre = (28, 28 + style.drop / 2)
    pen.shape(style.outline, centre, 52, CREAM)
    pen.shape(style.outline, centre, 45, style.face)
    pen.shape(shapes.CROSS, centre, 27, style.ink)
    return pen.tile()


@kept
def jack(card: str) -> Tile:
    pen = blank(HAND_CARD, CARD_HEIGHT)
    _draw_heading(pen, card, ink_of(card))
    two_eyed = card in TWO_EYED
    for x in (38, 90) if two_eyed else (64,):
        pen.shape(shapes.EYE, (x, 82), 46, INK)
        pen.disc((x, 82), 10, CREAM)
        pen.disc((x, 82), 5, INK)
    pen.box((2, 102, HAND_CARD - 4, 40), 10, GOLD if two_eyed else INK)
    pen.text("wild" if two_eyed else "remove", (64, 120), 40, INK if two_eyed else CREAM)
    return pen.tile()


@kept
def dead_card(card: str) -> Tile:
    pen = blank(HAND_CARD, CARD_HEIGHT, BAIZE)
    _draw_heading(pen, card, CORAL if is_red(card) else SAGE)
    pen.shape(shapes.CROSS, (64, 84), 30, MOSS)
    pen.text("dead", (64, 120), 40, CREAM)
    return pen.tile()


def _draw_heading(pen: Pen, card: str, ink: Colour) -> None:
    pen.text(rank_of(card), (39, 36), 60, ink)
    draw_suit(pen, card, (93, 36), 44, ink)

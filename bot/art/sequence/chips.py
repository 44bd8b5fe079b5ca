"""Sequence's chips. Each has its team's shape, and bears the card that it covers."""

from dataclasses import dataclass

from bot.art import shapes
from bot.art.cards import draw_suit
from bot.art.palette import (
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    GREEN,
    INK,
    MAROON,
    NAVY,
    PARCHMENT,
    PINE,
    RED,
    SHADOW,
    SKY,
    Colour,
)
from bot.art.pen import Pen, Tile, kept
from bot.art.sequence.pieces import CELL, MIDDLE
from bot.art.shapes import Shape
from bot.games.cards import rank_of


@dataclass(frozen=True, slots=True)
class _Team:
    outline: Shape
    face: Colour
    side: Colour
    ink: Colour
    rim: Colour
    notches: tuple[slice, ...]
    """The stretches of the outline that are marked on the rim, as on a poker chip."""
    drop: int = 0
    """How far below the middle of the square the chip's own centre lies."""


def _notches(first: int, length: int, every: int, count: int) -> tuple[slice, ...]:
    return tuple(slice(start, start + length) for start in range(first, first + every * count, every))


_TEAMS = {
    1: _Team(shapes.DISC, BLUE, NAVY, CREAM, SKY, _notches(3, 5, 10, 6)),
    2: _Team((shapes.rounded(3, 0.32, 0.235),), GREEN, PINE, INK, CREAM, _notches(14, 5, 20, 3), drop=6),
    3: _Team((shapes.rounded(4, 0.38, 0.21, turn=45),), RED, MAROON, CREAM, CORAL, _notches(2, 9, 20, 4)),
}


@kept
def covered_square(card: str, team: int) -> Tile:
    pen = Pen(CELL, CELL)
    _draw_chip(pen, _TEAMS[team])
    _draw_index(pen, card, _TEAMS[team].ink)
    return pen.tile(solid=True)


@kept
def faded_square(card: str, team: int) -> Tile:
    """A chip that steps back once the game is won, and leaves the light to the sequences."""
    style = _TEAMS[team]
    pen = Pen(CELL, CELL)
    pen.shape(style.outline, (MIDDLE, MIDDLE + style.drop - 1), 85, style.side)
    _draw_index(pen, card, PARCHMENT)
    return pen.tile(solid=True)


@kept
def sequence_chip(card: str, team: int) -> Tile:
    """A chip in a finished sequence turns gold inside its team's rim."""
    style = _TEAMS[team]
    pen = Pen(CELL, CELL)
    for size, colour in ((91, style.face), (77, SHADOW), (72, GOLD)):
        pen.shape(style.outline, (MIDDLE, MIDDLE + style.drop), size, colour)
    _draw_index(pen, card, INK)
    return pen.tile()


@kept
def own_chip(team: int) -> Tile:
    pen = Pen(CELL, CELL)
    _draw_chip(pen, _TEAMS[team])
    pen.text("You", (MIDDLE, MIDDLE - 3 + _TEAMS[team].drop), 40, _TEAMS[team].ink)
    return pen.tile()


def _draw_chip(pen: Pen, style: _Team) -> None:
    x, y = MIDDLE, MIDDLE - 2 + style.drop
    pen.shape(style.outline, (x, y + 2), 92, SHADOW)
    pen.shape(style.outline, (x, y + 4), 85, style.side)
    pen.shape(style.outline, (x, y), 86, style.face)
    for notch in style.notches:
        edge = style.outline[0][notch]
        pen.shape(((*edge, *((across * 0.86, down * 0.86) for across, down in edge[::-1])),), (x, y), 86, style.rim)


def _draw_index(pen: Pen, card: str, ink: Colour) -> None:
    """The suit stands over the rank, since that is how they fit a triangle."""
    draw_suit(pen, card, (MIDDLE, 29), 29, ink)
    pen.text(rank_of(card), (MIDDLE, 61), 42, ink)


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

"""Sequence's chips. Each has its team's shape, and bears the card that it covers."""

from dataclasses import dataclass
from functools import cache, cached_property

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
from bot.art.shapes import Shape
from bot.art.tiles import Tile, TileBuilder
from bot.engine.cards import rank_of
from bot.games.sequence.picture.pieces import CELL_HEIGHT, CELL_WIDTH, MIDDLE_X, MIDDLE_Y


@dataclass(frozen=True)
class _Team:
    outline: Shape
    face: Colour
    side: Colour
    ink: Colour
    rim: Colour
    notches: tuple[slice, ...]
    """These stretches of the outline are marked on the rim, as on a poker chip."""
    drop: int = 0
    """The chip's own centre lies this far below the middle of the square."""
    scale: float = 1
    """This scale makes the outline as tall as a disc."""

    @cached_property
    def rim_marks(self) -> Shape:
        edges = [self.outline[0][notch] for notch in self.notches]
        return tuple((*edge, *((across * 0.88, down * 0.88) for across, down in edge[::-1])) for edge in edges)


def _notches(first: int, length: int, every: int, count: int) -> tuple[slice, ...]:
    return tuple(slice(start, start + length) for start in range(first, first + every * count, every))


_TEAMS = {
    1: _Team(shapes.DISC, BLUE, NAVY, CREAM, SKY, _notches(3, 5, 10, 6)),
    2: _Team((shapes.rounded(3, 0.32, 0.235),), GREEN, PINE, INK, CREAM, _notches(14, 5, 20, 3), drop=6, scale=1.05),
    3: _Team((shapes.rounded(4, 0.38, 0.21, turn=45),), RED, MAROON, CREAM, CORAL, _notches(2, 9, 20, 4), scale=1.02),
}


@cache
def covered_square(card: str, team: int) -> Tile:
    tile = TileBuilder(CELL_WIDTH, CELL_HEIGHT)
    _draw_chip(tile, _TEAMS[team])
    _draw_index(tile, card, _TEAMS[team].ink)
    return tile.build(solid=True)


@cache
def faded_square(card: str, team: int) -> Tile:
    """Returns a chip that is dimmed once the game is won, so that the sequences stand out."""
    style = _TEAMS[team]
    tile = TileBuilder(CELL_WIDTH, CELL_HEIGHT)
    tile.shape(style.outline, (MIDDLE_X, MIDDLE_Y + style.drop), 74 * style.scale, style.side)
    _draw_index(tile, card, PARCHMENT)
    return tile.build(solid=True)


@cache
def sequence_chip(card: str, team: int) -> Tile:
    """A chip in a finished sequence turns gold inside its team's rim."""
    style = _TEAMS[team]
    tile = TileBuilder(CELL_WIDTH, CELL_HEIGHT)
    for size, colour in ((76, style.face), (66, SHADOW), (62, GOLD)):
        tile.shape(style.outline, (MIDDLE_X, MIDDLE_Y + style.drop), size * style.scale, colour)
    _draw_index(tile, card, INK)
    return tile.build()


@cache
def team_chip(team: int) -> Tile:
    """Returns a chip off the board."""
    tile = TileBuilder(CELL_WIDTH, CELL_HEIGHT)
    _draw_chip(tile, _TEAMS[team])
    return tile.build()


@cache
def small_chip(team: int) -> Tile:
    style = _TEAMS[team]
    tile = TileBuilder(48, 48)
    for size, colour in ((44, style.rim), (36, style.face)):
        tile.shape(style.outline, (24, 24 + style.drop / 2), size * style.scale, colour)
    return tile.build()


def _draw_chip(tile: TileBuilder, style: _Team) -> None:
    x, y, size = MIDDLE_X, MIDDLE_Y - 1 + style.drop, 73 * style.scale
    tile.shape(style.outline, (x, y + 1), size + 4, SHADOW)
    tile.shape(style.outline, (x, y + 2), size, style.side)
    tile.shape(style.outline, (x, y), size, style.face)
    tile.shape(style.rim_marks, (x, y), size, style.rim)


def _draw_index(tile: TileBuilder, card: str, ink: Colour) -> None:
    """The suit stands over the rank, since that is how they fit a triangle."""
    draw_suit(tile, card, (MIDDLE_X, 22), 25, ink)
    tile.text(rank_of(card), (MIDDLE_X, 50), 40, ink)


@cache
def removal(team: int) -> Tile:
    """Returns a small chip, struck out."""
    style = _TEAMS[team]
    tile = TileBuilder(56, 56)
    centre = (28, 28 + style.drop / 2)
    tile.shape(style.outline, centre, 52, CREAM)
    tile.shape(style.outline, centre, 45, style.face)
    tile.shape(shapes.CROSS, centre, 27, style.ink)
    return tile.build()

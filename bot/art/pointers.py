"""Pointing at a move. The suggested and the played move differ in outline and symbol as well as in colour."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from bot.art import shapes
from bot.art.canvas import WIDTH, Area, Canvas
from bot.art.palette import INK, PINK, SHADOW, SKY
from bot.art.tiles import Tile, TileBuilder
from bot.engine.deck import Cards
from bot.engine.marks import Marks, Targets

_OUTSET, _WEIGHT, _DASH, _NARROW = 6, 8, 13, 80


def draw_pointers(canvas: Canvas, marks: Marks, areas: Callable[[Targets], Iterable[Area]]) -> None:
    """Over whatever is drawn. `areas` says where in the picture a move's targets are."""
    played, suggested = list(areas(marks.played)), list(areas(marks.suggested))
    for area in played:
        _draw_outline(canvas, area, dashed=True)
    for area in suggested:
        _draw_outline(canvas, area, dashed=False)
        _put_inside(canvas, arrow(), area[0] + area[2] // 2, area[1] - 12)
    for area in played:
        left, top, width, _ = area
        # On the corner of a narrow card, the badge would seem to belong to the next one.
        centred = width < _NARROW and area not in suggested
        _put_inside(canvas, cross(), *((left + width // 2, top - 18) if centred else (left + width - 2, top - 2)))


def card_areas(hand: Cards, areas: Sequence[Area], cards: Cards) -> list[Area]:
    return [areas[place] for place in places_of(hand, cards)]


def places_of(hand: Cards, cards: Cards) -> list[int]:
    """Returns where some cards are in a hand: as many of its equal cards as are named, and none that it lacks."""
    return [place for place, card in enumerate(hand) if hand[:place].count(card) < cards.count(card)] if cards else []


def _draw_outline(canvas: Canvas, area: Area, *, dashed: bool) -> None:
    """Draw an outline from plain rectangles and not from a cached tile, since a meld can have any width."""
    left, top, width, height = area[0] - _OUTSET, area[1] - _OUTSET, area[2] + 2 * _OUTSET, area[3] + 2 * _OUTSET
    across, down = (_dashes(length) if dashed else [(0, length)] for length in (width, height))
    sides = [(left + x, y, length, _WEIGHT) for x, length in across for y in (top, top + height - _WEIGHT)]
    sides += [(x, top + y, _WEIGHT, length) for y, length in down for x in (left, left + width - _WEIGHT)]
    for x, y, side_width, side_height in sides:
        canvas.fill((x - 2, y - 2, side_width + 4, side_height + 4), SHADOW)
    for side in sides:
        canvas.fill(side, SKY if dashed else PINK)


def _dashes(length: int) -> list[tuple[int, int]]:
    """Returns the start and length of each dash, with one at either end."""
    gaps = max(1, (length - _DASH) // (2 * _DASH + 2))
    return [(round(gap * (length - _DASH) / gaps), _DASH) for gap in range(gaps + 1)]


def _put_inside(canvas: Canvas, tile: Tile, x: int, y: int) -> None:
    canvas.put(tile, min(x - tile.width // 2, WIDTH - tile.width), max(y - tile.height // 2, 0))


@cache
def arrow() -> Tile:
    tile = TileBuilder(64, 50)
    tile.shape(shapes.DOWN, (32, 23), 64, SHADOW)
    tile.shape(shapes.DOWN, (32, 21), 50, PINK)
    return tile.build()


@cache
def cross() -> Tile:
    tile = TileBuilder(46, 46)
    tile.disc((23, 23), 23, SHADOW)
    tile.disc((23, 23), 20, SKY)
    tile.shape(shapes.CROSS, (23, 23), 24, INK)
    return tile.build()

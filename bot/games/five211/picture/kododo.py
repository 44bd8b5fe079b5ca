"""The Kododo: a small, round-headed gecko with a curl in its tail, seen from above."""

from bot.art.palette import CREAM, INK, Colour
from bot.art.shapes import Point, curve, polar
from bot.art.tiles import TileBuilder


def _tapering(path: tuple[Point, ...], start: float, end: float) -> list[tuple[Point, float]]:
    return [(point, start + (end - start) * place / (len(path) - 1)) for place, point in enumerate(path)]


def _leg(hip: Point, knee: Point, foot: Point, bearing: int) -> list[tuple[Point, float]]:
    toes = [(polar(0.062, bearing + spread, foot), 0.03) for spread in (-62, 0, 62)]
    return _tapering(curve(hip, knee, foot), 0.045, 0.034) + toes


_EYES = ((-0.045, -0.375), (0.205, -0.335))
_BODY = (
    *_tapering(curve((0.02, -0.29), (0.13, -0.272)), 0.135, 0.135),
    *((eye, 0.092) for eye in _EYES),
    *_tapering(curve((0.06, -0.2), (0.02, -0.1), (0.01, -0.02)), 0.08, 0.115),
    *_tapering(curve((0.01, -0.02), (-0.01, 0.12), (0.04, 0.22)), 0.115, 0.07),
    *_tapering(curve((0.04, 0.22), (0.12, 0.46), (0.44, 0.48), (0.41, 0.29), steps=40), 0.07, 0.035),
    *_tapering(curve((0.41, 0.29), (0.39, 0.2), (0.27, 0.23), (0.31, 0.31)), 0.035, 0.024),
    *_leg((0, -0.08), (-0.17, -0.02), (-0.22, -0.13), -30),
    *_leg((0.04, -0.08), (0.2, 0), (0.28, -0.08), 55),
    *_leg((0, 0.13), (-0.18, 0.1), (-0.19, 0.23), 205),
    *_leg((0.03, 0.14), (0.13, 0.07), (0.2, 0.11), 95),
)
"""The body is the union of these discs."""

_SPOTS = (((0.025, -0.06), 0.036), ((0, 0.04), 0.045), ((0.015, 0.145), 0.036), ((0.05, 0.24), 0.027))
_FACE = (
    *((eye, 0.052) for eye in _EYES),
    *_tapering(curve((-0.01, -0.25), (0.05, -0.17), (0.14, -0.226)), 0.013, 0.013),
)
_GLINTS = tuple(((x + 0.016, y - 0.018), 0.018) for x, y in _EYES)
_OUTLINE = tuple((centre, radius + 0.024) for centre, radius in _BODY)


def draw_kododo(tile: TileBuilder, centre: Point, size: float, spots: Colour, skin: Colour) -> None:
    for discs, colour in ((_OUTLINE, INK), (_BODY, skin), (_SPOTS, spots), (_FACE, INK), (_GLINTS, CREAM)):
        tile.discs(discs, centre, size, colour)

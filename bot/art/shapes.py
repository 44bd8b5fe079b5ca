"""Outlines that the font lacks. Each is a few polygons that fit a square of side 1, centred on the origin."""

from collections.abc import Iterable
from itertools import pairwise
from math import cos, radians, sin

Point = tuple[float, float]
Outline = tuple[Point, ...]
Shape = tuple[Outline, ...]


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at a bearing: 0 is up, and 90 is right."""
    return centre[0] + radius * sin(radians(degrees)), centre[1] - radius * cos(radians(degrees))


def circle(radius: float, centre: Point = (0, 0)) -> Outline:
    return tuple(polar(radius, degrees, centre) for degrees in range(0, 360, 6))


def curve(*controls: Point, steps: int = 16) -> Outline:
    """Returns points along a Bézier curve."""
    return tuple(_along(controls, step / steps) for step in range(steps + 1))


def _along(points: Outline, share: float) -> Point:
    while len(points) > 1:
        points = tuple((x + (to_x - x) * share, y + (to_y - y) * share) for (x, y), (to_x, to_y) in pairwise(points))
    return points[0]


def rounded(corners: int, reach: float, radius: float, turn: float = 0) -> Outline:
    """A regular polygon whose corners are arcs of `radius`, centred `reach` from the middle.

    Each corner is 13 points, and the side after it 7 more.
    """
    wedge = 360 / corners
    arcs = [
        [polar(radius, bearing + wedge * (step / 12 - 0.5), polar(reach, bearing)) for step in range(13)]
        for bearing in (turn + wedge * corner for corner in range(corners))
    ]
    sides = [curve(arc[-1], following[0], steps=8)[1:-1] for arc, following in pairwise([*arcs, arcs[0]])]
    return tuple(point for arc, side in zip(arcs, sides, strict=True) for point in (*arc, *side))


def mirrored(right: Iterable[Point]) -> Outline:
    """Returns a symmetrical outline from its right half."""
    half = tuple(right)
    return (*half, *((-x, y) for x, y in reversed(half)))


_HEART = mirrored(
    curve((0, -0.24), (0.08, -0.56), (0.5, -0.52), (0.49, -0.16))
    + curve((0.49, -0.16), (0.48, 0.1), (0.16, 0.24), (0, 0.49))
)
_BLADE = mirrored(
    curve((0, -0.5), (0.14, -0.27), (0.46, -0.14), (0.46, 0.1))
    + curve((0.46, 0.1), (0.46, 0.36), (0.1, 0.38), (0, 0.12))
)
_STEM = mirrored(curve((0.04, 0), (0.03, 0.38), (0.2, 0.5)))
_DIAMOND = mirrored(curve((0, -0.52), (0.17, -0.23), (0.41, 0)) + curve((0.41, 0), (0.17, 0.23), (0, 0.52)))
_LEAVES = tuple(circle(0.225, centre) for centre in ((0, -0.275), (-0.265, 0.1), (0.265, 0.1)))

SPADE: Shape = (_BLADE, _STEM)
HEART: Shape = (_HEART,)
DIAMOND: Shape = (_DIAMOND,)
CLUB: Shape = (*_LEAVES, circle(0.12), _STEM)
SUITS = {"S": SPADE, "H": HEART, "D": DIAMOND, "C": CLUB}

DISC: Shape = (circle(0.5),)
TRIANGLE: Shape = (((0, -0.47), (0.52, 0.43), (-0.52, 0.43)),)
SQUARE: Shape = (rounded(4, 0.5, 0.08, turn=45),)
STAR: Shape = (tuple(polar(0.24 if point % 2 else 0.54, point * 36, (0, 0.04)) for point in range(10)),)
TICK: Shape = (((-0.5, 0.05), (-0.33, -0.12), (-0.13, 0.08), (0.33, -0.4), (0.5, -0.23), (-0.13, 0.42)),)
CROSS: Shape = tuple(tuple(polar(0.56, turn + corner) for corner in (-12, 12, 168, 192)) for turn in (45, 135))
CROWN: Shape = (mirrored(((0, -0.42), (0.22, 0), (0.5, -0.26), (0.38, 0.38))),)
CAP: Shape = (
    mirrored(
        curve((0, -0.38), (0.12, -0.2), (0.11, -0.02))
        + curve((0.11, -0.02), (0.22, -0.26), (0.46, -0.22), (0.45, 0.06))
        + curve((0.45, 0.06), (0.3, -0.06), (0.27, 0.26))
    ),
)
BELLS: Shape = (
    *(circle(0.075, centre) for centre in ((0, -0.4), (-0.45, 0.1), (0.45, 0.1))),
    mirrored(((0.29, 0.26), (0.29, 0.38))),
)
"""These are the bells and the band of a jester's `CAP`."""
EYE: Shape = (mirrored(curve((0, -0.3), (0.3, -0.3), (0.5, 0)) + curve((0.5, 0), (0.3, 0.3), (0, 0.3))),)
LOCK: Shape = (
    mirrored(((0.42, -0.06), (0.42, 0.5))),
    tuple(polar(0.31, bearing, (0, -0.19)) for bearing in range(-120, 121, 10))
    + tuple(polar(0.18, bearing, (0, -0.19)) for bearing in range(140, -141, -10)),
)
DOTS: Shape = tuple(circle(0.13, (x, 0)) for x in (-0.37, 0, 0.37))
DOWN: Shape = (((0, 0.4), (0.5, -0.34), (-0.5, -0.34)),)
MINUS: Shape = (mirrored(((0.5, -0.13), (0.5, 0.13))),)
PLUS: Shape = (*MINUS, mirrored(((0.13, -0.5), (0.13, 0.5))))
EQUALS: Shape = tuple(mirrored(((0.5, y - 0.12), (0.5, y + 0.12))) for y in (-0.24, 0.24))
_SUM_TOP = ((0.17, 0), (-0.12, -0.33), (0.38, -0.33), (0.38, -0.5), (-0.38, -0.5), (-0.38, -0.34), (-0.08, 0))
SUM: Shape = (_SUM_TOP, tuple((x, -y) for x, y in _SUM_TOP))

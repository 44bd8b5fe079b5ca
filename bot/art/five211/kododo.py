"""The Kododo: a small, round-headed gecko with a curl in its tail, seen from above."""

from bot.art.palette import CREAM, INK, Colour
from bot.art.pen import Pen
from bot.art.shapes import Point, Shape, circle, curve, polar


def _tapering(path: tuple[Point, ...], start: float, end: float) -> list[tuple[Point, float]]:
    return [(point, start + (end - start) * place / (len(path) - 1)) for place, point in enumerate(path)]


def _leg(hip: Point, knee: Point, foot: Point, bearing: int) -> list[tuple[Point, float]]:
    toes = [(polar(0.062, bearing + spread, foot), 0.03) for spread in (-62, 0, 62)]
    return _tapering(curve(hip, knee, foot), 0.045, 0.034) + toes


_EYES = ((-0.045, -0.375), (0.205, -0.335))
_BLOBS = (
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

_OUTLINE: Shape = tuple(circle(radius + 0.024, centre) for centre, radius in _BLOBS)
_BODY: Shape = tuple(circle(radius, centre) for centre, radius in _BLOBS)
_SPOTS: Shape = tuple(
    circle(radius, centre)
    for centre, radius in (((0.025, -0.06), 0.036), ((0, 0.04), 0.045), ((0.015, 0.145), 0.036), ((0.05, 0.24), 0.027))
)
_SMILE = curve((-0.01, -0.25), (0.05, -0.17), (0.14, -0.226))
_FACE: Shape = (*(circle(0.052, eye) for eye in _EYES), *(circle(0.012, point) for point in _SMILE))
_GLINTS: Shape = tuple(circle(0.018, (x + 0.016, y - 0.018)) for x, y in _EYES)


def draw_kododo(pen: Pen, centre: Point, size: float, spots: Colour, skin: Colour) -> None:
    for shape, colour in ((_OUTLINE, INK), (_BODY, skin), (_SPOTS, spots), (_FACE, INK), (_GLINTS, CREAM)):
        pen.shape(shape, centre, size, colour)

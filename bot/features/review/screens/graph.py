"""A player's chance of winning through a game, with its turning points numbered."""

from dataclasses import dataclass
from itertools import groupby
from math import ceil

from bot.art import shapes
from bot.art.canvas import RIGHT, WIDTH, Canvas, icon
from bot.art.palette import BAIZE, CORAL, CREAM, GOLD, RAIL, SAGE
from bot.engine.marks import NO_MARKS, Marks

_LEFT, _RIGHT, _TOP, _BOTTOM = 140, WIDTH - 44, 108, 408
_HEIGHT, _BADGE, _LABEL = 494, 60, 64


@dataclass(frozen=True, slots=True)
class ChanceGraph:
    chances: tuple[float, ...]
    """These run from 0 to 1, and are the chances at the start, at each turn and at the end."""
    drops: tuple[tuple[int, float], ...]
    """This has each turning point's place among the chances, and its loss."""
    parts: tuple[int, ...] = ()
    """This has each turn's round or deal. Without any, the turns themselves are numbered."""

    @property
    def top(self) -> int:
        """Returns the top of the scale, in percent. At a large table, the line often keeps to the lower half."""
        return 50 if max(self.chances) <= 0.5 else 100

    def x(self, place: float) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * place / (len(self.chances) - 1))

    def y(self, chance: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * max(chance, 0) * 100 / self.top)


def chance_graph(graph: ChanceGraph, marks: Marks = NO_MARKS) -> bytes:
    canvas = Canvas(_HEIGHT)
    _draw_axes(canvas, graph)
    points = [(graph.x(place), graph.y(chance)) for place, chance in enumerate(graph.chances)]
    badges = _apart([points[place][0] for place, _ in graph.drops])
    for number, ((place, _), x) in enumerate(zip(graph.drops, badges, strict=True), 1):
        canvas.line([(x, 50), (points[place][0], _TOP - 10), points[place]], 3, CORAL)
        canvas.box((x - _BADGE // 2, 14, _BADGE, _BADGE), RAIL)
        canvas.text(str(number), x, 14 + _BADGE // 2, CREAM, background=RAIL)
    canvas.line(points, 7, GOLD)
    for point in points:
        canvas.centre(icon(shapes.DISC, 7, GOLD, background=GOLD), *point)
    for place, loss in graph.drops:
        canvas.line([points[place], (points[place][0], graph.y(graph.chances[place] - loss))], 11, CORAL)
        canvas.centre(icon(shapes.DISC, 22, CORAL), *points[place])
    return canvas.png()


def _draw_axes(canvas: Canvas, graph: ChanceGraph) -> None:
    for percent in (0, graph.top // 2, graph.top):
        canvas.fill((_LEFT, graph.y(percent / 100) - 1, _RIGHT - _LEFT, 3), BAIZE)
        canvas.text(f"{percent}%", _LEFT - 20, graph.y(percent / 100), SAGE, align=RIGHT)
    for turn in range(1, len(graph.parts)):
        if graph.parts[turn] != graph.parts[turn - 1]:
            canvas.fill((graph.x(turn + 0.5) - 1, _TOP, 3, _BOTTOM - _TOP), BAIZE)
    free_from = 0
    for number, place in _labels(graph):
        if (x := graph.x(place)) >= free_from:
            canvas.text(str(number), x, _BOTTOM + 46, SAGE)
            free_from = x + _LABEL


def _labels(graph: ChanceGraph) -> list[tuple[int, float]]:
    """Returns each number under the graph, and its position among the chances."""
    if any(graph.parts):
        runs = [list(run) for _, run in groupby(enumerate(graph.parts, 1), key=lambda turn: turn[1])]
        return [(run[0][1], (run[0][0] + run[-1][0]) / 2) for run in runs]
    turns = len(graph.chances) - 2
    step = 1 if turns <= 10 else 5 * ceil(turns / 50)
    return [(turn, turn) for turn in range(step, turns + 1, step)]


def _apart(places: list[int]) -> list[int]:
    """Move rising positions apart, just enough that their badges do not touch or leave the picture."""
    room, moved = _BADGE + 8, list(places)
    for index in range(1, len(moved)):
        moved[index] = max(moved[index], moved[index - 1] + room)
    return [min(x, _RIGHT - room * (len(moved) - 1 - index)) for index, x in enumerate(moved)]

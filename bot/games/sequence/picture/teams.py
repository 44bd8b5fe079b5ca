"""Each team's chip and its players' names. Whoever is on turn is lit."""

from collections.abc import Collection

from bot.art.canvas import WIDTH, Canvas
from bot.art.names import NAME_HEIGHT, labels
from bot.art.seats import NAME_MARGIN, crown_mark, put_name
from bot.engine.marks import Marks
from bot.games.sequence.picture.chips import small_chip
from bot.games.sequence.rules.view import SequenceView

_MOST_IN_ONE_ROW = 4
"""So many players share one row. At a larger table each team has a row of its own."""
_ROW, _CHIP, _GAP = NAME_HEIGHT + 2, 58, 2 * NAME_MARGIN + 4


def height(view: SequenceView) -> int:
    return _ROW * (1 if view.players <= _MOST_IN_ONE_ROW else view.teams)


def draw_teams(canvas: Canvas, top: int, view: SequenceView, marks: Marks, winners: Collection[int]) -> None:
    in_one_row = view.players <= _MOST_IN_ONE_ROW
    room = (WIDTH - 12) // (view.teams if in_one_row else 1)
    step = (room - _CHIP * (2 if winners else 1)) // (view.players // view.teams)
    names = labels(marks.names, view.players, step - _GAP - 4)
    for team in range(1, view.teams + 1):
        x, y = (8 + room * (team - 1), top) if in_one_row else (8, top + _ROW * (team - 1))
        y += _ROW // 2
        canvas.centre(small_chip(team), x + 24, y)
        x += _CHIP
        for seat in view.seats_of(team):
            on_turn = seat == view.on_turn and not (view.over or winners)
            x += put_name(canvas, names[seat - 1], x, y, lit=on_turn or team in winners, on_plate=True) + _GAP
        if team in winners:
            canvas.centre(crown_mark(), x + 24, y)

"""The end of a deal: the hands left, and what they cost."""

from collections.abc import Collection

from bot.art import shapes
from bot.art.canvas import RIGHT, WIDTH, Canvas, icon
from bot.art.cards import spread
from bot.art.names import labels
from bot.art.palette import CORAL, CREAM, GOLD, RAIL, SAGE
from bot.art.seats import crown_mark, put_name
from bot.engine.cards import lettered
from bot.engine.marks import Marks
from bot.games.rummy.picture.pieces import SMALL, narrow, signed
from bot.games.rummy.rules.scoring import Tally
from bot.games.rummy.rules.view import View

_ROW = 90
_NARROWEST_NAME, _WIDEST_NAME = 160, 340
_COLUMN = 116
_LAST_COLUMN = WIDTH - 24


def height(view: View) -> int:
    return _heading_height(view) + _ROW * len(view.players)


def _heading_height(view: View) -> int:
    return 52 if view.rules.deals > 1 or view.results[-1].doubled else 8


def draw_scores(canvas: Canvas, view: View, marks: Marks, winners: Collection[int]) -> None:
    result, match = view.results[-1], view.rules.deals > 1
    scores_x = _LAST_COLUMN - (_COLUMN if match else 0)
    if result.doubled:
        canvas.text("×2", scores_x, 28, CORAL, size=44, align=RIGHT)
    if match:
        canvas.text(f"{len(view.results)}/{view.rules.deals}", 50, 28, GOLD, size=44)
        canvas.centre(icon(shapes.SUM, 32, SAGE), _LAST_COLUMN - 16, 28)
    longest = max(len(tally.left) for tally in result.tallies) * SMALL.step
    name_width = max(_NARROWEST_NAME, min(_WIDEST_NAME, scores_x - 160 - longest))
    names, cards_left = labels(marks.names, len(view.players), name_width), name_width + 36
    for seat, (tally, total) in enumerate(zip(result.tallies, view.totals, strict=True), 1):
        y = _heading_height(view) + _ROW * seat - _ROW // 2 - 3
        canvas.box((10, y - 42, WIDTH - 20, 84), RAIL)
        put_name(canvas, names[seat - 1], 22, y, lit=seat in winners)
        room = scores_x - (100 if tally.opened else 124) - cards_left - 60 * (seat in winners)
        after = _draw_left(canvas, tally, cards_left, y, room, marks.language)
        if seat in winners:
            canvas.centre(crown_mark(), after + 30, y)
        width = canvas.text(signed(tally.score), scores_x, y, CREAM if tally.left else GOLD, size=52, align=RIGHT)
        if not tally.opened and view.rule_set.never_opened:
            canvas.centre(icon(shapes.LOCK, 32, CORAL), scores_x - width - 22, y)
        if match:
            canvas.text(signed(total), _LAST_COLUMN, y, GOLD if seat in winners else CREAM, size=52, align=RIGHT)


def _draw_left(canvas: Canvas, tally: Tally, start: int, y: int, room: int, language: str) -> int:
    """Draw the cards that a seat was left with, or a star if it went out. Returns where they end."""
    if not tally.left:
        canvas.centre(icon(shapes.STAR, 56, GOLD), start + 34, y - 2)
        return start + 68
    needed = min(room, len(tally.left) * SMALL.step + 2)
    for card, left in zip(tally.left, spread(len(tally.left), SMALL.width, 0, start, needed), strict=True):
        canvas.put(narrow(lettered(card, language), SMALL), left, y - SMALL.height // 2)
    return start + needed

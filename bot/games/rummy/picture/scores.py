"""The end of a deal: the hands left, and what they cost."""

from collections.abc import Collection

from bot.art import shapes
from bot.art.canvas import RIGHT, WIDTH, Canvas, icon
from bot.art.cards import spread
from bot.art.palette import CORAL, CREAM, GOLD, RAIL, SAGE
from bot.art.seats import seat_mark
from bot.games.rummy.picture.pieces import SMALL, narrow, signed
from bot.games.rummy.rules.scoring import Tally
from bot.games.rummy.rules.view import View

_ROW = 90
_CARDS = 86
_COLUMN = 116
_LAST_COLUMN = WIDTH - 24


def height(view: View) -> int:
    return _heading_height(view) + _ROW * len(view.players)


def _heading_height(view: View) -> int:
    return 52 if view.rules.deals > 1 or view.results[-1].doubled else 8


def draw_scores(canvas: Canvas, view: View, winners: Collection[int]) -> None:
    result, match = view.results[-1], view.rules.deals > 1
    scores_x = _LAST_COLUMN - (_COLUMN if match else 0)
    if result.doubled:
        canvas.text("×2", scores_x, 28, CORAL, size=44, align=RIGHT)
    if match:
        canvas.text(f"{len(view.results)}/{view.rules.deals}", 50, 28, GOLD, size=44)
        canvas.centre(icon(shapes.SUM, 32, SAGE), _LAST_COLUMN - 16, 28)
    for seat, (tally, total) in enumerate(zip(result.tallies, view.totals, strict=True), 1):
        y = _heading_height(view) + _ROW * seat - _ROW // 2 - 3
        canvas.box((10, y - 42, WIDTH - 20, 84), RAIL)
        canvas.centre(seat_mark(seat, crowned=seat in winners, own=seat == view.seat), 48, y)
        _draw_left(canvas, tally, y, scores_x - (100 if tally.opened else 124) - _CARDS)
        width = canvas.text(signed(tally.score), scores_x, y, CREAM if tally.left else GOLD, size=52, align=RIGHT)
        if not tally.opened:
            canvas.centre(icon(shapes.LOCK, 32, CORAL), scores_x - width - 22, y)
        if match:
            canvas.text(signed(total), _LAST_COLUMN, y, GOLD if seat in winners else CREAM, size=52, align=RIGHT)


def _draw_left(canvas: Canvas, tally: Tally, y: int, room: int) -> None:
    if not tally.left:
        canvas.centre(icon(shapes.STAR, 56, GOLD), _CARDS + 34, y - 2)
    needed = min(room, len(tally.left) * SMALL.step + 2)
    for card, left in zip(tally.left, spread(len(tally.left), SMALL.width, 0, _CARDS, needed), strict=True):
        canvas.put(narrow(card, SMALL), left, y - SMALL.height // 2)

"""The end of a deal: the hands left, and what they cost."""

from bot.art.canvas import LEFT, WIDTH, Canvas
from bot.art.cards import spread
from bot.art.palette import CORAL, CREAM, GOLD, RAIL, SAGE
from bot.art.rummy.pieces import SMALL, narrow
from bot.art.seats import seat_mark
from bot.games.rummy.scoring import Tally
from bot.games.rummy.view import View

_HEADING = 72
_ROW = 104
_CARDS = 100
_COLUMN = 124


def height(view: View) -> int:
    return _HEADING + _ROW * len(view.players)


def draw_reckoning(canvas: Canvas, top: int, view: View) -> None:
    result, totals = view.results[-1], view.totals
    match = view.rules.deals > 1
    scores_x = WIDTH - 100 - (_COLUMN - 20 if match else 0)
    title = f"Cards left after deal {len(view.results)} of {view.rules.deals}" if match else "Cards left"
    canvas.write(title, 24, top + 36, GOLD, size=44, align=LEFT)
    canvas.write("Doubled" if result.doubled else "Score", scores_x, top + 36, SAGE)
    if match:
        canvas.write("Total", WIDTH - 68, top + 36, SAGE)
    for seat, (tally, total) in enumerate(zip(result.tallies, totals, strict=True), 1):
        y = top + _HEADING + _ROW * seat - _ROW // 2 - 4
        won = view.over and total == min(totals)
        canvas.panel((12, y - 48, WIDTH - 24, 96), RAIL)
        canvas.centre(seat_mark(seat, crowned=won), 56, y)
        _draw_left(canvas, tally, y, scores_x - 84 - _CARDS)
        _draw_score(canvas, tally, scores_x, y)
        if match:
            canvas.write(_signed(total), WIDTH - 68, y, GOLD if won else CREAM, size=52)


def _signed(score: int) -> str:
    return str(score).replace("-", "−")


def _draw_left(canvas: Canvas, tally: Tally, y: int, room: int) -> None:
    if not tally.left:
        canvas.write("Went out", _CARDS + 4, y, GOLD, size=52, align=LEFT)
    needed = min(room, len(tally.left) * SMALL.step + 2)
    for card, left in zip(tally.left, spread(len(tally.left), SMALL.width, 0, _CARDS, needed), strict=True):
        canvas.put(narrow(card, SMALL), left, y - SMALL.height // 2)


def _draw_score(canvas: Canvas, tally: Tally, x: int, y: int) -> None:
    if tally.opened:
        canvas.write(_signed(tally.score), x, y, CREAM if tally.left else GOLD, size=52)
    else:
        canvas.write(_signed(tally.score), x, y - 19, size=52)
        canvas.write("unopened", x, y + 22, CORAL)

"""The top of the table: the stock, the discard pile, and how each seat stands."""

from collections.abc import Collection

from bot.art import shapes
from bot.art.canvas import LEFT, Area, Canvas, icon
from bot.art.cards import slot, spread
from bot.art.palette import GOLD, GREEN, MOSS, RAIL, SAGE
from bot.art.seats import seat_mark
from bot.games.rummy.picture.pieces import WIDE, card_count, narrow, signed, stock
from bot.games.rummy.rules.view import View

_TOP, _SEAT_HEIGHT, _TOTAL_HEIGHT = 10, 124, 44
_SEATS_LEFT, _SEATS_ROOM = 202, 790
_GAP = 6
PILES: dict[str, Area] = {
    "stock": (10, 18, WIDE.width, WIDE.height),
    "discard": (106, 18, WIDE.width, WIDE.height),
}


def height(view: View) -> int:
    return _TOP + _SEAT_HEIGHT + (_TOTAL_HEIGHT if view.results else 0)


def draw_heading(canvas: Canvas, view: View, winners: Collection[int]) -> None:
    canvas.put(stock(view.stock), *PILES["stock"][:2])
    canvas.put(narrow(view.pile[-1], WIDE) if view.pile else slot(WIDE.width, WIDE.height, MOSS), *PILES["discard"][:2])
    players = len(view.players)
    width = min(170, (_SEATS_ROOM + _GAP) // players - _GAP)
    for seat, left in enumerate(spread(players, width, _GAP, _SEATS_LEFT, _SEATS_ROOM), 1):
        _draw_seat(canvas, view, seat, (left, _TOP, width, height(view) - _TOP), crowned=seat in winners)


def _draw_seat(canvas: Canvas, view: View, seat: int, area: Area, *, crowned: bool) -> None:
    left, top, width, box_height = area
    player, x, moving, own = view.players[seat - 1], left + width // 2, seat == view.mover, seat == view.seat
    canvas.box(area, GOLD if moving else RAIL)
    if moving:
        canvas.box((left + 5, top + 5, width - 10, box_height - 10), RAIL, GOLD)
    canvas.centre(seat_mark(seat, lit=moving, own=own, crowned=crowned), x - 22, top + 39)
    opened = player.opened or (own and not view.shortfall)
    canvas.centre(icon(shapes.TICK, 34, GREEN) if opened else icon(shapes.LOCK, 34, SAGE), x + 32, top + 39)
    canvas.centre(card_count(len(view.hand) if own else player.cards), x, top + 95)
    if view.results:
        total = signed(view.totals[seat - 1])
        start = x - 12 - 10 * len(total)
        canvas.centre(icon(shapes.SUM, 26, SAGE), start + 10, top + 140)
        canvas.text(total, start + 24, top + 140, align=LEFT)

"""The top of the table: the stock, the discard pile, and how each seat stands."""

from bot.art import shapes
from bot.art.canvas import Canvas, icon
from bot.art.cards import CARD_HEIGHT, CARD_WIDTH, back, face, slot, spread
from bot.art.palette import GOLD, GREEN, MOSS, RAIL, SAGE
from bot.art.rummy.pieces import card_count
from bot.art.seats import seat_mark
from bot.games.rummy.view import View

HEIGHT = 216
_TOP = 14
_SEATS_LEFT, _SEATS_ROOM = 282, 706
_GAP = 6


def draw_heading(canvas: Canvas, view: View) -> None:
    _draw_piles(canvas, view)
    players = len(view.players)
    width = min(200, (_SEATS_ROOM + _GAP) // players - _GAP)
    for seat, left in enumerate(spread(players, width, _GAP, _SEATS_LEFT, _SEATS_ROOM), 1):
        _draw_seat(canvas, view, seat, left, width)


def _draw_piles(canvas: Canvas, view: View) -> None:
    empty = slot(CARD_WIDTH, CARD_HEIGHT, MOSS)
    canvas.put(back() if view.stock else empty, 16, _TOP)
    canvas.put(face(view.pile[-1]) if view.pile else empty, 148, _TOP)
    canvas.write(f"{view.stock} left", 72, 184, SAGE)
    canvas.write("discard", 204, 184, SAGE)


def _draw_seat(canvas: Canvas, view: View, seat: int, left: int, width: int) -> None:
    player, x = view.players[seat - 1], left + width // 2
    moving = seat == view.mover
    canvas.panel((left, _TOP, width, 194), GOLD if moving else RAIL)
    if moving:
        canvas.panel((left + 5, _TOP + 5, width - 10, 184), RAIL, GOLD)
    canvas.centre(seat_mark(seat, lit=moving, own=seat == view.seat), x, 60)
    canvas.centre(card_count(len(view.hand) if seat == view.seat else player.cards), x, 128)
    if player.opened or (seat == view.seat and not view.shortfall):
        canvas.write("open", x, 175, GREEN)
    else:
        canvas.centre(icon(shapes.LOCK, 30, MOSS), x, 178)

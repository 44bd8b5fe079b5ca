"""The top of the table: the stock, the discard pile, and how each seat stands."""

from collections.abc import Collection
from math import ceil

from bot.art import shapes
from bot.art.canvas import CENTRE, RIGHT, Area, Canvas, icon
from bot.art.cards import slot, spread
from bot.art.names import labels
from bot.art.palette import GOLD, GREEN, MOSS, RAIL, SAGE
from bot.art.seats import crown_mark, put_name
from bot.engine.cards import lettered
from bot.engine.marks import Marks
from bot.games.rummy.picture.pieces import WIDE, card_count, narrow, signed, stock
from bot.games.rummy.rules.view import View

_TOP, _SEAT_HEIGHT, _TOTAL_HEIGHT = 10, 108, 44
_MOST_IN_A_ROW, _WIDEST = 4, 258
_SEATS_LEFT, _SEATS_ROOM = 202, 790
_GAP = 6
PILES: dict[str, Area] = {
    "stock": (10, 18, WIDE.width, WIDE.height),
    "discard": (106, 18, WIDE.width, WIDE.height),
}


def _grid(view: View) -> tuple[int, int, int]:
    """Returns how many seats stand in a row, and the width and height of each."""
    players = len(view.players)
    in_a_row = players if players <= _MOST_IN_A_ROW else ceil(players / 2)
    width = min(_WIDEST, (_SEATS_ROOM + _GAP) // in_a_row - _GAP)
    return in_a_row, width, _SEAT_HEIGHT + (_TOTAL_HEIGHT if view.results and width < _WIDEST else 0)


def height(view: View) -> int:
    in_a_row, _, seat_height = _grid(view)
    return _TOP + max(WIDE.height + 14, ceil(len(view.players) / in_a_row) * (seat_height + _GAP) - _GAP)


def draw_heading(canvas: Canvas, view: View, marks: Marks, winners: Collection[int]) -> None:
    canvas.put(stock(view.stock), *PILES["stock"][:2])
    canvas.put(
        narrow(lettered(view.pile[-1], marks.language), WIDE) if view.pile else slot(WIDE.width, WIDE.height, MOSS),
        *PILES["discard"][:2],
    )
    in_a_row, width, seat_height = _grid(view)
    lefts = spread(in_a_row, width, _GAP, _SEATS_LEFT, _SEATS_ROOM)
    for place, name in enumerate(labels(marks.names, len(view.players), width - 24)):
        area = lefts[place % in_a_row], _TOP + place // in_a_row * (seat_height + _GAP), width, seat_height
        _draw_seat(canvas, view, place + 1, name, area, crowned=place + 1 in winners)


def _draw_seat(canvas: Canvas, view: View, seat: int, name: str, area: Area, *, crowned: bool) -> None:
    left, top, width, box_height = area
    player, moving, own = view.players[seat - 1], seat == view.mover, seat == view.seat
    canvas.box(area, GOLD if moving else RAIL)
    if moving:
        canvas.box((left + 5, top + 5, width - 10, box_height - 10), RAIL, GOLD)
    put_name(canvas, name, left + width // 2, top + 29, lit=moving or crowned, align=CENTRE)
    beside = bool(view.results) and box_height == _SEAT_HEIGHT
    x, y = left + (76 if beside else width // 2), top + 78
    opened = player.opened or (own and not view.is_short)
    state = icon(shapes.TICK, 32, GREEN) if opened else icon(shapes.LOCK, 32, SAGE)
    canvas.centre(crown_mark() if crowned else state, x - 48, y)
    canvas.put(card_count(len(view.hand) if own else player.cards), x - 26, y - 22)
    if view.results:
        total = signed(view.totals[seat - 1])
        right, y = (left + width - 10, y) if beside else (x + 12 + 10 * len(total), y + _TOTAL_HEIGHT)
        total_width = canvas.text(total, right, y, align=RIGHT)
        canvas.centre(icon(shapes.SUM, 24, SAGE), right - total_width - 12, y)

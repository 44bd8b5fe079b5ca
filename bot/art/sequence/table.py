"""The board, and under it a seat's hand."""

from functools import cache

from bot.art.canvas import WIDTH, Canvas
from bot.art.cards import CARD_HEIGHT, face, shelf, spread
from bot.art.palette import BAIZE, GOLD
from bot.art.pen import Tile
from bot.art.sequence import pieces
from bot.art.sequence.pieces import CELL, HAND_CARD
from bot.games.sequence.board import CARD_SQUARES, COLUMNS, CORNERS, FACES, JACKS, SIDE
from bot.games.sequence.view import SequenceView

_MARGIN = 50
_SHELF = CARD_HEIGHT + 32


def picture(view: SequenceView) -> bytes:
    canvas = Canvas(WIDTH + (_SHELF if view.hand else 0))
    canvas.paste(_empty_board())
    _draw_squares(canvas, view)
    _draw_chips(canvas, view)
    _draw_last_move(canvas, view)
    if view.hand:
        _draw_hand(canvas, view)
    return canvas.png()


def _middle(square: int) -> tuple[int, int]:
    row, column = divmod(square, SIDE)
    return _MARGIN + column * CELL + CELL // 2, _MARGIN + row * CELL + CELL // 2


@cache
def _empty_board() -> Canvas:
    canvas = Canvas(WIDTH)
    for place, letter in enumerate(COLUMNS):
        x, y = _middle(place * (SIDE + 1))
        canvas.write(letter, x, _MARGIN // 2, GOLD)
        canvas.write(str(place + 1), _MARGIN // 2, y, GOLD)
    for square in CARD_SQUARES:
        canvas.centre(pieces.open_square(FACES[square]), *_middle(square))
    return canvas


def _draw_squares(canvas: Canvas, view: SequenceView) -> None:
    for square in view.playable:
        canvas.centre(pieces.playable_square(FACES[square]), *_middle(square))
    for square, team in enumerate(view.chips):
        if team:
            canvas.centre(pieces.bare_square(BAIZE), *_middle(square))
    for line in view.lines:
        for square in line.squares:
            canvas.centre(pieces.bare_square(GOLD), *_middle(square))
        canvas.stripe(_middle(line.squares[0]), _middle(line.squares[-1]), 30, GOLD)


def _draw_chips(canvas: Canvas, view: SequenceView) -> None:
    for square in CORNERS:
        canvas.centre(pieces.corner(any(square in line.squares for line in view.lines)), *_middle(square))
    for square, team in enumerate(view.chips):
        if team:
            canvas.centre(pieces.chip(team, FACES[square]), *_middle(square))


def _draw_last_move(canvas: Canvas, view: SequenceView) -> None:
    if view.last is None:
        return
    x, y = _middle(view.last.square)
    canvas.centre(pieces.last_move_frame(), x, y)
    if view.last.removed:
        canvas.centre(pieces.removal(view.last.removed), x - 40, y - 38)


def _draw_hand(canvas: Canvas, view: SequenceView) -> None:
    shelf(canvas, WIDTH)
    for card, left in zip(view.hand, spread(len(view.hand), HAND_CARD, 10), strict=True):
        canvas.centre(_hand_card(card, view), left + HAND_CARD // 2, WIDTH + _SHELF // 2 + 2)


def _hand_card(card: str, view: SequenceView) -> Tile:
    if card in JACKS:
        return pieces.jack(card)
    return pieces.dead_card(card) if card in view.dead else face(card, HAND_CARD)

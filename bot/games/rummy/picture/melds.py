"""The melds, numbered and set out in rows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.art.canvas import WIDTH, Area, Canvas
from bot.art.palette import GOLD, INK, RAIL
from bot.engine.cards import JOKER, lettered
from bot.games.rummy.picture.pieces import LARGE, SMALL, Size, jesters_cap, narrow, standing_in
from bot.games.rummy.rules.melds import Meld
from bot.message import rank_letter

_MARGIN = 10
_NUMBER = 48
_PAD = 5
_GAP = 10
_LEADING = 22
_MOST_LARGE_ROWS = 2


@dataclass(frozen=True, slots=True)
class Layout:
    size: Size
    rows: tuple[tuple[tuple[int, Meld], ...], ...]
    """Each meld comes with its number."""

    @property
    def height(self) -> int:
        return len(self.rows) * (self.size.height + _LEADING)


def set_out(melds: Sequence[Meld]) -> Layout:
    """Large cards while the table has room. Small ones take as many rows as they need."""
    roomy = _flow(melds, LARGE)
    return roomy if len(roomy.rows) <= _MOST_LARGE_ROWS else _flow(melds, SMALL)


def _width(meld: Meld, size: Size) -> int:
    return _NUMBER + len(meld.cards) * size.step + _PAD + 2


def _flow(melds: Sequence[Meld], size: Size) -> Layout:
    rows: list[list[tuple[int, Meld]]] = []
    room = 0
    for number, meld in enumerate(melds, 1):
        if _width(meld, size) > room:
            rows.append([])
            room = WIDTH - 2 * _MARGIN
        rows[-1].append((number, meld))
        room -= _width(meld, size) + _GAP
    return Layout(size, tuple(map(tuple, rows)))


def draw_melds(canvas: Canvas, top: int, layout: Layout, lit: Collection[int], language: str) -> dict[int, Area]:
    """Returns where each meld is, by its number."""
    size, areas = layout.size, {}
    for place, row in enumerate(layout.rows):
        y = top + place * (size.height + _LEADING) + _LEADING - 2
        left = (WIDTH + _GAP - sum(_width(meld, size) + _GAP for _, meld in row)) // 2
        for number, meld in row:
            background, ink = (GOLD, INK) if number in lit else (RAIL, GOLD)
            areas[number] = (left, y - _PAD, _width(meld, size), size.height + 2 * _PAD)
            canvas.box(areas[number], background)
            canvas.text(str(number), left + _NUMBER // 2 + 1, y + size.height // 2, ink, size=42, background=background)
            _draw_cards(canvas, meld, left + _NUMBER, y, size, language)
            left += _width(meld, size) + _GAP
    return areas


def _draw_cards(canvas: Canvas, meld: Meld, left: int, top: int, size: Size, language: str) -> None:
    for place, card in enumerate(meld.cards):
        x = left + place * size.step
        if card == JOKER:
            rank, suit = meld.faces[place]
            canvas.put(standing_in(rank_letter(rank, language), suit, size), x, top)
            canvas.centre(jesters_cap(), x + size.width // 2, top - 6)
        else:
            canvas.put(narrow(lettered(card, language), size), x, top)

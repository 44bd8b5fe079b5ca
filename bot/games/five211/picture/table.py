"""A row of shown cards for each seat, the gauges, and a seat's hand."""

from collections.abc import Iterator
from functools import lru_cache

from bot.art import shapes
from bot.art.canvas import LEFT, RIGHT, WIDTH, Area, Canvas, icon, line_of_text
from bot.art.cards import back, draw_hand_area, put_card, slot, spread
from bot.art.names import labels
from bot.art.palette import BAIZE, CREAM, FELT, GOLD, MOSS, RAIL, SAGE
from bot.art.pointers import card_areas, draw_pointers, places_of
from bot.art.seats import crown_mark, put_name, tick_mark
from bot.art.tiles import Tile
from bot.engine.marks import NO_MARKS, Marks
from bot.games.five211.picture import gauges
from bot.games.five211.picture.pieces import face
from bot.games.five211.rules.cards import DECK
from bot.games.five211.rules.view import View

_HEADING = 58
_GAP = 14
_LARGE, _SMALL = (112, 112), (112, 84)
_NAME_WIDTH, _CARDS_LEFT, _CARDS_ROOM = 208, 296, 478
_HAND_HEIGHT = _LARGE[1] + 44
_TOTALS, _TOTAL_SIZE, _USUAL_TOTALS = 936, 68, range(80)


def picture(view: View, marks: Marks = NO_MARKS) -> bytes:
    size = _LARGE if view.players == 2 else _SMALL
    gauges_top = _HEADING + view.players * (size[1] + _GAP)
    hand_top = gauges_top + gauges.HEIGHT + 10
    hand = () if view.over else view.hand
    winners = view.winners if marks.winners is None else marks.winners
    names = labels(marks.names, view.players, _NAME_WIDTH)
    canvas = Canvas(hand_top + (_HAND_HEIGHT if hand else 0))
    canvas.put(_heading(view.table_round, view.round, len(view.finished), view.rounds), 0, 0)
    for seat in range(1, view.players + 1):
        top = _HEADING + (seat - 1) * (size[1] + _GAP)
        if seat == view.seat:
            canvas.box((10, top - 7, WIDTH - 20, size[1] + 14), RAIL)
        _draw_seat(canvas, view, seat, names[seat - 1], top + size[1] // 2, won=seat in winners)
        _draw_shown(canvas, view, seat, top, size, marks.language)
    gauges.draw_gauges(canvas, gauges_top, view.table, view.limits, marks.language)
    cards = _draw_hand(canvas, view, hand_top, marks.language) if hand else []
    draw_pointers(canvas, marks, lambda targets: card_areas(hand, cards, targets.cards))
    return canvas.png()


def usual_tiles() -> Iterator[Tile]:
    for card in dict.fromkeys(DECK):
        yield from (face(card, *size, "en", spent=spent) for size in (_LARGE, _SMALL) for spent in (False, True))
    yield from (line_of_text(str(total), _TOTAL_SIZE, CREAM, FELT) for total in _USUAL_TOTALS)


@lru_cache(50)
def _heading(shown: int, playing: int, scored: int, rounds: int) -> Tile:
    """Draw the round that is on the table, as a number and as a row of dots, which are gold for scored rounds."""
    canvas = Canvas(_HEADING)
    canvas.text(f"{shown}/{rounds}", 24, 27, GOLD, size=44, align=LEFT)
    for number, left in enumerate(spread(rounds, 20, 10, _CARDS_LEFT, _CARDS_ROOM), 1):
        colour = GOLD if number <= scored else CREAM if number == playing else BAIZE
        canvas.put(icon(shapes.DISC, 16, colour), left, 16)
    canvas.centre(icon(shapes.SUM, 32, SAGE), _TOTALS, 27)
    return canvas.tile(WIDTH)


def _draw_seat(canvas: Canvas, view: View, seat: int, name: str, y: int, *, won: bool) -> None:
    put_name(canvas, name, 20, y, lit=won)
    if won:
        canvas.centre(crown_mark(), 262, y)
    elif view.picked[seat - 1]:
        canvas.centre(tick_mark(), 262, y)
    elif not view.over:
        canvas.centre(icon(shapes.DOTS, 44, MOSS), 262, y)
    if view.table.final:
        gain = view.table.gains[seat - 1]
        canvas.text(f"+{gain}", 874, y, GOLD if gain else SAGE, size=56, align=RIGHT)
    canvas.text(str(view.scores[seat - 1]), _TOTALS, y, GOLD if won else CREAM, size=_TOTAL_SIZE)


def _draw_shown(canvas: Canvas, view: View, seat: int, top: int, size: tuple[int, int], language: str) -> None:
    tally = view.table
    cards, points = tally.shown[seat - 1], tally.points[seat - 1]
    for place, left in enumerate(spread(4, size[0], 10, _CARDS_LEFT, _CARDS_ROOM)):
        if place < len(cards):
            card = face(cards[place], *size, language, spent=tally.final and not points[place])
            put_card(canvas, card, left, top, lit=not tally.final and place >= len(cards) - tally.newest)
        elif place < len(cards) + view.to_pick:
            canvas.put(back(*size) if view.picked[seat - 1] else slot(*size, MOSS), left, top)
        else:
            canvas.put(slot(*size, BAIZE), left, top)


def _draw_hand(canvas: Canvas, view: View, top: int, language: str) -> list[Area]:
    draw_hand_area(canvas, top)
    picked, lefts = places_of(view.hand, view.pick), spread(len(view.hand), _LARGE[0], 28)
    areas = [(left, top + (18 if place in picked else 30), *_LARGE) for place, left in enumerate(lefts)]
    for place, (left, y, width, _) in enumerate(areas):
        put_card(canvas, face(view.hand[place], *_LARGE, language, spent=False), left, y, lit=place in picked)
        if place in picked:
            canvas.centre(tick_mark(), left + width - 8, y + 12)
    return areas

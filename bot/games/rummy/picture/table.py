"""The whole table from top to bottom: piles and seats or a finished deal's scores, the melds, and a seat's hand."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from bot.art.canvas import WIDTH, Area, Canvas
from bot.art.cards import draw_hand_area, put_card, spread
from bot.art.palette import GREEN
from bot.art.pointers import card_areas, draw_pointers
from bot.art.tiles import Tile
from bot.engine.cards import DECK, JOKER, lettered
from bot.engine.deck import Cards
from bot.engine.marks import NO_MARKS, Marks, Targets
from bot.games.rummy.picture import heading, scores
from bot.games.rummy.picture.melds import draw_melds, set_out
from bot.games.rummy.picture.pieces import LARGE, SMALL, WIDE, card_count, narrow, stock
from bot.games.rummy.rules.moves import Add, Swap
from bot.games.rummy.rules.sorting import hand_in_groups
from bot.games.rummy.rules.view import View

_MOST_WIDE_CARDS = 11
_HAND_HEIGHT = WIDE.height + 36
_BARE_TABLE, _GROUP_GAP = 40, 16
_LARGEST_STOCK, _LARGEST_HAND = 83, 15


def picture(view: View, marks: Marks = NO_MARKS) -> bytes:
    """A view with no mover shows the end of its last deal, whether or not the match has more."""
    layout = set_out(view.melds)
    groups = [] if view.over else hand_in_groups(view, marks.sort)
    hand = tuple(card for group in groups for card in group)
    melds_top = scores.height(view) if view.over else heading.height(view)
    hand_top = melds_top + (layout.height or _BARE_TABLE) + 14
    canvas = Canvas(hand_top + (_HAND_HEIGHT if hand else 0))
    draw_top = scores.draw_scores if view.over else heading.draw_heading
    draw_top(canvas, view, marks, _winners(view) if marks.winners is None else marks.winners)
    melds = draw_melds(canvas, melds_top, layout, _touched(view), marks.language)
    cards = _draw_hand(canvas, hand_top, groups, view.drawn, marks.language) if hand else []

    def areas(targets: Targets) -> list[Area]:
        pile = [heading.PILES[targets.pile]] if targets.pile and not view.over else []
        return [*pile, *(melds[n] for n in targets.melds if n in melds), *card_areas(hand, cards, targets.cards)]

    draw_pointers(canvas, marks, areas)
    return canvas.png()


def usual_tiles() -> Iterator[Tile]:
    yield from (narrow(card, size) for size in (WIDE, LARGE, SMALL) for card in (*DECK, JOKER))
    yield from map(stock, range(_LARGEST_STOCK + 1))
    yield from map(card_count, range(_LARGEST_HAND + 1))


def _winners(view: View) -> list[int]:
    if len(view.results) < view.rules.deals:
        return []
    return [seat for seat, total in enumerate(view.totals, 1) if total == min(view.totals)]


def _touched(view: View) -> set[int]:
    """Returns the numbers of the melds that the seat has laid or changed in this turn."""
    return {*view.new_melds, *(step.number for step in view.steps if isinstance(step, Add | Swap))}


def _draw_hand(canvas: Canvas, top: int, groups: Sequence[Cards], drawn: str | None, language: str) -> list[Area]:
    """The card that was just drawn stands higher, in a halo. A meld's cards stand together, over a green line."""
    hand = [card for group in groups for card in group]
    draw_hand_area(canvas, top)
    size, new = WIDE if len(hand) <= _MOST_WIDE_CARDS else LARGE, hand.index(drawn) if drawn in hand else None
    y = top + (_HAND_HEIGHT - size.height) // 2 + 6
    gaps = [_GROUP_GAP * number for number, group in enumerate(groups) for _ in group]
    row = spread(len(hand), size.width, 8 if len(groups) == 1 else 2, 10, WIDTH - 20 - gaps[-1])
    lefts = [left + gap for left, gap in zip(row, gaps, strict=True)]
    for first, end in pairwise(accumulate(map(len, groups[:-1]), initial=0)):
        canvas.fill((lefts[first], y + size.height + 4, lefts[end - 1] + size.width - lefts[first], 7), GREEN)
    areas = [(left, y - 12 * (place == new), size.width, size.height) for place, left in enumerate(lefts)]
    for place in sorted(range(len(hand)), key=lambda place: place == new):
        put_card(canvas, narrow(lettered(hand[place], language), size), *areas[place][:2], lit=place == new)
    return areas

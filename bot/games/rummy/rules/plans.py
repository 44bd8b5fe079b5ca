"""Laying as many cards as possible, and finishing a turn in the plainest way."""

from collections.abc import Iterator, Sequence
from math import inf

from bot.engine.cards import JOKER
from bot.engine.deck import Cards
from bot.engine.errors import Refusal
from bot.games.rummy.rules.legal import adds_and_swaps, new_melds, plain_add, takes_a_joker, unfinished
from bot.games.rummy.rules.melds import added, additions, is_pure, points
from bot.games.rummy.rules.moves import DRAW, UNDO, Add, Discard, End, Lay, Laying, Move, Swap
from bot.games.rummy.rules.opening import joined
from bot.games.rummy.rules.packing import DISCARD, UNIT, Group, Packer, code_of, completions, place_on_table
from bot.games.rummy.rules.turn import after_laying
from bot.games.rummy.rules.view import View

_UNLAID = 100
"""Leaving a card that is owed costs more than leaving all the others."""


class Table:
    """The places where a seat could add cards, in a `Packer`'s terms."""

    def __init__(self, view: View) -> None:
        self.places = 0
        self.adds: list[Group] = []
        for number, meld in enumerate(view.melds, 1):
            for end, chain in _chains(meld.cards, number, jokers=takes_a_joker(view, number)):
                place = place_on_table(2 * number - (end == "low"))
                cards = tuple(add.card for add in chain)
                self.places |= place
                self.adds.append(Group("adds", cards, code_of(cards) + place, chain))


def _chains(meld: Cards, number: int, *, jokers: bool) -> Iterator[tuple[End | None, tuple[Add, ...]]]:
    """Returns one or two cards for one end of a meld. Three would be a meld of their own."""
    for card, end in additions(meld):
        first = plain_add(meld, number, card, end)
        if card != JOKER:
            yield end, (first,)
        if end and (card != JOKER or jokers):
            longer = added(meld, card, end)
            for then, side in additions(longer):
                if side == end and then != JOKER:
                    yield end, (first, plain_add(longer, number, then, end))


def fullest_split(view: View, *, keep: int = DISCARD) -> list[Group]:
    """Returns the split of the hand that leaves the fewest cards over, and then the cheapest."""

    rule_set, must_go = view.rule_set, view.owed if view.hand.count(view.owed or "") == 1 else None

    def price(group: Group) -> float:
        if group.kind == "meld":
            allowed = rule_set.allows_jokers(group.cards, opening=not view.opened)
            return -points(group.cards, rule_set) / 10_000 if allowed else inf
        if group.kind in ("single", "discard") and group.cards[0] == must_go:
            return _UNLAID
        return {"single": 1 + rule_set.values[group.cards[0]] / 100, "pair": inf}.get(group.kind, 0)

    table = Table(view)
    return Packer(price, table.adds).split(code_of(view.hand) + table.places + keep)


def moves_of(groups: Sequence[Group]) -> list[Laying]:
    melds = joined([group.cards for group in groups if group.kind == "meld"])
    return [*map(Lay, melds), *(add for group in groups for add in group.adds)]


def lay_everything(view: View) -> tuple[list[Laying], View] | None:
    """Moves that lay all that can be laid, spare jokers too, and the view after them; None if they do not open."""
    moves = moves_of(fullest_split(view))
    try:
        after = after_laying(view, moves)
    except Refusal:
        return None
    while spare := [add for add in adds_and_swaps(after) if isinstance(add, Add) and add.card == JOKER]:
        moves.append(spare[0])
        after = after_laying(after, spare[:1])
    return None if after.is_short or unfinished(after) else (moves, after)


def last_discard(view: View) -> Discard | None:
    """Returns the discard that empties the hand, if there is one."""
    hand, covering = view.hand, view.rule_set.covering
    if len(hand) == 1 or (covering and hand[0] == JOKER):
        return Discard(hand)
    return Discard((JOKER, hand[0])) if covering and hand[1:] == (JOKER,) else None


def way_out(view: View) -> list[Move] | None:
    """Returns moves that end the deal in this turn, if a seat that has its card can find them without a swap."""
    if not unfinished(view) and (last := last_discard(view)):
        return [last]
    if view.too_early_to_lay:
        return None
    if (plan := lay_everything(view)) is None:
        return _way_out_by_a_pure_run(view) if view.lacks_pure_run else None
    moves, after = plan
    return [*moves, last] if (last := last_discard(after)) else None


def _way_out_by_a_pure_run(view: View) -> list[Move] | None:
    """The fullest split may have no pure run, while another that is as full has one."""
    if not any(group.kind == "single" for group in fullest_split(view)):
        for lay in (lay for lay in new_melds(view) if is_pure(lay.cards)):
            if moves := way_out(after_laying(view, [lay])):
                return [lay, *moves]
    return None


def a_swap(view: View) -> Swap | None:
    """Returns a swap, unless a card that is owed may still need its cards."""
    if view.owed:
        return None
    return next((move for move in adds_and_swaps(view) if isinstance(move, Swap)), None)


def partners(card: str, hand: Cards) -> list[str]:
    """The other ordinary cards of a hand with which this one is one short of a meld."""
    pairs = completions()
    return [other for other in dict.fromkeys(hand) if other != JOKER and _paired(card, other) in pairs]


def _paired(one: str, other: str) -> Cards:
    return (one, other) if UNIT[one] < UNIT[other] else (other, one)


def discardable(hand: Cards) -> Cards:
    """Returns a hand's ordinary cards or, if it has none, its jokers."""
    return tuple(card for card in hand if card != JOKER) or hand


def loose_cards(view: View) -> Cards:
    """Returns the ordinary cards that go in no meld or, if all do, those that can best be spared."""
    loose = tuple(group.cards[0] for group in fullest_split(view, keep=0) if group.kind == "single")
    spared = tuple(group.cards[0] for group in fullest_split(view) if group.kind == "discard") if not loose else ()
    return loose or spared or discardable(view.hand)


def loneliest(view: View) -> list[str]:
    """Returns the loose cards, those with the fewest partners first, and of those the dearest."""
    loose = loose_cards(view)
    return sorted(
        loose, key=lambda card: (len(partners(card, loose)) - (loose.count(card) > 1), -view.rule_set.values[card])
    )


def wind_up(view: View) -> Move:
    """Returns the next move of a turn that lays nothing more, and takes back an opening that falls short."""
    if unfinished(view):
        return UNDO
    if view.must_draw:
        return DRAW
    return last_discard(view) or Discard((loneliest(view)[0],))


def after_swaps(view: View) -> tuple[list[Swap], View]:
    swaps = []
    while swap := a_swap(view):
        swaps.append(swap)
        view = after_laying(view, [swap])
    return swaps, view

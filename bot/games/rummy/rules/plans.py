"""Laying as many cards as possible, and finishing a turn in the plainest way."""

from collections.abc import Iterator, Sequence
from math import inf

from bot.engine.cards import JOKER
from bot.engine.deck import Cards
from bot.engine.errors import Refusal
from bot.games.rummy.rules.legal import adds_and_swaps, plain_add, takes_a_joker, unfinished
from bot.games.rummy.rules.melds import VALUES, added, additions, points
from bot.games.rummy.rules.moves import DRAW, UNDO, Add, Discard, End, Lay, Laying, Move, Swap
from bot.games.rummy.rules.opening import joined
from bot.games.rummy.rules.packing import DISCARD, UNIT, Group, Packer, code_of, completions, place_on_table
from bot.games.rummy.rules.turn import after_laying
from bot.games.rummy.rules.view import View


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

    def price(group: Group) -> float:
        if group.kind == "meld":
            return -points(group.cards) / 10_000 if view.opened or group.cards.count(JOKER) <= 1 else inf
        return {"single": 1 + VALUES[group.cards[0]] / 100, "pair": inf}.get(group.kind, 0)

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
    return None if after.shortfall or unfinished(after) else (moves, after)


def last_discard(hand: Cards) -> Discard | None:
    """Returns the discard that empties the hand, if there is one."""
    if hand[0] == JOKER or len(hand) == 1:
        return Discard(hand)
    return Discard((JOKER, hand[0])) if hand[1:] == (JOKER,) else None


def way_out(view: View) -> list[Move] | None:
    """Returns moves that end the deal in this turn, if a seat that has its card can find them without a swap."""
    if not unfinished(view) and (last := last_discard(view.hand)):
        return [last]
    if view.first_round or (plan := lay_everything(view)) is None:
        return None
    moves, after = plan
    return [*moves, last] if (last := last_discard(after.hand)) else None


def a_swap(view: View) -> Swap | None:
    """Returns a swap, unless the opening still needs its cards."""
    if view.owed:
        return None
    return next((move for move in adds_and_swaps(view) if isinstance(move, Swap)), None)


def partners(card: str, hand: Cards) -> list[str]:
    """The other ordinary cards of a hand with which this one is one short of a meld."""
    pairs = completions()
    return [other for other in dict.fromkeys(hand) if other != JOKER and _paired(card, other) in pairs]


def _paired(one: str, other: str) -> Cards:
    return (one, other) if UNIT[one] < UNIT[other] else (other, one)


def loose_cards(view: View) -> Cards:
    """Returns the ordinary cards that go in no meld or, if all do, those that can best be spared."""
    loose = tuple(group.cards[0] for group in fullest_split(view, keep=0) if group.kind == "single")
    spared = tuple(group.cards[0] for group in fullest_split(view) if group.kind == "discard") if not loose else ()
    return loose or spared or tuple(card for card in view.hand if card != JOKER)


def loneliest(view: View) -> list[str]:
    """Returns the loose cards, those with the fewest partners first, and of those the dearest."""
    loose = loose_cards(view)
    return sorted(loose, key=lambda card: (len(partners(card, loose)) - (loose.count(card) > 1), -VALUES[card]))


def wind_up(view: View) -> Move:
    """Returns the next move of a turn that lays nothing more, and takes back an opening that falls short."""
    if unfinished(view):
        return UNDO
    if view.must_draw:
        return DRAW
    return last_discard(view.hand) or Discard((loneliest(view)[0],))

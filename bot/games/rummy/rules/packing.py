"""The cheapest way to split a hand into groups. Finding an opening, going out and judging a hand differ only in price.

A hand is one integer with a hexadecimal digit for each thing that a group can use up: each card, the jokers, the
discard, and each place on the table. So taking a group out of a hand is a subtraction, and a hand is its own memo key.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from math import inf
from typing import Literal

from bot.engine.cards import DECK, JOKER, RANKS, SUITS
from bot.engine.deck import Cards
from bot.games.rummy.rules.melds import HIGH_ACE, LOW_ACE, SMALLEST_MELD, card_at
from bot.games.rummy.rules.moves import Add

_DIGIT = 4
# Cards are ordered rank by rank, so that a card's groups reach only a few digits ahead and few different remainders
# arise.
_CARDS = (*(rank + suit for rank in RANKS for suit in SUITS), JOKER)
UNIT = {card: 1 << _DIGIT * place for place, card in enumerate(_CARDS)}
DISCARD = UNIT[JOKER] << _DIGIT
"""Adding this code to a hand lets one of its cards be set aside at no cost."""

_LONGEST_RUN = 5
"""Any longer run is shorter ones end to end."""
_MOST_JOKERS = 2


@dataclass(frozen=True, slots=True, eq=False)
class Group:
    kind: Literal["meld", "adds", "pair", "single", "discard"]
    cards: Cards
    code: int
    """This code counts all the cards that the group uses up."""
    adds: tuple[Add, ...] = ()


def code_of(cards: Iterable[str]) -> int:
    return sum(UNIT[card] for card in cards)


def place_on_table(index: int) -> int:
    return DISCARD << _DIGIT * (index + 1)


def _first_card(code: int) -> int:
    return ((code & -code).bit_length() - 1) // _DIGIT


def fits(code: int, hand: int) -> bool:
    """Says whether no digit of `code` exceeds the hand's. No digit reaches 8, so a borrow always shows in a top bit."""
    return code <= hand and not (hand - code) & _TOP_BITS


_TOP_BITS = int("8" * 160, 16)


def _runs(suit: str) -> Iterator[Cards]:
    for length in range(SMALLEST_MELD, _LONGEST_RUN + 1):
        for start in range(LOW_ACE, HIGH_ACE - length + 2):
            for jokers in range(_MOST_JOKERS + 1):
                for wild in combinations(range(length), jokers):
                    yield tuple(JOKER if place in wild else card_at(start + place, suit) for place in range(length))


def _sets(rank: str) -> Iterator[Cards]:
    for naturals in range(2, len(SUITS) + 1):
        for cards in combinations([rank + suit for suit in SUITS], naturals):
            for size in range(max(naturals, SMALLEST_MELD), len(SUITS) + 1):
                yield cards + (JOKER,) * (size - naturals)


@cache
def completions() -> dict[Cards, Cards]:
    """Each two cards that are one short of a meld, with the ordinary cards that would make it."""
    threes = [meld for meld in all_melds() if len(meld) == SMALLEST_MELD and JOKER not in meld]
    found: dict[Cards, dict[str, None]] = {}
    for meld in threes:
        for wanted in meld:
            first, second = sorted((card for card in meld if card != wanted), key=UNIT.__getitem__)
            for pair in ((first, second), (first, JOKER), (second, JOKER)):
                found.setdefault(pair, {})[wanted] = None
    return {pair: tuple(wanted) for pair, wanted in found.items()}


def all_melds() -> list[Cards]:
    return [run for suit in SUITS for run in _runs(suit)] + [group for rank in RANKS for group in _sets(rank)]


def long_melds(melds: Iterable[Cards]) -> list[Group]:
    """Returns those of these melds that are neither among `all_melds` nor sure to split into such.

    A run with several jokers may be allowed as a whole, while one of its parts would have too many.
    """
    long = (meld for meld in melds if len(meld) > _LONGEST_RUN and meld.count(JOKER) > 1)
    return [Group("meld", meld, code_of(meld)) for meld in long]


@cache
def _groups() -> tuple[list[Group], ...]:
    """Returns every group that needs no table, listed under its first card."""
    return _by_first_card(
        [Group("discard", (card,), UNIT[card] + DISCARD) for card in DECK]
        + [Group("single", (card,), UNIT[card]) for card in DECK]
        + [Group("pair", pair, code_of(pair)) for pair in completions()]
        + [Group("meld", meld, code_of(meld)) for meld in all_melds()]
    )


def _by_first_card(groups: Sequence[Group]) -> tuple[list[Group], ...]:
    listed: tuple[list[Group], ...] = tuple([] for _ in DECK)
    for group in groups:
        listed[_first_card(group.code)].append(group)
    return listed


def _digits_used(groups: Iterable[Group]) -> int:
    used = 0
    for group in groups:
        used |= group.code
    return ((used | used >> 1) & _TOP_BITS >> 3) * 0xF


@cache
def _reaches() -> list[int]:
    return [_digits_used(groups) for groups in _groups()]


@lru_cache(maxsize=4096)
def _fitting(nearby: int) -> list[Group]:
    return [group for group in _groups()[_first_card(nearby)] if fits(group.code, nearby)]


class Packer:
    """Splits hands at one list of prices, and remembers its answers. A spare joker costs nothing."""

    def __init__(self, price: Callable[[Group], float], adds: Sequence[Group] = ()) -> None:
        """`adds` are the groups that this hand has besides the usual ones."""
        self._price = cache(price)
        self._adds = _by_first_card(adds)
        self._reach = [reach | _digits_used(more) for reach, more in zip(_reaches(), self._adds, strict=True)]
        self._choices: dict[int, list[tuple[int, float, Group]]] = {}
        self._costs: dict[int, float] = {}

    def cost(self, hand: int) -> float:
        """Returns the price of the cheapest split, or infinite if there is none."""
        costs = self._costs
        if (least := costs.get(hand)) is not None:
            return least
        if not hand & UNIT[JOKER] - 1:
            return inf if hand & DISCARD and not hand & UNIT[JOKER] * 0xF else 0.0
        least = inf
        for code, price, _ in self._choices_for(hand):
            rest = costs.get(hand - code)
            total = price + (self.cost(hand - code) if rest is None else rest)
            if total < least:
                least = total
        costs[hand] = least
        return least

    def split(self, hand: int) -> list[Group]:
        """Returns the groups of the cheapest split, which must exist."""
        groups = []
        while hand & UNIT[JOKER] - 1:
            *_, group = min(self._choices_for(hand), key=lambda choice: choice[1] + self.cost(hand - choice[0]))
            groups.append(group)
            hand -= group.code
        return groups

    def _choices_for(self, hand: int) -> list[tuple[int, float, Group]]:
        """Returns the groups that the hand's first card can go in."""
        card = _first_card(hand)
        nearby = hand & self._reach[card]
        if (choices := self._choices.get(nearby)) is None:
            adds = [group for group in self._adds[card] if fits(group.code, hand)]
            cheapest: dict[int, tuple[int, float, Group]] = {}
            for group in _fitting(hand & _reaches()[card]) + adds:
                if (price := self._price(group)) < (cheapest[group.code][1] if group.code in cheapest else inf):
                    cheapest[group.code] = (group.code, price, group)
            choices = self._choices[nearby] = list(cheapest.values())
        return choices

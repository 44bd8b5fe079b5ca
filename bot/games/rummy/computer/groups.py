"""Every group that cards can form, as arrays: what it costs, and which cards of a hand it takes.

A card is its place in `CARDS`, and part of a hand is a mask with a bit for each of its cards.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations

import numpy as np

from bot.engine.cards import DECK, JOKER
from bot.engine.deck import Cards, without
from bot.engine.model import Floats, Ints
from bot.games.rummy.computer.prospects import (
    HALF_SAVING_OUTS,
    JOKER_OUT,
    LONE_CARD,
    PAIR_SAVING,
    PER_EXTENSION,
    PER_PARTNER,
    PER_POINT,
    PURE_RUN,
    TOWARDS_A_RUN,
    is_part_of_a_run,
)
from bot.games.rummy.rules.melds import additions, is_pure, points
from bot.games.rummy.rules.packing import all_melds, completions
from bot.games.rummy.rules.plans import Table, partners
from bot.games.rummy.rules.rule_sets import RuleSet
from bot.games.rummy.rules.view import View

CARDS = (*DECK, JOKER)
NUMBER = {card: number for number, card in enumerate(CARDS)}
_NO_CARD = len(CARDS) + 1
"""This number pads a group to five cards. The number before it stands for a group's second joker."""

NEVER = 99


@dataclass(frozen=True, slots=True)
class Uses:
    """Ways to make a group of part of the hand and some cards yet to be drawn, in rising order of those cards."""

    drawn: Ints
    """This is one card, or two cards as the digits of one number."""
    masks: Ints
    prices: Floats


class _Shapes:
    """Groups, each once for every way to leave so many of its cards to be drawn."""

    def __init__(self, groups: Sequence[Cards], draws: int) -> None:
        ways = [(n, drawn) for n, group in enumerate(groups) for drawn in dict.fromkeys(permutations(group, draws))]
        self.group = np.array([number for number, _ in ways], np.intp)
        self.drawn = np.array(
            [sum(NUMBER[c] * len(CARDS) ** i for i, c in enumerate(d[::-1])) for _, d in ways], np.intp
        )
        self.held = np.array([_slots(without(groups[n], *drawn)) for n, drawn in ways], np.intp).reshape(-1, 5)
        self.needs = (1 << self.held).sum(1, where=self.held != _NO_CARD)


def _slots(cards: Cards) -> list[int]:
    numbers = [NUMBER[card] for card in cards if card != JOKER] + [len(DECK) + n for n in range(cards.count(JOKER))]
    return numbers + [_NO_CARD] * (5 - len(cards))


class _Catalogue:
    """The groups that need no table: single cards, a spare joker, pairs, then melds."""

    def __init__(self) -> None:
        pairs, melds = completions(), all_melds()
        self.shapes = [_Shapes([*((card,) for card in CARDS), *pairs, *melds], draws) for draws in range(3)]
        self._partners = _marking(partners(card, DECK) for card in DECK)
        self._outs = _marking(pairs.values())
        self._extensions = _marking([card for card, _ in additions(meld) if card != JOKER] for meld in melds)
        self._pure = np.array([is_pure(meld) for meld in melds])
        self._towards_a_run = np.array([is_part_of_a_run(pair) for pair in pairs])

    def prices(self, unseen: Floats, view: View) -> Floats:
        """Returns what `prospects.Prices` gives, for every group at once."""
        rule_set, shortfall, pure = view.rule_set, view.shortfall, view.lacks_pure_run
        worth, forbidden = _melds_under(rule_set, bool(shortfall))
        outs = self._outs @ unseen + JOKER_OUT * unseen[-1]
        melds = -PER_EXTENSION * (self._extensions @ unseen)
        melds += (
            NEVER * forbidden - PER_POINT * worth * (shortfall / rule_set.opening) ** 2 - PURE_RUN * pure * self._pure
        )
        pairs = 2 - PAIR_SAVING * outs / (outs + HALF_SAVING_OUTS) - TOWARDS_A_RUN * pure * self._towards_a_run
        singles = LONE_CARD - PER_PARTNER * (self._partners @ unseen)
        return np.concatenate([singles, [0], pairs, melds], dtype=np.float32)


@cache
def _melds_under(rule_set: RuleSet, opening: bool) -> tuple[Ints, Ints]:
    """Returns each meld's points, and whether it has too many jokers."""
    rows = [(points(meld, rule_set), not rule_set.allows_jokers(meld, opening=opening)) for meld in all_melds()]
    return np.array(rows)[:, 0], np.array(rows)[:, 1]


def _marking(lists: Iterable[Sequence[str]]) -> Floats:
    return np.array([[card in cards for card in CARDS] for cards in lists], np.float32)


_catalogue = cache(_Catalogue)


class Groups:
    """These are the groups that one hand can form.

    A group takes only first copies of cards or only second, which nearly always suffices.
    """

    def __init__(self, view: View, hand: Cards, unseen: Floats) -> None:
        self._prices = _catalogue().prices(unseen, view)
        self._adds = [group.cards for group in Table(view).adds]
        self._hand = hand
        copies = Counter(hand)
        self._bits = np.zeros((max(copies.values()), _NO_CARD + 1), np.intp)
        for card, count in copies.items():
            bits = [1 << place for place, held in enumerate(hand) if held == card]
            for nth in range(min(count, 2) if card == JOKER else 1):
                self._bits[:, NUMBER[card] + nth] = [bits[(nth + way) % count] for way in range(len(self._bits))]
        self._held = int((1 << np.flatnonzero(self._bits[0])).sum())

    def using(self, draws: int) -> Uses:
        """Returns the cheapest group for each part of the hand, with each set of so many drawn cards."""
        shapes, adds = _catalogue().shapes[draws], _Shapes(self._adds_with(draws), draws)
        fit, fit_adds = (np.flatnonzero(each.needs & ~self._held == 0) for each in (shapes, adds))
        ways = len(self._bits)
        # A place on the table takes only one of two equal cards.
        masks = np.concatenate([*self._bits[:, shapes.held[fit]].sum(2), self._bits[0, adds.held[fit_adds]].sum(1)])
        drawn = np.concatenate([np.tile(shapes.drawn[fit], ways), adds.drawn[fit_adds]])
        prices = np.concatenate([np.tile(self._prices[shapes.group[fit]], ways), np.zeros(len(fit_adds), np.float32)])
        keys = drawn << len(self._hand) | masks
        order = np.lexsort((prices, keys))
        order = order[np.diff(keys[order], prepend=-1) > 0]
        return Uses(drawn[order], masks[order], prices[order])

    def _adds_with(self, draws: int) -> list[Cards]:
        """A drawn card cannot have the only place that a card in hand has already."""
        taken = [cards for cards in self._adds if all(card in self._hand for card in cards)] if draws else []
        return list(Counter(self._adds) - Counter(set(taken)))

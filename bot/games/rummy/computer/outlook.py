"""What each next draw, and each draw after that, does for a hand, from a table of the cost of every part of it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from bot.engine.cards import JOKER
from bot.engine.model import Floats, Ints
from bot.games.rummy.computer.groups import CARDS, NEVER, NUMBER, Groups, Uses
from bot.games.rummy.computer.prospects import unseen_cards
from bot.games.rummy.rules.melds import additions, replacements
from bot.games.rummy.rules.plans import partners
from bot.games.rummy.rules.view import View

OUT = -1
_WORTH_FOLLOWING = 0.04
"""A draw that gains less than this is taken to be thrown straight back."""
_GAINS, _COSTS = np.array([0.1, 0.4, 0.8, 1.25, 1.9], np.float32), np.array([0, 1.15, 1.7, 2.3], np.float32)
"""A hand's features include the odds that a draw gains more than each gain, and leaves at most each cost."""


@dataclass(frozen=True, slots=True)
class Draws:
    """Where the next draw may lead."""

    hands: Floats
    """These are the hands as features. The first is the hand as it stands."""
    leads: Ints
    """This has, for each card, the number of the hand that drawing it makes, or `OUT`."""
    odds: Floats


class Outlook:
    """Costs are in units of one useless card. Only a hand with no card left over costs nothing."""

    def __init__(self, view: View) -> None:
        # The table is quickest to fill with the cards that are in fewest groups last.
        self._hand = tuple(sorted(view.hand, key=lambda card: (card != JOKER, -len(partners(card, view.hand)))))
        unseen = unseen_cards(view)
        self._groups = Groups(view, self._hand, np.array([unseen[card] for card in CARDS], np.float32))
        self._odds = _odds_of_drawing(view, unseen)
        self._bits = 1 << np.arange(len(self._hand))
        self._costs = _costs_of_parts(self._groups.using(0), len(self._hand))
        places = {card for meld in view.melds for card, _ in additions(meld.cards) if card != JOKER}
        self._table = [not view.is_short, sum(unseen[card] for card in places) / unseen.total(), self._odds[-1]]

    def cost(self, discard: str | None = None) -> float:
        return float(self._costs[self._part(discard)])

    def hands(self, discards: Sequence[str | None]) -> Floats:
        """Returns the features of the hand after each discard."""
        parts = np.array([self._part(card) for card in discards])
        return self._features(int(parts[0]), self._costs[parts], self._with_each_card(self._less_one, parts))

    def draws(self, discard: str | None = None) -> Draws:
        """Returns where the next draw may lead. Only training looks this far, since in play it gained nothing."""
        part = self._part(discard)
        cost, once = self._costs[[part]], self._with_each_card(self._less_one, np.array([part]))
        leads = np.where(np.minimum(once[0], cost) > 0, 0, OUT)
        followed = np.flatnonzero((leads == 0) & (once[0] < cost - _WORTH_FOLLOWING) & (self._odds > 0))
        if followed.size:
            rests = part ^ self._bits[self._bits & part > 0]
            twice = self._second_draw(followed, rests[self._with_each_card(self._costs, rests).argmin(0)])
            cost, once = np.concatenate([cost, once[0, followed]]), np.concatenate([once, twice])
            leads[followed] = 1 + np.arange(followed.size)
        return Draws(self._features(part, cost, once), leads, self._odds)

    def _part(self, discard: str | None) -> int:
        return len(self._costs) - 1 - (1 << self._hand.index(discard) if discard else 0)

    def _features(self, part: int, costs: Floats, drawn: Floats) -> Floats:
        """Returns the features of hands as large as this part, from what each costs now and with each card drawn and
        kept.
        """
        drawn = np.minimum(drawn, costs[:, None])
        gains, odds = costs[:, None] - drawn, self._odds
        gaining, leaving = (gains > _GAINS[:, None, None]) @ odds, (drawn <= _COSTS[:, None, None]) @ odds
        own = [
            costs,
            np.log(np.maximum(costs, 0) + 0.5),
            gains @ odds,
            gains**2 @ odds,
            gains[:, -1],
            leaving[0] ** 0.5,
        ]
        shared = np.tile([*self._table, part.bit_count()], (len(costs), 1))
        return np.concatenate([np.transpose([*own, *gaining, *leaving]), shared], axis=1, dtype=np.float32)

    @cached_property
    def _singly(self) -> Uses:
        return self._groups.using(1)

    @cached_property
    def _jointly(self) -> Uses:
        return self._groups.using(2)

    @cached_property
    def _starts(self) -> Ints:
        """Returns where each card's uses begin. Every card has at least one use, as a single card."""
        return np.searchsorted(self._singly.drawn, np.arange(len(CARDS)))

    @cached_property
    def _less_one(self) -> Floats:
        """Returns the cost of each part without the card that it can best spare."""
        least = np.full_like(self._costs, NEVER)
        for bit in self._bits:
            having = least.reshape(-1, 2, bit)[:, 1]
            np.minimum(having, self._costs.reshape(-1, 2, bit)[:, 0], out=having)
        return least

    def _with_each_card(self, costs: Floats, parts: Ints) -> Floats:
        """Returns, for each part and each card, the cost of the part with that card added and kept."""
        return np.minimum.reduceat(
            _using(costs, parts[:, None], self._singly.masks, self._singly.prices), self._starts, 1
        )

    def _second_draw(self, firsts: Ints, rests: Ints) -> Floats:
        """Returns, for each first and second card drawn, the cost with the second kept.

        `rests` is what stays beside a first.
        """
        one, two = self._singly, self._jointly
        uses = np.flatnonzero(np.isin(one.drawn, firsts) & (rests[one.drawn] & one.masks == one.masks))
        parts, first = np.unique(rests[one.drawn[uses]] ^ one.masks[uses], return_inverse=True)
        apart = self._with_each_card(self._less_one, parts)[first] + one.prices[uses, None]
        apart = np.minimum.reduceat(apart, np.searchsorted(one.drawn[uses], firsts))
        together = np.full(len(CARDS) ** 2, NEVER, np.float32)
        np.minimum.at(
            together, two.drawn, _using(self._less_one, rests[two.drawn // len(CARDS)], two.masks, two.prices)
        )
        first_thrown = self._with_each_card(self._costs, rests[firsts])
        least: Floats = np.min([apart, first_thrown, together.reshape(len(CARDS), -1)[firsts]], axis=0)
        return least


def _using(costs: Floats, parts: Ints, masks: Ints, prices: Floats) -> Floats:
    """Returns the cost of parts of the hand, when a group takes some of their cards."""
    return np.where(parts & masks == masks, costs.take(parts ^ masks) + prices, np.float32(NEVER))


def _costs_of_parts(groups: Uses, cards: int) -> Floats:
    """Returns the cheapest split of each part: its last card goes in some group, and the rest is a smaller part."""
    costs = np.zeros(1 << cards, np.float32)
    for bit in 1 << np.arange(cards):
        start, end = np.searchsorted(groups.masks, (bit, 2 * bit))
        masks, prices = groups.masks[start:end, None] - bit, groups.prices[start:end, None]
        costs[bit : 2 * bit] = _using(costs, np.arange(bit), masks, prices).min(0)
    return costs


def _odds_of_drawing(view: View, unseen: Counter[str]) -> Floats:
    """Returns the odds of drawing each card. A card that can be swapped for a joker counts as a joker."""
    wild = {card for meld in view.melds for card in replacements(meld.cards, view.rule_set)}
    odds = np.zeros(len(CARDS), np.float32)
    for card, copies in unseen.items():
        odds[NUMBER[JOKER if card in wild else card]] += copies / unseen.total()
    return odds

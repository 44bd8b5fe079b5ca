"""How far a hand is from going out, in units of one useless card, given the cards that the seat has not seen."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from bot.engine.cards import DECK, JOKER, suit_of
from bot.engine.deck import Cards
from bot.games.rummy.rules.melds import additions, is_pure, points
from bot.games.rummy.rules.packing import DISCARD, UNIT, Group, Packer, code_of, completions
from bot.games.rummy.rules.plans import Table, partners
from bot.games.rummy.rules.rule_sets import RuleSet
from bot.games.rummy.rules.view import View

LONE_CARD = 1.1
PAIR_SAVING, HALF_SAVING_OUTS = 1.15, 8.0
"""A pair costs as much as two single cards less a saving.

The more cards would complete it, the nearer that is to `PAIR_SAVING`.
"""
JOKER_OUT = 0.5
"""An unseen joker completes any pair, but only one of them."""
PER_PARTNER = 0.012
PER_EXTENSION = 0.02
PER_POINT = 0.002
PURE_RUN, TOWARDS_A_RUN = 0.3, 0.12
"""While a seat needs a pure run to open, such a run costs this much less, and so do two real cards of one."""
_PARTNERS = {card: partners(card, DECK) for card in DECK}


def unseen_cards(view: View) -> Counter[str]:
    """Returns the cards that may yet be drawn, as far as the seat can tell."""
    pile = view.pile if view.stock else ()  # An empty stock is made again from the pile.
    seen = [*view.hand, *pile, *(card for meld in view.melds for card in meld.cards)]
    seen += [card for seat, player in enumerate(view.players, 1) if seat != view.seat for card in player.shown]
    return Counter(view.rule_set.pack) - Counter(seen)


def is_part_of_a_run(pair: Cards) -> bool:
    return JOKER not in pair and suit_of(pair[0]) == suit_of(pair[1])


class Prices:
    """Prices are kept apart from `Prospects`, so that no reference cycle keeps a search's memo alive after it has
    ended.
    """

    def __init__(self, unseen: Counter[str], rule_set: RuleSet, shortfall: int = 0, pure: bool = False) -> None:
        """`shortfall` and `pure` are what the seat still needs in order to open."""
        self._unseen, self._rule_set, self._shortfall, self._pure = unseen, rule_set, shortfall, pure

    def _live(self, cards: Sequence[str]) -> int:
        return sum(self._unseen[card] for card in cards)

    def of(self, group: Group) -> float:
        if group.kind == "single":
            return LONE_CARD - PER_PARTNER * self._live(_PARTNERS[group.cards[0]])
        if group.kind == "pair":
            outs = self._live(completions()[group.cards]) + JOKER_OUT * self._unseen[JOKER]
            towards_a_run = self._pure and is_part_of_a_run(group.cards)
            return 2 - PAIR_SAVING * outs / (outs + HALF_SAVING_OUTS) - TOWARDS_A_RUN * towards_a_run
        return self._meld_price(group.cards) if group.kind == "meld" else 0

    def _meld_price(self, meld: Cards) -> float:
        """A little below nothing: a meld that can grow gives stray cards a home, and a dear one helps to open."""
        if not self._rule_set.allows_jokers(meld, opening=bool(self._shortfall)):
            return inf
        price = -PER_EXTENSION * self._live([card for card, _ in additions(meld) if card != JOKER])
        price -= PURE_RUN * (self._pure and is_pure(meld))
        return price - PER_POINT * points(meld, self._rule_set) * (self._shortfall / self._rule_set.opening) ** 2


class Prospects:
    """Judges the seat's hand. Lower is better."""

    def __init__(self, view: View) -> None:
        table = Table(view)
        prices = Prices(unseen_cards(view), view.rule_set, view.shortfall, view.lacks_pure_run)
        self._packer = Packer(prices.of, table.adds)
        self._hand = code_of(view.hand) + table.places

    def best_split(self) -> list[Group]:
        """Returns how the hand is best arranged, with one card set aside to discard."""
        return self._packer.split(self._hand + DISCARD)

    def cost(self, *, discarding: bool = False) -> float:
        return self._packer.cost(self._hand + DISCARD * discarding)

    def after_discarding(self, card: str) -> float:
        return self._packer.cost(self._hand - UNIT[card])

"""How far a hand is from going out, in units of one useless card, given the cards that the seat has not seen."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from bot.games.cards import DECK, JOKER
from bot.games.deck import Cards
from bot.games.rummy.melds import additions, points, replacements
from bot.games.rummy.packing import DISCARD, UNIT, Group, Packer, code_of, completions
from bot.games.rummy.plans import Table, partners
from bot.games.rummy.state import PACK
from bot.games.rummy.view import Rules, View

_LONE_CARD = 1.1
_PAIR_SAVING, _HALF_SAVING_OUTS = 1.15, 8.0
"""A pair costs two cards less a saving, which grows with its outs towards the first figure."""
_JOKER_OUT = 0.5
"""An unseen joker completes any pair, but only one of them."""
_PER_PARTNER = 0.012
_PER_EXTENSION = 0.02
_PER_POINT = 0.002
_GOING_OUT = 0.8
_ONE_TURN = 0.35
_WORTH_FOLLOWING = 0.1
"""A draw that gains less than this is searched as if it were thrown straight back."""
_PARTNERS = {card: partners(card, DECK) for card in DECK}


def unseen_cards(view: View) -> Counter[str]:
    """The cards that may yet be drawn, as far as the seat can tell."""
    pile = view.pile if view.stock else ()  # An empty stock is made again from the pile.
    seen = [*view.hand, *pile, *(card for meld in view.melds for card in meld.cards)]
    seen += [card for seat, player in enumerate(view.players, 1) if seat != view.seat for card in player.shown]
    return Counter(PACK) - Counter(seen)


class _Prices:
    """Apart from `Prospects`, so that no cycle keeps a search's memo alive after it has ended."""

    def __init__(self, unseen: Counter[str], shortfall: int) -> None:
        self._unseen, self._shortfall = unseen, shortfall

    def _live(self, cards: Sequence[str]) -> int:
        return sum(self._unseen[card] for card in cards)

    def of(self, group: Group) -> float:
        if group.kind == "single":
            return _LONE_CARD - _PER_PARTNER * self._live(_PARTNERS[group.cards[0]])
        if group.kind == "pair":
            outs = self._live(completions()[group.cards]) + _JOKER_OUT * self._unseen[JOKER]
            return 2 - _PAIR_SAVING * outs / (outs + _HALF_SAVING_OUTS)
        return self._meld_price(group.cards) if group.kind == "meld" else 0

    def _meld_price(self, meld: Cards) -> float:
        """A little below nothing: a meld that can grow gives stray cards a home, and a dear one helps to open."""
        price = -_PER_EXTENSION * self._live([card for card, _ in additions(meld) if card != JOKER])
        if not self._shortfall:
            return price
        if meld.count(JOKER) > 1:
            return inf
        return price - _PER_POINT * points(meld) * (self._shortfall / Rules().opening) ** 2


class Prospects:
    """Judges the seat's hand, and hands like it, as a `Packer`'s integers. Lower is better."""

    def __init__(self, view: View) -> None:
        unseen, table = unseen_cards(view), Table(view)
        self._packer = Packer(_Prices(unseen, view.shortfall).of, table.adds)
        self.hand = code_of(view.hand) + table.places
        self._ahead: dict[tuple[int, int], float] = {}
        wild = {card for meld in view.melds for card in replacements(meld.cards)}
        self._draws: Counter[int] = Counter()
        for card, copies in unseen.items():
            self._draws[UNIT[JOKER if card in wild else card]] += copies

    def best_split(self) -> list[Group]:
        """How the hand is best arranged, with one card set aside to discard."""
        return self._packer.split(self.hand + DISCARD)

    def waiting(self, hand: int, draws: int) -> float:
        """What a hand that has discarded can expect to cost after this many more draws."""
        if not draws:
            return self._packer.cost(hand)
        if (hand, draws) not in self._ahead:
            total = sum(copies * self._drawing(hand, card, draws - 1) for card, copies in self._draws.items())
            self._ahead[hand, draws] = total / self._draws.total()
        return self._ahead[hand, draws]

    def _drawing(self, hand: int, card: int, draws: int) -> float:
        cost = self._packer.cost(hand + card + DISCARD)
        if cost <= 0:  # Only a hand with no card left over is so cheap.
            return cost - _GOING_OUT - _ONE_TURN * draws
        if not draws:
            return cost
        if cost > self._packer.cost(hand) - _WORTH_FOLLOWING:
            return self.waiting(hand, draws)
        thrown = [group.cards[0] for group in self._packer.split(hand + card + DISCARD) if group.kind == "discard"]
        return self.waiting(hand + card - UNIT[thrown[0] if thrown else JOKER], draws)

    def after_discarding(self, card: str, draws: int = 0) -> float:
        return self.waiting(self.hand - UNIT[card], draws)

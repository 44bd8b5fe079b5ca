"""The best opening in a hand."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from math import inf

from bot.engine.cards import JOKER, in_order, label
from bot.engine.deck import Cards, without
from bot.engine.errors import Illegal
from bot.games.rummy.rules.forming import melds_in
from bot.games.rummy.rules.melds import SMALLEST_MELD, is_set, points, replacements, run_start
from bot.games.rummy.rules.moves import Lay, Laying, Swap
from bot.games.rummy.rules.packing import DISCARD, Group, Packer, code_of
from bot.games.rummy.rules.view import View
from bot.message import msg

_POINT, _CARD = 128, 8


@dataclass(frozen=True, slots=True)
class Opening:
    moves: tuple[Laying, ...] = ()

    @property
    def melds(self) -> list[Cards]:
        return [move.cards for move in self.moves if isinstance(move, Lay)]

    @property
    def points(self) -> int:
        return sum(map(points, self.melds))


def _worth(meld: Cards) -> int:
    """Points come first, then more cards, then fewer jokers."""
    return points(meld) * _POINT + len(meld) * _CARD - meld.count(JOKER)


def _price(group: Group) -> float:
    if group.kind == "meld":
        return -_worth(group.cards) if group.cards.count(JOKER) <= 1 else inf
    return inf if group.kind == "pair" else 0


@lru_cache(maxsize=256)
def best_melds(hand: Cards, owed: str | None = None, spared: int = 0) -> Opening:
    """The melds worth most that hold one joker each at most, leave a card to discard, and include any owed card.

    `spared` of the hand's jokers stay out of them, and can be the discard.
    """
    packer, size = Packer(_price), len(hand)
    hand = without(hand, *[JOKER] * spared)
    rest = code_of(hand) + (0 if spared else DISCARD)
    melds: list[Cards] = []
    if owed:
        homes = [lay.cards for lay in melds_in(hand, 1) if owed in lay.cards and len(lay.cards) < size]
        if not homes:
            return Opening()
        melds.append(min(homes, key=lambda meld: packer.cost(rest - code_of(meld)) - _worth(meld)))
        rest -= code_of(melds[0])
    melds += [group.cards for group in packer.split(rest) if group.kind == "meld"]
    return Opening(tuple(map(Lay, sorted(joined(melds), key=points, reverse=True))))


def joined(melds: list[Cards]) -> list[Cards]:
    """Returns the melds with runs that meet made into one, as long as it holds one joker at most."""
    for low, high in permutations([meld for meld in melds if not is_set(meld)], 2):
        start, suit = run_start(low)
        if run_start(high) == (start + len(low), suit) and (low + high).count(JOKER) <= 1:
            rest = list(melds)
            rest.remove(low)
            rest.remove(high)
            return joined([*rest, low + high])
    return melds


def best_so_far(view: View) -> int:
    """Returns the most that this turn's melds can come to, for a seat that has not opened."""
    return view.laid_points + best_melds(view.hand, view.owed).points


def best_opening(view: View) -> Opening | None:
    """Returns the best way to open, or to finish opening, with the hand as it is, or None if there is none."""
    best = best_melds(view.hand, view.owed)
    if best.moves and best.points >= view.shortfall:
        return best
    return max(_by_swapping(view, view.owed), key=lambda way: way.points, default=None) if view.owed else None


def thrifty_opening(view: View) -> Opening | None:
    """Returns the best of the openings that spend the fewest jokers, unless spending more goes out."""
    best = best_opening(view)
    if best is None or sum(map(len, best.melds)) == len(view.hand) - 1:
        return best
    ways = (best_melds(view.hand, view.owed, spared) for spared in range(view.hand.count(JOKER), 0, -1))
    return next((way for way in ways if way.moves and way.points >= view.shortfall), best)


class NoOpeningWithTaken(Illegal):
    """The seat has the points to open, but not with the card that it took."""


def why_no_opening(view: View) -> Illegal:
    """Returns why a seat has no `best_opening`: it has too few points, or a house rule asks for the taken card."""
    if view.owed and best_melds(view.hand).points >= view.shortfall:
        return NoOpeningWithTaken(
            msg(
                "At this table a taken card must go in a new meld, and you have no opening with {card} in it.",
                card=label(view.owed),
            )
        )
    best = view.laid_points + best_melds(view.hand).points
    return Illegal(
        msg("Your best melds make {points}; you need {needed} to open.", points=best, needed=view.rules.opening)
    )


def _by_swapping(view: View, owed: str) -> list[Opening]:
    """Returns openings that reach the points without the owed card, then win a joker from the table to meld it with."""
    ways = []
    for number, meld in enumerate(view.melds, 1):
        for card in replacements(meld.cards):
            if card not in view.hand:
                continue
            hand = without(view.hand, card)
            for last in melds_in(in_order((*hand, JOKER)), 1):
                if owed in last.cards and JOKER in last.cards and len(last.cards) == SMALLEST_MELD:
                    rest = without((*hand, JOKER), *last.cards)
                    if rest and (first := best_melds(rest)).points >= view.shortfall:
                        ways.append(Opening((*first.moves, Swap(number, card), last)))
    return ways

"""The best opening in a hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import permutations
from math import inf

from bot.engine.cards import JOKER, in_order, label
from bot.engine.deck import Cards, without
from bot.engine.errors import Illegal
from bot.games.rummy.rules.forming import melds_in
from bot.games.rummy.rules.legal import NEEDS_PURE_RUN
from bot.games.rummy.rules.melds import SMALLEST_MELD, is_pure, is_set, points, replacements, run_start
from bot.games.rummy.rules.moves import Lay, Laying, Swap
from bot.games.rummy.rules.packing import DISCARD, Group, Packer, code_of, fits, long_melds
from bot.games.rummy.rules.rule_sets import RuleSet
from bot.games.rummy.rules.view import View
from bot.message import msg

_POINT, _CARD = 128, 8


@dataclass(frozen=True, slots=True)
class Opening:
    moves: tuple[Laying, ...] = ()
    points: int = 0

    @property
    def melds(self) -> list[Cards]:
        return [move.cards for move in self.moves if isinstance(move, Lay)]


def _worth(meld: Cards, rule_set: RuleSet) -> int:
    """Points come first, then more cards, then fewer jokers."""
    return points(meld, rule_set) * _POINT + len(meld) * _CARD - meld.count(JOKER)


def _price(rule_set: RuleSet, group: Group) -> float:
    if group.kind == "meld":
        return -_worth(group.cards, rule_set) if rule_set.allows_jokers(group.cards, opening=True) else inf
    return inf if group.kind == "pair" else 0


@lru_cache(maxsize=256)
def best_melds(hand: Cards, rule_set: RuleSet, owed: str | None = None, pure: bool = False, spared: int = 0) -> Opening:
    """The melds worth most that an opening may hold, and that leave a card to discard.

    They include any `owed` card and, if `pure`, a pure run. `spared` of the hand's jokers stay out of them, and can be
    the discard.
    """
    size, hand = len(hand), without(hand, *[JOKER] * spared)
    needs_list = owed or pure or (rule_set.meld_jokers == "minority" and hand.count(JOKER) > 1)
    possible = [lay.cards for lay in melds_in(hand, rule_set, opening=True)] if needs_list else []
    packer, whole = Packer(partial(_price, rule_set), long_melds(possible)), code_of(hand) + (0 if spared else DISCARD)
    starts = {start: sum(map(code_of, start)) for start in _required(possible, owed, pure)}
    costs = {
        start: packer.cost(whole - code) - sum(_worth(meld, rule_set) for meld in start)
        for start, code in starts.items()
        if fits(code, whole) and sum(map(len, start)) < size
    }
    if not costs:
        return Opening()
    start = min(costs, key=costs.__getitem__)
    melds = [*start, *(group.cards for group in packer.split(whole - starts[start]) if group.kind == "meld")]
    worth = {meld: points(meld, rule_set) for meld in joined(melds)}
    laid = sorted(joined(melds), key=worth.__getitem__, reverse=True)
    return Opening(tuple(map(Lay, laid)), sum(map(worth.__getitem__, laid)))


def _required(possible: list[Cards], owed: str | None, pure: bool) -> list[tuple[Cards, ...]]:
    """Returns each way to choose the one or two melds that must be among an opening's. Some may share a card."""
    starts: list[tuple[Cards, ...]] = [(meld,) for meld in possible if is_pure(meld)] if pure else [()]
    if not owed:
        return starts
    homes = [meld for meld in possible if owed in meld]
    enough = [start for start in starts if start and owed in start[0]]
    return enough + [(*start, home) for start in starts if start not in enough for home in homes]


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


def completes_opening(view: View, melds: Sequence[Cards]) -> bool:
    return (
        sum(points(meld, view.rule_set) for meld in melds) >= view.shortfall
        and (not view.owed or any(view.owed in meld for meld in melds))
        and (not view.lacks_pure_run or any(map(is_pure, melds)))
    )


def _best_for(view: View, spared: int = 0) -> Opening:
    return best_melds(view.hand, view.rule_set, view.owed, view.lacks_pure_run, spared)


def has_no_pure_run(view: View) -> bool:
    """Says whether the seat needs a pure run to open, and holds none."""
    return view.lacks_pure_run and not best_melds(view.hand, view.rule_set, pure=True).moves


def best_in_hand(view: View) -> Opening:
    """Returns the best melds towards opening. If the hand has no pure run, they are the best without one."""
    return best_melds(view.hand, view.rule_set, view.owed) if has_no_pure_run(view) else _best_for(view)


def best_so_far(view: View) -> int:
    """Returns the most that this turn's melds can come to, for a seat that has not opened."""
    return view.laid_points + best_in_hand(view).points


def best_opening(view: View) -> Opening | None:
    """Returns the best way to open, or to finish opening, with the hand as it is, or None if there is none."""
    best = _best_for(view)
    if best.moves and best.points >= view.shortfall:
        return best
    return max(_by_swapping(view, view.owed), key=lambda way: way.points, default=None) if view.owed else None


def thrifty_opening(view: View) -> Opening | None:
    """Returns the best of the openings that spend the fewest jokers, unless spending more goes out."""
    best = best_opening(view)
    if best is None or sum(map(len, best.melds)) == len(view.hand) - 1:
        return best
    ways = (_best_for(view, spared) for spared in range(view.hand.count(JOKER), 0, -1))
    return next((way for way in ways if way.moves and way.points >= view.shortfall), best)


class NoOpeningWithTaken(Illegal):
    """The seat has the points to open, but not with the card that it took."""


def why_no_opening(view: View) -> Illegal:
    """Returns why a seat has no `best_opening`: it lacks a pure run, the points, or a meld for the taken card."""
    if has_no_pure_run(view):
        return Illegal(NEEDS_PURE_RUN)
    at_best = best_melds(view.hand, view.rule_set, pure=view.lacks_pure_run).points
    if view.owed and at_best >= view.shortfall:
        return NoOpeningWithTaken(
            msg(
                "At this table a taken card must go in a new meld, and you have no opening with {card} in it.",
                card=label(view.owed),
            )
        )
    best = view.laid_points + at_best
    return Illegal(
        msg("Your best melds make {points}; you need {needed} to open.", points=best, needed=view.rules.opening)
    )


def _by_swapping(view: View, owed: str) -> list[Opening]:
    """Returns openings that reach the points without the owed card, then win a joker from the table to meld it with."""
    ways = []
    for number, meld in enumerate(view.melds, 1):
        for card in replacements(meld.cards, view.rule_set):
            if card not in view.hand:
                continue
            hand = without(view.hand, card)
            for last in melds_in(in_order((*hand, JOKER)), view.rule_set, opening=True):
                if owed in last.cards and JOKER in last.cards and len(last.cards) == SMALLEST_MELD:
                    rest = without((*hand, JOKER), *last.cards)
                    first = best_melds(rest, view.rule_set, pure=view.lacks_pure_run) if rest else Opening()
                    if rest and first.points >= view.shortfall and (first.moves or not view.lacks_pure_run):
                        total = first.points + points(last.cards, view.rule_set)
                        ways.append(Opening((*first.moves, Swap(number, card), last), total))
    return ways

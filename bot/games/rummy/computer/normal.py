"""The normal player. It counts the cards seen, and keeps melds in hand while that pays.

A meld in the hand can still be rearranged, can spare a card for the last discard, and gives nobody else a place to add.
"""

from itertools import combinations

from bot.engine.cards import JOKER
from bot.engine.deck import Cards
from bot.games.rummy.computer.easy import lay_next
from bot.games.rummy.computer.prospects import Prospects
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.melds import additions, replacements, takers
from bot.games.rummy.rules.moves import DRAW, TAKE, UNDO, Discard, Lay, Laying, Move
from bot.games.rummy.rules.opening import best_opening, completes_opening
from bot.games.rummy.rules.plans import a_swap, after_swaps, discardable, partners, way_out
from bot.games.rummy.rules.rule_sets import RuleSet
from bot.games.rummy.rules.taking import Way, ways_to_lay_owed
from bot.games.rummy.rules.turn import after_laying, after_taking
from bot.games.rummy.rules.view import View

_WORTH_TAKING = 0.5
_FEEDS_AN_ADD, _FEEDS_A_SWAP, _FEEDS_A_PAIR = 0.4, 0.8, 0.1
_BEFORE_OPENING = 0.6
"""A seat that has not opened can expect to use this share of a discard's worth."""
_PER_POINT_IN_A_MATCH, _TIE_BREAK = 0.01, 0.0001
_NEARLY_OUT = 3
_WINNING = 5.0
"""This is what going out is worth, against any other gain."""


def choose(view: View) -> Move:
    if view.must_draw:
        return TAKE if (gain_by_taking(view) or 0) > 0 else DRAW
    if moves := way_out(view):
        return moves[0]
    return before_discarding(view) or discard(view)


def before_discarding(view: View) -> Move | None:
    """Returns what is still to be done in a turn that cannot end the deal."""
    if swap := a_swap(view):
        return swap
    if view.must_still_open and not view.too_early_to_lay and (opening := _modest_opening(view)):
        return opening[0]
    if view.opened and view.owed and (way := laying_of_owed(view)):
        return way[0]
    if unfinished(view):
        return UNDO
    return lay_next(view) if not view.is_short and _should_unload(view) else None


def laying_of_owed(view: View) -> Way:
    """Returns the way to lay the taken card that leaves the best hand, for a seat that has opened."""
    ways = ways_to_lay_owed(view)
    return min(
        ways, key=lambda way: Prospects(after_swaps(after_laying(view, way))[1]).cost(discarding=True), default=()
    )


def _should_unload(view: View) -> bool:
    rivals = (player for seat, player in enumerate(view.players, 1) if seat != view.seat)
    return view.rules.deals > 1 and any(player.cards <= _NEARLY_OUT for player in rivals)


def _modest_opening(view: View) -> tuple[Laying, ...]:
    """Returns an opening that keeps to the hand's best arrangement and gives away least; failing that, the dearest."""
    best = best_opening(view)
    if best is None:
        return ()
    melds = [group.cards for group in Prospects(view).best_split() if group.kind == "meld"]
    enough = [
        chosen
        for size in range(1, len(melds) + 1)
        for chosen in combinations([meld for meld in melds if view.rule_set.allows_jokers(meld, opening=True)], size)
        if completes_opening(view, chosen)
    ]
    least = min(enough, key=lambda chosen: sum(_exposure(meld, view.rule_set) for meld in chosen), default=())
    return tuple(map(Lay, least)) or best.moves


def _exposure(meld: Cards, rule_set: RuleSet) -> int:
    """Returns how much a meld on the table offers to rivals."""
    return 1 + sum(card != JOKER for card, _ in additions(meld)) + 3 * len(replacements(meld, rule_set))


def _taking(view: View) -> View | None:
    """Returns the view after taking the discard, any laying that this obliges, and any swaps, or None if the seat
    cannot take it.
    """
    if view.too_early_to_take:
        return None
    taken = after_taking(view)
    if way_out(taken):
        return taken
    if taken.took_to_open or taken.owed:
        if not (obliged := _modest_opening(taken) if taken.took_to_open else laying_of_owed(taken)):
            return None
        taken = after_laying(taken, obliged)
    return after_swaps(taken)[1]


def gain_by_taking(view: View) -> float | None:
    """Returns how much better the discard is than an unseen card, or None if it cannot be taken."""
    if (taken := _taking(view)) is None:
        return None
    if way_out(taken):
        return _WINNING
    now, then = Prospects(view), Prospects(taken)
    best = min(then.after_discarding(card) for card in discardable(taken.hand))
    return now.cost() - _WORTH_TAKING - best


def discard(view: View) -> Discard:
    prospects = Prospects(view)
    costs = {card: prospects.after_discarding(card) + _harm(view, card) for card in discardable(view.hand)}
    return Discard((min(costs, key=costs.__getitem__),))


def _harm(view: View, card: str) -> float:
    """Returns what a discard may give the next seat, less a little for shedding a dear card."""
    return gift(view, card, add=_FEEDS_AN_ADD, swap=_FEEDS_A_SWAP, pair=_FEEDS_A_PAIR) - _shedding(view, card)


def gift(view: View, card: str, *, add: float, swap: float, pair: float) -> float:
    """Returns what a discard is worth to the next seat, at these prices for each use that it is known to have for
    it.
    """
    assert view.seat is not None
    following = view.players[view.seat % len(view.players)]
    fits, frees = takers(view.melds, card, view.rule_set)
    worth = (swap if frees else add if fits else 0) + pair * len(partners(card, following.shown))
    return worth * (1 if following.opened else _BEFORE_OPENING)


def _shedding(view: View, card: str) -> float:
    """Returns what it is worth to be rid of a card's points.

    They help a hand to open, and count against it afterwards.
    """
    per_point = (_PER_POINT_IN_A_MATCH if view.rules.deals > 1 else _TIE_BREAK) * (-1 if view.is_short else 1)
    return view.rule_set.values[card] * per_point

"""The hard player. It weighs each move in turns: those that its hand still needs, and those that a rival would gain."""

from dataclasses import replace
from math import log

import numpy as np

from bot.engine.cards import JOKER
from bot.engine.model import load
from bot.games.rummy.computer import normal
from bot.games.rummy.computer.faults import lets_next_out
from bot.games.rummy.computer.offers import any_way_out, offered, openings, out_by_taking
from bot.games.rummy.computer.outlook import Outlook
from bot.games.rummy.computer.prospects import Prospects, unseen_cards
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.melds import replacements
from bot.games.rummy.rules.moves import DRAW, TAKE, UNDO, Discard, Laying, Move, Swap
from bot.games.rummy.rules.plans import after_swaps, discardable, way_out
from bot.games.rummy.rules.taking import can_use_take
from bot.games.rummy.rules.turn import after_laying, after_taking, laid_out
from bot.games.rummy.rules.view import View

GOES_ON = 0.87
"""These are the odds that no rival goes out in a round.

The model gives a hand's chance of going out first at these odds.
"""
WINNING = 10.0
_A_DRAW, _A_FIRST_DRAW = 0.95, 1.2
"""This is what an unseen card is worth, and so what a discard must gain to be taken."""
_OF_USE = 0.1
"""A discard that takes less than this from the hand's plain cost is never taken."""
_OPENING = 0.65
"""This is what opening costs in a race, besides what its melds offer to the rival."""
_SWAP_PUT_OFF = 0.4
"""The rival may win the joker first."""
_FEEDS_AN_ADD, _FEEDS_A_SWAP, _FEEDS_A_PAIR = 1.0, 2.0, 0.18
_KEEPING_A_POINT, _SHEDDING_A_POINT = 0.03, 0.025
"""Dear cards help to open a hand, a rival's too, and fit the melds that others open with.

In a match they count against a hand.
"""
_PER_USELESS_CARD = 0.6
"""Each useless card adds this to a discard's cost, which steadies the model's choice."""
_JOKER = 3.0
"""This is what it costs to discard a joker."""


def costs(view: View) -> dict[Move, float]:
    """Returns how far each move worth trying falls short of the best, which comes first."""
    if view.must_draw:
        return _at_the_draw(view)
    if moves := any_way_out(view):
        return {moves[0]: 0}
    if move := _before_discarding(view):
        return {move: 0}
    spare = _spare(_as_if_swapped(view)) or list(dict.fromkeys(discardable(view.hand)))
    return {Discard((card,)): cost for card, cost in _discards(view, spare, spare).items()}


def discard_cost(view: View, discard: Discard) -> float:
    """Returns the cost of any discard, even one that is not worth trying."""
    card = discard.cards[-1]
    spare = _spare(_as_if_swapped(view)) or [card]
    return max(_discards(view, [*spare, card], spare)[card], 0) + _JOKER * (JOKER in discard.cards)


def _is_race(view: View) -> bool:
    """In a single deal between two, going out is all, and melds on the table only help the rival."""
    return view.rules.deals == 1 and len(view.players) == 2


def _at_the_draw(view: View) -> dict[Move, float]:
    taken = after_taking(view)
    if out_by_taking(view):
        return {TAKE: 0, DRAW: WINNING}
    if not can_use_take(view):
        return {DRAW: 0}
    if _plain_cost(view) - _plain_cost(taken) < _OF_USE:
        return {DRAW: 0, TAKE: _A_DRAW}
    if taken.opened and taken.owed:
        taken = after_laying(taken, normal.laying_of_owed(taken))
    then = _best_opening(taken)[0] if taken.took_to_open and _is_race(view) else _turns_left(taken)
    (now,) = _turns(Outlook(_as_if_swapped(view)), [None])
    gain = now - then - (_A_FIRST_DRAW if view.first_round else _A_DRAW)
    return {TAKE: 0, DRAW: gain} if gain > 0 else {DRAW: 0, TAKE: -gain}


def _plain_cost(view: View) -> float:
    return Prospects(_as_if_swapped(view)).cost(discarding=not view.must_draw)


def _before_discarding(view: View) -> Move | None:
    if not view.must_still_open:
        return normal.before_discarding(view)
    may_wait = _is_race(view) and not unfinished(view)
    if may_wait and not _a_joker_to_win(view):
        return None
    if not openings(view):
        return UNDO if unfinished(view) else None
    turns, opening = _best_opening(view)
    return None if may_wait and _turns_left(view) + _SWAP_PUT_OFF < turns else opening[0]


def _best_opening(view: View) -> tuple[float, tuple[Laying, ...]]:
    """Returns the best opening's cost in turns, counting those that it saves rivals, and then its moves."""
    unseen = unseen_cards(view)

    def turns(opening: tuple[Laying, ...]) -> float:
        _, after = after_swaps(after_laying(view, opening))
        if way_out(after):
            return -WINNING
        return (
            _turns_left(after)
            + _OPENING
            + sum(offered(meld.cards, unseen, view.rule_set) for meld in after.melds[len(view.melds) :])
        )

    return min(((turns(opening), opening) for opening in openings(view)), key=lambda each: each[0])


def _a_joker_to_win(view: View) -> Swap | None:
    """Returns a swap that would win a joker, even if the seat may not swap yet."""
    melds = enumerate(view.melds, 1)
    return next(
        (Swap(n, card) for n, meld in melds for card in replacements(meld.cards, view.rule_set) if card in view.hand),
        None,
    )


def _as_if_swapped(view: View) -> View:
    """A card that can win a joker is as good as one, even while the seat waits to open."""
    assert view.seat is not None
    seat = view.seat
    while swap := _a_joker_to_win(view):
        hand, melds = laid_out(view.hand, view.melds, seat, [swap])
        view = replace(view, hand=hand, melds=melds)
    return view


def _turns(outlook: Outlook, discards: list[str] | list[None]) -> list[float]:
    """Returns the turns that the hand needs after each discard, with early turns counting for more than late ones."""
    log_chances = -np.logaddexp(0, -load("rummy/speed").log_odds(outlook.hands(discards)))
    return [float(each) / log(GOES_ON) for each in log_chances]


def _turns_left(view: View) -> float:
    """Returns the turns that the hand needs after its best discard."""
    view = _as_if_swapped(view)
    if not (spare := _spare(view)):
        return 0
    outlook = Outlook(view)
    turns = dict(zip(spare, _turns(outlook, spare), strict=True))
    return turns[min(spare, key=lambda card: turns[card] + _PER_USELESS_CARD * outlook.cost(card) + _harm(view, card))]


def _spare(view: View) -> list[str]:
    """Returns the cards to discard from: no joker, and the card just taken only if no other is left."""
    cards = [card for card in dict.fromkeys(view.hand) if card != JOKER]
    return [card for card in cards if not (view.took and card == view.drawn)] or cards


def _discards(view: View, cards: list[str], spare: list[str]) -> dict[str, float]:
    """Returns how far each card falls short of the best spare one, in rising order."""
    swapped = _as_if_swapped(view)
    outlook, thrown = Outlook(swapped), [card if card in swapped.hand else JOKER for card in cards]
    costs = {
        card: turns + _PER_USELESS_CARD * outlook.cost(lost) + _harm(view, card) + WINNING * lets_next_out(view, card)
        for card, lost, turns in zip(cards, thrown, _turns(outlook, thrown), strict=True)
    }
    least = min(costs[card] for card in spare)
    return {card: costs[card] - least for card in sorted(costs, key=costs.__getitem__)}


def _harm(view: View, card: str) -> float:
    """Returns the harm of a discard: what it gives the next seat, which matters less among many rivals, and what its
    points do.
    """
    gift = normal.gift(view, card, add=_FEEDS_AN_ADD, swap=_FEEDS_A_SWAP, pair=_FEEDS_A_PAIR)
    per_point = -_SHEDDING_A_POINT if view.rules.deals > 1 and not view.is_short else _KEEPING_A_POINT
    return gift / (len(view.players) - 1) + per_point * view.rule_set.values[card]

"""One true thing to be said for a legal move."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.cards import JOKER
from bot.engine.deck import Cards, without
from bot.games.rummy.computer.offers import any_way_out
from bot.games.rummy.rules.forming import melds_in
from bot.games.rummy.rules.legal import unfinished
from bot.games.rummy.rules.melds import takers, value_of
from bot.games.rummy.rules.moves import Add, Discard, Draw, Lay, Move, Swap, Take
from bot.games.rummy.rules.plans import fullest_split, partners
from bot.games.rummy.rules.taking import can_use_take
from bot.games.rummy.rules.turn import after_laying, after_taking
from bot.games.rummy.rules.view import View


@dataclass(frozen=True, slots=True)
class Plain:
    """A fact that names no card."""

    fact: Literal["can go out", "goes out", "wins a joker", "cannot finish", "cannot take", "pure run"]


@dataclass(frozen=True, slots=True)
class OfCard:
    fact: Literal["cannot open", "cannot lay", "lays the taken card", "no use", "twin", "no partner", "left over"]
    card: str


@dataclass(frozen=True, slots=True)
class Fits:
    card: str
    number: int
    swaps: bool


@dataclass(frozen=True, slots=True)
class MakesMeld:
    meld: Cards


@dataclass(frozen=True, slots=True)
class MakesPair:
    card: str
    partner: str


@dataclass(frozen=True, slots=True)
class Opens:
    points: int
    needed: int


@dataclass(frozen=True, slots=True)
class Sheds:
    points: int


Reason = Plain | OfCard | Fits | MakesMeld | MakesPair | Opens | Sheds


def reason(view: View, move: Move) -> Reason | None:
    match move:
        case Draw():
            return _for_drawing(view)
        case Take():
            return _for_taking(view)
        case Lay() | Add():
            return _for_laying(view, move)
        case Swap():
            return Plain("wins a joker")
        case Discard(cards):
            return _for_discarding(view, cards)
    return Plain("cannot finish") if unfinished(view) else None


def _meld_with(card: str, view: View) -> Cards | None:
    """Returns a meld in the hand that holds this card, with as few jokers as can be."""
    hand = without(view.hand, *[JOKER] * max(0, view.hand.count(JOKER) - 2))
    melds = [lay.cards for lay in melds_in(hand, view.rule_set, opening=False) if card in lay.cards]
    return min(melds, key=lambda meld: (meld.count(JOKER), -len(meld) * (JOKER not in meld), len(meld)), default=None)


def _for_drawing(view: View) -> Reason | None:
    top, taken = view.pile[-1], after_taking(view)
    if view.too_early_to_take:
        return Plain("cannot take")
    if not can_use_take(view):
        return OfCard("cannot open" if taken.took_to_open else "cannot lay", top)
    if top != JOKER and not _meld_with(top, taken) and not any(takers(view.melds, top, view.rule_set)):
        return OfCard("no use", top)
    return OfCard("twin", top) if top in view.hand and top != JOKER else None


def _for_taking(view: View) -> Reason | None:
    top, taken = view.pile[-1], after_taking(view)
    fits, frees = takers(view.melds, top, view.rule_set)
    if any_way_out(taken):
        return Plain("can go out")
    if top == JOKER:
        return Plain("wins a joker")
    if frees:
        return Fits(top, frees[0], swaps=True)
    if meld := _meld_with(top, taken):
        return MakesMeld(meld)
    if fits:
        return Fits(top, fits[0], swaps=False)
    return MakesPair(top, near[0]) if (near := partners(top, view.hand)) else None


def _for_laying(view: View, move: Lay | Add) -> Reason:
    after = after_laying(view, [move])
    if any_way_out(after):
        return Plain("can go out")
    if view.lacks_pure_run and not after.lacks_pure_run:
        return Plain("pure run")
    if view.opened and view.owed and not after.owed:
        return OfCard("lays the taken card", view.owed)
    if view.is_short:
        return Opens(after.laid_points, view.rules.opening)
    return Sheds(value_of(view.hand, view.rule_set) - value_of(after.hand, view.rule_set))


def _for_discarding(view: View, cards: Cards) -> Reason | None:
    if len(cards) == len(view.hand):
        return Plain("goes out")
    card, rest = cards[-1], without(view.hand, cards[-1])
    if JOKER in cards or any(takers(view.melds, card, view.rule_set)):
        return None
    if not partners(card, rest):
        return OfCard("no partner", card)
    if not any(group.kind == "single" and card in group.cards for group in fullest_split(view, keep=0)):
        return None
    return OfCard("twin" if card in rest else "left over", card)

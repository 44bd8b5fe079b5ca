"""What kind of mistake a move is."""

from dataclasses import replace

from bot.engine.cards import JOKER, in_order
from bot.engine.computer import Fault
from bot.games.rummy.computer.offers import any_way_out, out_by_taking
from bot.games.rummy.computer.prospects import unseen_cards
from bot.games.rummy.rules.legal import adds_and_swaps
from bot.games.rummy.rules.moves import Add, Discard, Draw, Lay, Laying, Move, Swap, Take
from bot.games.rummy.rules.plans import discardable
from bot.games.rummy.rules.turn import after_laying, after_taking
from bot.games.rummy.rules.view import View

OUT_PASSED_UP = Fault("going out passed up", oversight=True)
RIVAL_LET_OUT = Fault("rival let out", oversight=True)
NOT_OPENED = Fault("not opened", omission=True)
NOT_SWAPPED = Fault("not swapped", omission=True)
NOT_LAID = Fault("not laid", omission=True)
JOKER_WASTED = Fault("joker wasted")
JOKER_THROWN = Fault("joker thrown")


def fault(view: View, move: Move, best: Move) -> Fault | None:
    if passes_up_going_out(view, move):
        return OUT_PASSED_UP
    if _lets_out(view, move) and _has_a_safe_discard(view):
        return RIVAL_LET_OUT
    if _throws_a_joker(move) and not _throws_a_joker(best):
        return JOKER_THROWN
    if _spends_a_joker(move) and not _spends_a_joker(best):
        return JOKER_WASTED
    if isinstance(move, Draw) and isinstance(best, Take) and after_taking(view).took_to_open:
        return NOT_OPENED
    if not (isinstance(move, Discard) and isinstance(best, Laying)):
        return None
    return NOT_OPENED if view.is_short else NOT_SWAPPED if isinstance(best, Swap) else NOT_LAID


def passes_up_going_out(view: View, move: Move) -> bool:
    if isinstance(move, Draw):
        return out_by_taking(view)
    if isinstance(move, Discard):
        return len(move.cards) < len(view.hand) and bool(any_way_out(view))
    return isinstance(move, Laying) and bool(any_way_out(view)) and not _still_goes_out(after_laying(view, [move]))


def _still_goes_out(view: View) -> bool:
    """The quick search can miss a way out that needs one swap rather than another, so each first step is tried."""
    steps = (after_laying(view, [step]) for step in adds_and_swaps(view))
    return bool(any_way_out(view)) or any(map(any_way_out, steps))


def lets_next_out(view: View, card: str) -> bool:
    """Says whether the next seat is sure to go out with this discard. It says no if two of its cards are unknown."""
    assert view.seat is not None
    seat = view.seat % len(view.players) + 1
    player = view.players[seat - 1]
    hidden = player.cards - len(player.shown)
    if hidden > 1:
        return False
    hands = [(*player.shown, each) for each in unseen_cards(view)] if hidden else [player.shown]
    theirs = replace(view, seat=seat, mover=seat, turns=view.turns + 1, pile=(card,), steps=())
    return all(out_by_taking(replace(theirs, hand=in_order(hand))) for hand in hands)


def _lets_out(view: View, move: Move) -> bool:
    return isinstance(move, Discard) and len(move.cards) < len(view.hand) and lets_next_out(view, move.cards[-1])


def _has_a_safe_discard(view: View) -> bool:
    return not all(lets_next_out(view, card) for card in discardable(view.hand))


def _throws_a_joker(move: Move) -> bool:
    return isinstance(move, Discard) and JOKER in move.cards


def _spends_a_joker(move: Move) -> bool:
    return move.card == JOKER if isinstance(move, Add) else isinstance(move, Lay | Discard) and JOKER in move.cards

"""Whether a discard can be taken with any hope of ending the turn, and how a card that is owed can be laid."""

from bot.engine.cards import JOKER, suit_of
from bot.games.rummy.rules.legal import adds_and_swaps, new_melds
from bot.games.rummy.rules.melds import is_set, run_start
from bot.games.rummy.rules.moves import Add, Laying, Swap
from bot.games.rummy.rules.opening import best_opening
from bot.games.rummy.rules.turn import after_laying, after_taking
from bot.games.rummy.rules.view import View

Way = tuple[Laying, ...]


def can_use_take(view: View) -> bool:
    """Says whether the seat may take the discard, and could then do all that taking it requires."""
    if view.too_early_to_take:
        return False
    taken = after_taking(view)
    if taken.took_to_open:
        return best_opening(taken) is not None
    return not taken.owed or bool(ways_to_lay_owed(taken))


def ways_to_lay_owed(view: View) -> list[Way]:
    """Returns the shortest ways in which a seat that has opened can lay the card that it took.

    It may first need a joker from the table, or to add the cards that lie between that card and a run.
    """
    owed, seen = view.owed or "", set()
    reached: list[tuple[Way, View]] = [((), view)]
    while reached:
        if ways := [(*way, move) for way, then in reached for move in _laying(then, owed)]:
            return ways
        further = []
        for way, then in reached:
            for move in (move for move in adds_and_swaps(then) if _may_help(then, move, owed)):
                after = after_laying(then, [move])
                if (after.hand, after.melds) not in seen:
                    seen.add((after.hand, after.melds))
                    further.append(((*way, move), after))
        reached = further
    return []


def _laying(view: View, card: str) -> list[Laying]:
    placed = (move for move in adds_and_swaps(view) if move.card == card)
    return [*placed, *(lay for lay in new_melds(view) if card in lay.cards)]


def _may_help(view: View, move: Add | Swap, owed: str) -> bool:
    meld = view.melds[move.number - 1].cards
    if isinstance(move, Swap):
        return True
    return JOKER in meld if is_set(meld) else owed == JOKER or run_start(meld)[1] == suit_of(owed)

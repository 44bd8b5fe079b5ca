"""The order in which a seat's hand is shown."""

from bot.engine.cards import JOKER, RANKS, in_order, rank_of
from bot.engine.deck import Cards, without
from bot.engine.marks import Sort
from bot.games.rummy.rules.opening import best_in_hand, thrifty_opening
from bot.games.rummy.rules.view import View


def hand_in_groups(view: View, sort: Sort) -> list[Cards]:
    """Returns the hand with jokers last. By `melds`, each meld that the panel names comes first, as a group."""
    if sort == "rank":
        return [tuple(sorted(in_order(view.hand), key=_rank_order))]
    if sort == "suit":
        return [in_order(view.hand)]
    may_open = view.my_turn and not (view.must_draw or view.too_early_to_lay) and view.must_still_open
    opening = thrifty_opening(view) if may_open else None
    # An opening that begins with a swap lays a joker which is not in the hand yet.
    is_in_hand = opening is not None and len(opening.melds) == len(opening.moves)
    melds = (opening if opening and is_in_hand else best_in_hand(view)).melds
    return [*melds, in_order(without(view.hand, *(card for meld in melds for card in meld)))]


def sorted_hand(view: View, sort: Sort) -> Cards:
    return tuple(card for group in hand_in_groups(view, sort) for card in group)


def _rank_order(card: str) -> int:
    return len(RANKS) if card == JOKER else RANKS.index(rank_of(card))

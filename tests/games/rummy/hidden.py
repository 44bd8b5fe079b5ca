"""What a seat cannot see in Rummy, for the conformance test."""

from dataclasses import replace

from bot.engine.cards import in_order
from bot.engine.deck import without
from bot.games.rummy.rules.moves import DRAW


def all_cards(state):
    hands = [card for seat in state.seats for card in seat.hand]
    return [*hands, *state.stock, *state.pile, *(card for meld in state.melds for card in meld.cards)]


def redeal(state, seat, rng):
    """Shuffle the stock with the unshown cards of other hands, change the seed, and drop another seat's steps."""
    steps = state.steps if seat == state.mover else ()
    drew = DRAW in steps
    known_stock = state.stock[:drew]
    others = [] if state.mover is None else [index for index in range(len(state.seats)) if index + 1 != seat]
    unshown = {index: without(state.seats[index].hand, *state.seats[index].shown) for index in others}
    pool = [*state.stock[drew:], *(card for cards in unshown.values() for card in cards)]
    rng.shuffle(pool)
    seats = list(state.seats)
    for index, cards in unshown.items():
        seats[index] = replace(seats[index], hand=in_order([*seats[index].shown, *(pool.pop() for _ in cards)]))
    # A draw from an empty stock is worked out from the seed, so the seed must stay for that card to.
    seed = state.seed if drew and not state.stock else f"{rng.getrandbits(128):032x}"
    return replace(state, seed=seed, seats=tuple(seats), stock=(*known_stock, *pool), steps=steps)

"""What the conformance test needs to know of Sequence's secrets."""

from dataclasses import replace
from itertools import chain

from bot.engine.deck import deal


def redeal(state, seat, rng):
    """The state with another seed, and the stock and every other seat's hand dealt afresh."""
    piles = state.piles
    others = [() if holder == seat else hand for holder, hand in enumerate(piles.hands, 1)]
    unseen = [*piles.stock, *chain.from_iterable(others)]
    rng.shuffle(unseen)
    dealt, stock = deal(tuple(unseen), map(len, others))
    hands = tuple(piles.hands[holder - 1] if holder == seat else hand for holder, hand in enumerate(dealt, 1))
    return replace(state, seed=f"{rng.getrandbits(128):032x}", piles=replace(piles, hands=hands, stock=stock))


def all_cards(state):
    return [*state.piles.stock, *chain(*state.piles.hands, *state.piles.discards)]

from dataclasses import replace

from bot.engine.deck import deal


def redeal(state, seat, rng):
    others = [hand for number, hand in enumerate(state.hands, 1) if number != seat]
    unseen = [*state.stock, *(card for hand in others for card in hand)]
    dealt, stock = deal(tuple(rng.sample(unseen, len(unseen))), map(len, others))
    fresh = iter(dealt)
    hands = tuple(hand if number == seat else next(fresh) for number, hand in enumerate(state.hands, 1))
    return replace(state, hands=hands, stock=stock)


def all_cards(state):
    return [card for pile in (*state.hands, state.stock, state.played) for card in pile]

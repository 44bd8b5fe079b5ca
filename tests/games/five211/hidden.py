"""What 5211 hides, for the conformance test."""

from dataclasses import replace

from bot.engine.deck import deal
from bot.games.five211.rules.cards import in_order


def redeal(state, seat, rng):
    """Other seats get new hands, and those that have picked get new picks."""
    others = [index for index in range(len(state.hands)) if index + 1 != seat]
    piles = [state.put_away, *(state.hands[index] for index in others)]
    unseen = [*state.stock, *(card for pile in piles for card in pile)]
    rng.shuffle(unseen)
    (put_away, *dealt), stock = deal(tuple(unseen), map(len, piles))
    hands, picks = list(state.hands), list(state.picks)
    for index, hand in zip(others, dealt, strict=True):
        hands[index] = in_order(hand)
        picks[index] = in_order(rng.sample(hand, len(picks[index])))
    return replace(state, put_away=put_away, stock=stock, hands=tuple(hands), picks=tuple(picks))


def all_cards(state):
    played = [row for shown in (*state.finished, state.shown) for row in shown]
    return [card for pile in (state.put_away, state.stock, *state.hands, *played) for card in pile]

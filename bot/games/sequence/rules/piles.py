"""Where the 104 cards are, and the ways in which they move."""

from dataclasses import dataclass
from itertools import chain

from bot.engine.cards import label
from bot.engine.deck import Cards, shuffle, without
from bot.engine.errors import Illegal
from bot.message import msg


@dataclass(frozen=True, slots=True)
class Piles:
    hands: tuple[Cards, ...]
    discards: tuple[Cards, ...]
    """Each seat has one pile, with its oldest card first."""
    stock: Cards
    shuffles: int
    """There have been so many shuffles, which is also the number of the next."""

    def after_discard(self, seat: int, card: str) -> "Piles":
        """Raises `Illegal` if the seat does not hold the card."""
        hand = self.hands[seat - 1]
        if card not in hand:
            raise Illegal(msg("There is no {card} in your hand.", card=label(card)))
        discards = _with(self.discards, seat, (*self.discards[seat - 1], card))
        return Piles(_with(self.hands, seat, without(hand, card)), discards, self.stock, self.shuffles)

    def after_draw(self, seat: int, seed: str) -> "Piles":
        """An empty stock is first made anew from all the discards."""
        discards, stock, shuffles = self.discards, self.stock, self.shuffles
        if not stock:
            stock = shuffle(chain.from_iterable(discards), seed, shuffles)
            discards, shuffles = ((),) * len(discards), shuffles + 1
        return Piles(_with(self.hands, seat, (*self.hands[seat - 1], stock[0])), discards, stock[1:], shuffles)


def _with(piles: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*piles[: seat - 1], cards, *piles[seat:])

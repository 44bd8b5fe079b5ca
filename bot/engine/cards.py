"""Playing cards, written as in records: `10H`, `QS`, and `JK` for a joker."""

from collections.abc import Iterable
from random import Random

from bot.engine.deck import Cards
from bot.message import CardName, InARow, Message, msg, rank_letter

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("S", "H", "D", "C")
JOKER = "JK"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

# U+FE0E keeps a suit from being drawn as a dark emoji on Discord's dark ground.
SYMBOLS = {"S": "♠\ufe0e", "H": "♥\ufe0e", "D": "♦\ufe0e", "C": "♣\ufe0e"}
_ORDER = {card: place for place, card in enumerate((*DECK, JOKER))}


def rank_of(card: str) -> str:
    return card[:-1]


def suit_of(card: str) -> str:
    return card[-1]


def lettered(card: str, language: str) -> str:
    """Returns a card for drawing, with its rank as that language's cards show it: `QS` is `DS` in French."""
    return card if card == JOKER else rank_letter(rank_of(card), language) + suit_of(card)


def label(card: str) -> Message | CardName:
    """Returns a card as a value for a sentence."""
    return msg("Joker") if card == JOKER else CardName(rank_of(card), SYMBOLS[suit_of(card)])


def labels(cards: Iterable[str]) -> InARow:
    return InARow(list(map(label, cards)))


def in_order(cards: Iterable[str]) -> Cards:
    """Returns the cards by suit, and then by rank from the ace up, with jokers last."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def cut(players: int, rng: Random) -> tuple[int, str]:
    """Have everyone cut a card, with aces high and ties cut again. Returns the index of the lowest, and their card."""
    cutting = list(range(players))
    while True:
        drawn = dict(zip(cutting, rng.sample(DECK, len(cutting)), strict=True))
        heights = {player: (RANKS.index(rank_of(card)) - 1) % len(RANKS) for player, card in drawn.items()}
        cutting = [player for player in cutting if heights[player] == min(heights.values())]
        if len(cutting) == 1:
            return cutting[0], drawn[cutting[0]]

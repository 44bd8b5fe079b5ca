"""5211's cards, written as in records: a colour's letter, then a value."""

from collections.abc import Iterable

from bot.engine.deck import Cards

COLOURS = ("B", "G", "Y", "O", "P")
COPIES = {1: 5, 2: 6, 3: 5, 4: 2, 5: 1, 6: 1}
"""This is how many cards of each value a colour has."""
DECK: Cards = tuple(f"{colour}{value}" for colour in COLOURS for value, n in COPIES.items() for _ in range(n))

KODODOS = "K"
"""This stands in place of a colour when the Kododos score."""

_ORDER = {card: place for place, card in enumerate(DECK)}


def colour_of(card: str) -> str:
    return card[0]


def value_of(card: str) -> int:
    return int(card[1])


def is_kododo(card: str) -> bool:
    return card[1] == "1"


def in_order(cards: Iterable[str]) -> Cards:
    """Returns the cards by colour, and then by value."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))

"""The shuffle that anyone can check, for any kind of card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256

from bot.engine.errors import Unplayable

Cards = tuple[str, ...]


def shuffle(cards: Iterable[str], seed: str, number: int) -> Cards:
    """Returns shuffle `number` of a game, top card first: the cards sorted by SHA-256 of `seed:number:card:copy`."""
    keyed = [
        (sha256(f"{seed}:{number}:{card}:{copy}".encode()).digest(), card)
        for card, copies in Counter(cards).items()
        for copy in range(copies)
    ]
    return tuple(card for _, card in sorted(keyed))


def first_shuffle(cards: Iterable[str], seed: str, stack: Sequence[str]) -> Cards:
    """Returns shuffle 0, with the stacked cards moved to the top."""
    rest = list(shuffle(cards, seed, 0))
    for card in stack:
        if card not in rest:
            raise Unplayable(f"The stack holds {card[:10]!a} more often than this game's deck does.")
        rest.remove(card)
    return (*stack, *rest)


def deal(stock: Cards, sizes: Iterable[int]) -> tuple[tuple[Cards, ...], Cards]:
    """Deal hands in blocks from the top. Returns them and the rest of the stock."""
    hands = []
    for size in sizes:
        hands.append(stock[:size])
        stock = stock[size:]
    return tuple(hands), stock


def without(cards: Cards, *removed: str) -> Cards:
    """Returns the cards less one copy of each removed card, which must be there."""
    rest = list(cards)
    for card in removed:
        rest.remove(card)
    return tuple(rest)


def seed_digest(seed: str) -> str:
    """Returns what a table shows at its start, to prove afterwards that the deck never changed."""
    return sha256(seed.encode()).hexdigest()

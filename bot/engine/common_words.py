"""Seats and playing cards in words, for every game."""

from collections.abc import Iterable
from functools import lru_cache

from bot.engine.base import Names
from bot.engine.cards import JOKER, SYMBOLS, rank_of, suit_of
from bot.i18n import Language


def seat_name(seat: int, names: Names, viewer: int | None, lang: Language) -> str:
    """Returns text such as `Ana (you)`."""
    name = names[seat - 1]
    if seat == viewer and name != lang.tr("You"):
        name = lang.tr("{name} (you)", name=name)
    return unbroken(name)


def unbroken(name: str) -> str:
    """No line may break after a computer's mark."""
    return name.replace("🤖 ", "🤖\N{NO-BREAK SPACE}")


@lru_cache(maxsize=512)
def pretty(card: str, lang: Language) -> str:
    """Returns a card as players read it: `7♠`."""
    return lang.tr("Joker") if card == JOKER else lang.rank(rank_of(card)) + SYMBOLS[suit_of(card)]


def pretty_all(cards: Iterable[str], lang: Language) -> str:
    return " ".join(pretty(card, lang) for card in cards)


def tight(cards: Iterable[str], lang: Language) -> str:
    """`6♠7♠🃏`: cards where room is short."""
    return "".join("🃏" if card == JOKER else pretty(card, lang) for card in cards)


def of_suit(ranks: str, suit: str, lang: Language) -> str:
    match suit:
        case "S":
            return lang.tr("{ranks} of spades", ranks=ranks)
        case "H":
            return lang.tr("{ranks} of hearts", ranks=ranks)
        case "D":
            return lang.tr("{ranks} of diamonds", ranks=ranks)
    return lang.tr("{ranks} of clubs", ranks=ranks)


def spoken(cards: Iterable[str], lang: Language) -> str:
    """Returns text such as `7 of spades, joker`: cards for a screen reader, which may skip a suit's symbol."""
    return ", ".join([_spoken(card, lang) for card in cards])


@lru_cache(maxsize=512)
def _spoken(card: str, lang: Language) -> str:
    return lang.tr("joker") if card == JOKER else of_suit(lang.rank(rank_of(card)), suit_of(card), lang)

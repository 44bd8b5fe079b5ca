"""Sets and runs: what they are worth, and what fits them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from bot.engine.cards import JOKER, RANKS, SUITS, rank_of, suit_of
from bot.engine.deck import Cards
from bot.games.rummy.rules.moves import End
from bot.games.rummy.rules.rule_sets import RuleSet

SMALLEST_MELD = 3
LOW_ACE, HIGH_ACE = 1, 14
"""A run starts no lower than the first of these heights, and stops no higher than the second."""


@dataclass(frozen=True, slots=True)
class Meld:
    """This is a meld on the table."""

    cards: Cards
    owner: int
    """This is the seat that laid it."""

    @property
    def faces(self) -> tuple[tuple[str, str], ...]:
        """Returns the (rank, suit) that each card is or stands for.

        A set's joker has the suit "" while several would do.
        """
        if not is_set(self.cards):
            return tuple((rank_of(card), suit_of(card)) for card in run_faces(self.cards))
        missing = missing_from_set(self.cards)
        open_suit = suit_of(missing[0]) if len(missing) == 1 else ""
        return tuple((rank_of(missing[0]), open_suit) if c == JOKER else (rank_of(c), suit_of(c)) for c in self.cards)


def card_at(height: int, suit: str) -> str:
    return RANKS[(height - 1) % len(RANKS)] + suit


def value_of(cards: Iterable[str], rule_set: RuleSet) -> int:
    """Returns what these cards cost if they are left in the hand."""
    return sum(rule_set.values[card] for card in cards)


def is_set(meld: Cards) -> bool:
    return JOKER not in meld[:2] and rank_of(meld[0]) == rank_of(meld[1])


def missing_from_set(meld: Cards) -> Cards:
    return tuple(card for suit in SUITS if (card := rank_of(meld[0]) + suit) not in meld)


def run_start(run: Cards) -> tuple[int, str]:
    """Returns the height of a run's first card, and its suit. An ace is low only when nothing stands before it."""
    place, card = next((place, card) for place, card in enumerate(run) if card != JOKER)
    height = RANKS.index(rank_of(card)) + 1
    return (HIGH_ACE if height == LOW_ACE and place else height) - place, suit_of(card)


@lru_cache(maxsize=4096)
def run_faces(run: Cards) -> Cards:
    """Returns the run with each joker as the card that it stands for."""
    start, suit = run_start(run)
    return tuple(card_at(start + place, suit) for place in range(len(run)))


@lru_cache(maxsize=8192)
def points(meld: Cards, rule_set: RuleSet) -> int:
    if is_set(meld):
        return rule_set.values[meld[0]] * len(meld)
    from_the_ace = run_start(meld)[0] == LOW_ACE
    return value_of(run_faces(meld), rule_set) - (rule_set.ace - rule_set.low_ace) * from_the_ace


@lru_cache(maxsize=4096)
def is_pure(meld: Cards) -> bool:
    """Says whether a meld is a run with three real cards in a row."""
    rows = (meld[start : start + SMALLEST_MELD] for start in range(len(meld) - SMALLEST_MELD + 1))
    return not is_set(meld) and any(JOKER not in row for row in rows)


@lru_cache(maxsize=4096)
def additions(meld: Cards) -> tuple[tuple[str, End | None], ...]:
    """Each card that can be added, with the end that it goes on (None in a set), the high end first."""
    if is_set(meld):
        return tuple((card, None) for card in missing_from_set(meld)) if len(meld) < len(SUITS) else ()
    start, suit = run_start(meld)
    ends: tuple[tuple[End, int], ...] = (("high", start + len(meld)), ("low", start - 1))
    return tuple(
        (card, end) for end, height in ends if LOW_ACE <= height <= HIGH_ACE for card in (card_at(height, suit), JOKER)
    )


@lru_cache(maxsize=4096)
def replacements(meld: Cards, rule_set: RuleSet) -> Cards:
    """Returns the cards that can be swapped for one of the meld's jokers."""
    if JOKER not in meld:
        return ()
    if is_set(meld):
        return missing_from_set(meld) if len(meld) - meld.count(JOKER) >= rule_set.real_cards_to_swap else ()
    return tuple(dict.fromkeys(face for card, face in zip(meld, run_faces(meld), strict=True) if card == JOKER))


def takers(melds: Iterable[Meld], card: str, rule_set: RuleSet) -> tuple[list[int], list[int]]:
    """Returns the numbers of the melds to which a card can be added, and of those in which it can replace a joker."""
    table = [(number, meld.cards) for number, meld in enumerate(melds, 1)]
    return (
        [number for number, meld in table if _fits(meld, card, rule_set)],
        [number for number, meld in table if card in replacements(meld, rule_set)],
    )


def _fits(meld: Cards, card: str, rule_set: RuleSet) -> bool:
    return card in dict(additions(meld)) and (card != JOKER or rule_set.allows_jokers((*meld, card), opening=False))


def set_of(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=lambda card: len(SUITS) if card == JOKER else SUITS.index(suit_of(card))))


def added(meld: Cards, card: str, end: End | None) -> Cards:
    """Returns the meld with one of its `additions`."""
    if end is None:
        return set_of((*meld, card))
    return (card, *meld) if end == "low" else (*meld, card)


def swapped(meld: Cards, card: str) -> Cards:
    """Returns the meld with one of its `replacements` in place of the joker."""
    if is_set(meld):
        return set_of((*meld[:-1], card))
    place = list(zip(meld, run_faces(meld), strict=True)).index((JOKER, card))
    return (*meld[:place], card, *meld[place + 1 :])

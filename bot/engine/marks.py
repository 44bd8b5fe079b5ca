"""What a picture shows besides a view: who sits where, what it points at, who is crowned, and how a hand is sorted."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.deck import Cards

Sort = Literal["melds", "suit", "rank"]
Spellings = tuple[str, ...]
"""These are the ways to write one player's name, the best first. A picture draws the first that its font has."""


@dataclass(frozen=True, slots=True)
class Targets:
    """The things that one move is about. Whatever a picture does not show is ignored."""

    cards: Cards = ()
    """These are cards of the hand. A card that is named once marks one of two equal cards."""
    squares: tuple[int, ...] = ()
    melds: tuple[int, ...] = ()
    """Melds are given by number, from 1."""
    pile: Literal["stock", "discard"] | None = None


@dataclass(frozen=True, slots=True)
class Marks:
    suggested: Targets = Targets()
    """A hint, a lesson's target or a review's better move gets a solid frame with an arrow."""
    played: Targets = Targets()
    """The move that a review compares with the suggested one gets a dashed frame with a cross."""
    winners: tuple[int, ...] | None = None
    """These seats are crowned, where the table's outcome is not that of the rules. An empty tuple crowns nobody."""
    sort: Sort = "suit"
    """The hand is drawn in this order, in a game that lets its player choose."""
    names: tuple[Spellings, ...] = ()
    """A seat that has no name that can be drawn shows its number."""
    language: str = "en"
    """Cards bear the letters of this language."""


NO_MARKS = Marks()
SUGGESTED, PLAYED = "▼", "✕"
"""A message's text names the two kinds of mark by these symbols."""

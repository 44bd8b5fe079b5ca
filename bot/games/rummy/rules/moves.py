"""The moves. Those that make up a turn are stored, in states and events."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.deck import Cards

End = Literal["low", "high"]


@dataclass(frozen=True, slots=True)
class Draw:
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class Take:
    kind: Literal["take"] = "take"


@dataclass(frozen=True, slots=True)
class Lay:
    cards: Cards
    kind: Literal["meld"] = "meld"


@dataclass(frozen=True, slots=True)
class Add:
    number: int
    """Melds are numbered from 1."""
    card: str
    end: End | None = None
    kind: Literal["add"] = "add"


@dataclass(frozen=True, slots=True)
class Swap:
    number: int
    card: str
    kind: Literal["swap"] = "swap"


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class Discard:
    cards: Cards
    """A seat that goes out may throw jokers with its last card. They come first, and that card lands on top."""


Laying = Lay | Add | Swap
Step = Draw | Take | Laying
"""A step is something done before the discard."""
Move = Step | Undo | Discard

DRAW = Draw()
TAKE = Take()
UNDO = Undo()

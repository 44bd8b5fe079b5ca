"""What everyone at the table learns from a move."""

from dataclasses import dataclass
from typing import Literal

from bot.games.sequence.rules.board import Five


@dataclass(frozen=True, slots=True)
class Placed:
    seat: int
    team: int
    card: str
    square: int
    sequences: tuple[Five, ...]
    """The chip completed these sequences."""
    kind: Literal["placed"] = "placed"


@dataclass(frozen=True, slots=True)
class Removed:
    seat: int
    team: int
    card: str
    square: int
    owner: int
    """This is the team whose chip it was."""
    kind: Literal["removed"] = "removed"


@dataclass(frozen=True, slots=True)
class Traded:
    seat: int
    card: str
    kind: Literal["traded"] = "traded"


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True, slots=True)
class CardLost:
    """The seat had still not drawn when the next seat played and drew."""

    seat: int
    kind: Literal["card_lost"] = "card_lost"


@dataclass(frozen=True, slots=True)
class Penalised:
    team: int
    kind: Literal["penalised"] = "penalised"


@dataclass(frozen=True, slots=True)
class Forfeited:
    seat: int
    card: str
    kind: Literal["forfeited"] = "forfeited"


SequenceEvent = Placed | Removed | Traded | Passed | CardLost | Penalised | Forfeited

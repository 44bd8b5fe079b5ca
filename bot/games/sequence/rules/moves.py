"""The moves of Sequence."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class PlayCard:
    """Puts a chip on a square or, with a one-eyed jack, takes one off."""

    card: str
    square: int
    ends: tuple[int, int] | None = None
    """These are the ends of the sequence that the player chooses, in board order."""


@dataclass(frozen=True, slots=True)
class Trade:
    card: str


@dataclass(frozen=True, slots=True)
class Pass:
    pass


@dataclass(frozen=True, slots=True)
class Draw:
    pass


@dataclass(frozen=True, slots=True)
class Penalty:
    team: int


@dataclass(frozen=True, slots=True)
class Forfeit:
    card: str


SequenceMove = PlayCard | Trade | Pass | Draw | Penalty | Forfeit

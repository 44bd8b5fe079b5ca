"""Why something was refused. A refusal is data, which `wording.explain` puts into its reader's language."""

from dataclasses import astuple, dataclass
from typing import Any, TypeVar, dataclass_transform


class Refusal(Exception):
    """A request that changes nothing. It is shown to the person who asked, and never logged."""


class Malformed(Refusal):
    """The text is not a move of this game."""


class Illegal(Refusal):
    """The rules do not allow this move now."""


class Ambiguous(Refusal):
    """The text could mean several moves."""


class Unplayable(Refusal):
    """These players, options or cards do not make a game."""


Cause = TypeVar("Cause", bound=Refusal)


@dataclass_transform(eq_default=False)
def cause(kind: type[Cause]) -> type[Cause]:
    """Make a refusal a dataclass that prints as its name alone, since its fields may be cards in a hand."""
    made: Any = dataclass(eq=False, repr=False)(kind)
    made.__str__ = made.__repr__ = lambda self: kind.__name__
    made.__reduce__ = lambda self: (kind, astuple(self))
    return kind


@cause
class GameOver(Illegal): ...


@cause
class NotYourTurn(Illegal):
    mover: int


@cause
class NoSuchSeat(Illegal):
    players: int


@cause
class MoveTooLong(Malformed):
    length: int
    limit: int


@cause
class SeveralMoves(Ambiguous):
    notations: tuple[str, ...]


@cause
class WrongPlayerCount(Unplayable):
    players: int
    allowed: tuple[int, ...]


@cause
class NotASwitch(Unplayable):
    key: str


@cause
class OptionOutOfRange(Unplayable):
    key: str
    lowest: int
    highest: int

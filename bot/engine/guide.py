"""The shapes of a game's illustrated rules and of its lesson. Both are replayed, so neither can go stale."""

from dataclasses import dataclass, field

from bot.engine.options import Options

Script = tuple[tuple[int, str], ...]
"""A script is a list of moves as in a record, each a seat and its notation."""


@dataclass(frozen=True, slots=True)
class Example:
    """A position, reached by replaying moves on a stacked deal."""

    players: int
    stack: tuple[str, ...] = ()
    moves: Script = ()
    options: Options = field(default_factory=dict)
    seed: str = "example"


@dataclass(frozen=True, slots=True)
class Page:
    """One page of the rules: a few short lines that fit a phone's screen with their picture."""

    title: str
    text: str
    example: Example
    seat: int | None = None
    """Whose view is drawn; None for a spectator's."""


@dataclass(frozen=True, slots=True)
class Step:
    """One thing to learn. The learner sits in seat 1."""

    text: str
    """Says what just happened, teaches one thing, and names the control to tap."""
    moves: tuple[str, ...]
    """The right control plays these moves. Any other move is turned back, and the step waits."""
    replies: Script = ()
    """The other seats then make these moves."""


@dataclass(frozen=True, slots=True)
class Lesson:
    start: Example
    steps: tuple[Step, ...]
    farewell: str

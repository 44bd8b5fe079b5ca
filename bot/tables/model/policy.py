"""What sets one kind of table apart from another, so that the path of a move need not ask which kind it is."""

from dataclasses import dataclass
from typing import Literal

PRACTICE = "practice"


@dataclass(frozen=True)
class Stage:
    """Where in a cup a game is played."""

    name: str
    """This is the cup's own name, if it has one."""
    is_knockout: bool
    round: int
    rounds: int
    """0 for a league whose matches are all played at once."""


@dataclass(frozen=True, kw_only=True)
class TablePolicy:
    """A policy is stored with its table, so a new field needs a default."""

    kind: str = ""
    """Names the feature that opened it, which may add to the result: see `TableScreens.register_result`."""
    place: Literal["channel", "thread", "private"] = "channel"
    """`channel` falls back to a thread if the channel has a table. A private table has no board, channel or DMs."""
    only_for: tuple[int, ...] | None = None
    """Only these people may sit. None means anyone."""
    rating: Literal["never", "limited", "always"] = "limited"
    """`limited` is rated unless the host makes it casual, a computer plays, or the day's rated games are used up."""
    counted: bool = True
    """Whether the result goes into histories and standings."""
    limited: bool = True
    """Whether the limits on open tables may refuse it."""
    hints: bool = True
    """A rated table has none in any case."""
    may_abandon: bool = True
    may_rematch: bool = True
    fixed_seats: bool = False
    """Whether people play in the order given, with no cut and no draw for teams."""
    steady_computers: bool = False
    """Whether the same moves always get the same replies."""
    turn_seconds: int = 0
    """At a live table, this replaces the usual length of a turn."""
    par: int | None = None
    """This is the score to beat."""
    cup: int = 0
    """This is the id of the cup that it is played for."""
    stage: Stage | None = None
    secret_until: float = 0.0
    """The seed and the moves stay hidden until then, even if the game is over."""

    def admits(self, user_id: int) -> bool:
        return self.only_for is None or user_id in self.only_for

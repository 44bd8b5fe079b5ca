"""The whole game, secrets included."""

from dataclasses import dataclass, field

from bot.engine.deck import Cards
from bot.games.rummy.rules.melds import Meld
from bot.games.rummy.rules.moves import Step
from bot.games.rummy.rules.scoring import DealResult
from bot.games.rummy.rules.view import FinalTable, Rules


@dataclass(frozen=True, slots=True)
class Seat:
    hand: Cards
    opened: bool = False
    shown: Cards = ()
    """These are the part of the hand that everyone saw go into it."""


@dataclass(frozen=True, slots=True)
class State:
    """The table as it stood when this turn began, and the `steps` taken since.

    Only a discard changes the table. So `undo` just drops a step, and nobody else can glimpse a turn half played.
    """

    seed: str = field(repr=False)
    rules: Rules
    shuffles: int
    seats: tuple[Seat, ...]
    stock: Cards
    """The top card comes first."""
    pile: Cards = ()
    """The top card comes last."""
    melds: tuple[Meld, ...] = ()
    steps: tuple[Step, ...] = ()
    turns: int = 0
    """So many turns have ended in this deal."""
    earlier_turns: int = 0
    """So many turns ended in the deals before this one."""
    results: tuple[DealResult, ...] = ()
    last_table: FinalTable | None = field(default=None, compare=False)
    """This is kept only to be shown.

    It is not compared, since an older snapshot lacks it and must still equal its replay.
    """

    @property
    def mover(self) -> int | None:
        if len(self.results) == self.rules.deals:
            return None
        return (len(self.results) + self.turns) % len(self.seats) + 1

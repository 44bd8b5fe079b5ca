"""How a deal ends."""

from dataclasses import dataclass

from bot.engine.deck import Cards
from bot.games.rummy.rules.melds import value_of
from bot.games.rummy.rules.rule_sets import RuleSet

TURNS_EACH = 50
"""A deal ends with nobody out once every seat has had this many turns."""


@dataclass(frozen=True, slots=True)
class Tally:
    """This is how one seat finished a deal."""

    left: Cards
    """This is the sorted hand, which everyone sees at the end. It is empty for the seat that went out."""
    opened: bool
    score: int
    """This is what the deal added to the seat's total, after any doubling."""


@dataclass(frozen=True, slots=True)
class DealResult:
    tallies: tuple[Tally, ...]
    """Seat 1 comes first."""
    doubled: bool
    """Whether `double_hand` doubled the scores."""

    @property
    def out(self) -> int | None:
        """Returns the seat that went out, or None if the turns ran out."""
        return next((seat for seat, tally in enumerate(self.tallies, 1) if not tally.left), None)


def penalty(left: Cards, rule_set: RuleSet, *, opened: bool) -> int:
    return value_of(left, rule_set) if opened or rule_set.never_opened is None else rule_set.never_opened


def tally(left: Cards, rule_set: RuleSet, *, opened: bool, doubled: bool) -> Tally:
    score = penalty(left, rule_set, opened=opened) if left else rule_set.going_out
    return Tally(left, opened, score * (2 if doubled else 1))

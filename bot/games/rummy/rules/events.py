"""What everyone learns from a discard: the whole turn. No other move tells them anything."""

from dataclasses import dataclass

from bot.engine.deck import Cards
from bot.games.rummy.rules.moves import Laying
from bot.games.rummy.rules.rule_sets import USUAL, Name
from bot.games.rummy.rules.scoring import DealResult


@dataclass(frozen=True, slots=True)
class Turn:
    seat: int
    deal: int
    taken: str | None
    """This is the discard that the seat took, if it took one."""
    reshuffled: bool
    """Whether the seat's draw made a new stock of the pile."""
    laid: tuple[Laying, ...]
    opened: bool
    """Whether the seat opened in this turn."""
    discarded: Cards
    result: DealResult | None
    """There is a result only if the discard ended the deal."""
    rules: Name = USUAL
    """The rule set says what the melds were worth."""

"""What one seat, or a spectator, may see.

A turn is its maker's secret until the discard: everyone else sees the table as it stood when the turn began.
"""

from dataclasses import dataclass, field

from bot.engine.deck import Cards
from bot.games.rummy.rules.melds import Meld, is_pure, points
from bot.games.rummy.rules.moves import Add, Lay, Step, Swap, Take
from bot.games.rummy.rules.rule_sets import RULE_SETS, USUAL, Name, RuleSet
from bot.games.rummy.rules.scoring import DealResult


@dataclass(frozen=True, slots=True)
class Rules:
    deals: int = 1
    opening: int = 51
    use_taken: bool = False
    double_hand: bool = False
    name: Name = USUAL

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.name]


@dataclass(frozen=True, slots=True)
class Player:
    """What everyone knows of a seat, as of its last discard."""

    cards: int
    """This is how many it holds."""
    opened: bool
    shown: Cards
    """These are cards that all saw go into its hand, from the pile or by a swap, and have not seen come out."""


@dataclass(frozen=True, slots=True)
class FinalTable:
    """What lay on the table when a deal ended."""

    melds: tuple[Meld, ...]
    pile: Cards
    stock: int


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    """Whose view this is; None for a spectator's."""
    rules: Rules
    players: tuple[Player, ...]
    """Seat 1 comes first."""
    mover: int | None
    """This is the seat whose turn it is, or None once the game is over."""
    turns: int
    """This is how many turns have ended in this deal."""
    results: tuple[DealResult, ...]
    """This has every finished deal, oldest first. Once the game is over, the last has the hands left on the table."""
    melds: tuple[Meld, ...]
    """Meld 1 comes first. `Meld.owner` laid it, and `Meld.faces` says what each joker stands for."""
    pile: Cards
    """These are the discards, all of which were laid face up. The last is on top, and there may be none."""
    stock: int
    """This is how many cards are left to draw."""
    hand: Cards = ()
    """These are the seat's own cards, by suit and rank with jokers last, or none for a spectator."""
    steps: tuple[Step, ...] = ()
    """This has what the seat has done so far in its own turn, or none for anyone else."""
    drawn: str | None = None
    """This is the card that the seat drew or took in this turn. It may since have left the hand."""
    last_table: FinalTable | None = field(default=None, repr=False)
    """This is the final table of the deal before, during this deal's first round."""

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules.name]

    @property
    def over(self) -> bool:
        return self.mover is None

    @property
    def deal(self) -> int:
        """Returns the number of the deal on the table, from 1."""
        return len(self.results) + (not self.over)

    @property
    def totals(self) -> tuple[int, ...]:
        """Returns each seat's score over the finished deals."""
        return tuple(sum(result.tallies[index].score for result in self.results) for index in range(len(self.players)))

    @property
    def first_round(self) -> bool:
        return self.turns < len(self.players)

    @property
    def too_early_to_lay(self) -> bool:
        return self.first_round and not self.rule_set.lays_in_first_round

    @property
    def too_early_to_take(self) -> bool:
        return self.first_round and self.rule_set.take == "bound"

    @property
    def my_turn(self) -> bool:
        return self.seat is not None and self.seat == self.mover

    @property
    def must_draw(self) -> bool:
        """Says whether the seat has yet to draw or take. The deal's first turn does neither."""
        return self.my_turn and self.turns > 0 and not self.steps

    @property
    def new_melds(self) -> range:
        """Returns the numbers of the melds that the seat has laid in this turn."""
        laid = sum(isinstance(step, Lay) for step in self.steps)
        return range(len(self.melds) - laid + 1, len(self.melds) + 1)

    @property
    def laid_points(self) -> int:
        """Returns what this turn's new melds were worth when they were laid."""
        return sum(points(step.cards, self.rule_set) for step in self.steps if isinstance(step, Lay))

    @property
    def opened(self) -> bool:
        """Says whether the seat opened in an earlier turn."""
        return self.seat is not None and self.players[self.seat - 1].opened

    @property
    def shortfall(self) -> int:
        """Returns the points that the seat must still lay in order to open."""
        return 0 if self.opened else max(0, self.rules.opening - self.laid_points)

    @property
    def lacks_pure_run(self) -> bool:
        """Says whether the seat must still lay a pure run in order to open."""
        if self.opened or not self.rule_set.pure_run:
            return False
        return not any(isinstance(step, Lay) and is_pure(step.cards) for step in self.steps)

    @property
    def is_short(self) -> bool:
        """Says whether the seat lacks the points or the pure run of an opening, and so may neither add nor swap."""
        return bool(self.shortfall) or self.lacks_pure_run

    @property
    def must_still_open(self) -> bool:
        """Says whether the seat's melds do not yet make an opening that it could end its turn on."""
        return not self.opened and (self.is_short or self.owed is not None)

    @property
    def took(self) -> bool:
        """Says whether the seat took the discard in this turn."""
        return bool(self.steps) and isinstance(self.steps[0], Take)

    @property
    def taking_opens(self) -> bool:
        """Says whether taking the discard in this turn obliges the seat to open."""
        return not (self.opened or self.first_round or self.rule_set.take == "free")

    @property
    def took_to_open(self) -> bool:
        return self.took and self.taking_opens

    @property
    def owed(self) -> str | None:
        """Returns the taken card while it must still be laid: in a new meld or, once the seat has opened, anyhow."""
        if not self.took or not (self.rule_set.take == "bound" or (self.rules.use_taken and self.taking_opens)):
            return None
        for step in self.steps:
            if isinstance(step, Lay) and self.drawn in step.cards:
                return None
            if self.opened and isinstance(step, Add | Swap) and step.card == self.drawn:
                return None
        return self.drawn

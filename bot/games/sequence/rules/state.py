"""A whole game of Sequence, secrets included."""

from dataclasses import dataclass, field

from bot.engine.base import Setup
from bot.engine.cards import DECK
from bot.engine.deck import deal, first_shuffle
from bot.games.sequence.rules.board import SQUARES, Chips
from bot.games.sequence.rules.piles import Piles
from bot.games.sequence.rules.view import LastPlay, Line

HAND_SIZES = {2: 7, 3: 6, 4: 6, 6: 5, 8: 4, 9: 4, 10: 3, 12: 3}
ROUNDS_OF_PASSES = 3
"""So many rounds of nothing but passes draw the game."""


@dataclass(frozen=True, slots=True)
class SequenceState:
    """Fields that a view has too are explained there."""

    seed: str = field(repr=False)
    teams: int
    strict: bool
    piles: Piles
    chips: Chips = (0,) * len(SQUARES)
    lines: tuple[Line, ...] = ()
    last: LastPlay | None = None
    turns: int = 0
    """So many turns have ended."""
    traded: bool = False
    passes: int = 0
    owed: tuple[int, ...] = ()
    """These seats are owed a card, in the order in which they played."""
    forfeiting: tuple[int, ...] = ()
    one_sequence: bool = False

    @property
    def needed(self) -> int:
        return 1 if self.one_sequence or self.teams == 3 else 2

    @property
    def players(self) -> int:
        return len(self.piles.hands)

    @property
    def on_turn(self) -> int:
        return self.turns % self.players + 1

    @property
    def winner(self) -> int:
        # Only the team that made the latest sequence can have won.
        team = self.lines[-1].team if self.lines else 0
        return team if team and self.score(team) == self.needed else 0

    @property
    def over(self) -> bool:
        return self.passes >= ROUNDS_OF_PASSES * self.players or self.winner != 0

    def score(self, team: int) -> int:
        return [line.team for line in self.lines].count(team)


def start(setup: Setup) -> SequenceState:
    deck = first_shuffle(DECK * 2, setup.seed, setup.stack)
    hands, stock = deal(deck, [HAND_SIZES[setup.players]] * setup.players)
    piles = Piles(hands, discards=((),) * setup.players, stock=stock, shuffles=1)
    options = setup.options
    return SequenceState(
        setup.seed, options["teams"], bool(options["strict"]), piles, one_sequence=bool(options.get("one_sequence"))
    )

"""What a seat, or a spectator, may see of a game of Sequence."""

from dataclasses import dataclass

from bot.engine.deck import Cards
from bot.games.sequence.rules.board import Chips, Five


def team_of(seat: int, teams: int) -> int:
    return (seat - 1) % teams + 1


@dataclass(frozen=True, slots=True)
class Line:
    """A finished sequence."""

    team: int
    squares: Five


@dataclass(frozen=True, slots=True)
class LastPlay:
    seat: int
    card: str
    square: int
    removed: int
    """The team whose chip a one-eyed jack took off the square; 0 when a chip was put on it."""


@dataclass(frozen=True, slots=True)
class SequenceView:
    seat: int | None
    """None for a spectator."""
    hand: Cards
    """The seat's cards, sorted; none for a spectator."""
    playable: tuple[int, ...]
    """The open squares that show a card of the hand, in board order, whoever's turn it is; none once over."""
    dead: Cards
    """The hand's different cards whose two squares are both covered."""
    teams: int
    """2 or 3."""
    needed: int
    """How many sequences win."""
    strict: bool
    chips: Chips
    lines: tuple[Line, ...]
    """The finished sequences, oldest first."""
    last: LastPlay | None
    """The latest chip placed or removed."""
    hand_sizes: tuple[int, ...]
    """One entry a seat."""
    discards: tuple[Cards, ...]
    """Each seat's face-up pile since the last shuffle, oldest card first."""
    stock: int
    """How many cards are left to draw."""
    on_turn: int
    """The seat whose turn it is; meaningless once over."""
    traded: bool
    """Whether a dead card has been traded in this turn."""
    passes: int
    """Passes since the last play."""
    owed: tuple[int, ...]
    """The seats that may still draw for their last play, under the strict rules."""
    forfeiting: tuple[int, ...]
    """The seats that must give up a card for table talk before the game goes on."""
    over: bool
    winner: int
    """The winning team; 0 while the game goes on, and after a draw."""

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def team(self) -> int:
        """The seat's team; 0 for a spectator."""
        return 0 if self.seat is None else team_of(self.seat, self.teams)

    @property
    def my_turn(self) -> bool:
        """Whether the seat may play, trade or pass now."""
        return self.seat == self.on_turn and not self.forfeiting and not self.over

    @property
    def may_draw(self) -> bool:
        return self.seat in self.owed and not self.forfeiting and not self.over

    def seats_of(self, team: int) -> range:
        return range(team, self.players + 1, self.teams)

    def score(self, team: int) -> int:
        return sum(line.team == team for line in self.lines)

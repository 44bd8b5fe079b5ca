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
    """This is the team whose chip a one-eyed jack took off the square, or 0 when a chip was put on it."""


@dataclass(frozen=True, slots=True)
class SequenceView:
    seat: int | None
    """The seat is None for a spectator."""
    hand: Cards
    """These are the seat's cards, sorted, or none for a spectator."""
    playable: tuple[int, ...]
    """These are the open squares that show a card of the hand, in board order, whoever's turn it is, or none once over.
    """
    dead: Cards
    """The hand's different cards whose two squares are both covered."""
    teams: int
    needed: int
    """This is how many sequences win."""
    strict: bool
    chips: Chips
    lines: tuple[Line, ...]
    """These are the finished sequences, oldest first."""
    last: LastPlay | None
    """This is the latest chip placed or removed."""
    hand_sizes: tuple[int, ...]
    """This has one entry for each seat."""
    discards: tuple[Cards, ...]
    """This has each seat's face-up pile since the last shuffle, oldest card first."""
    stock: int
    """This is how many cards are left to draw."""
    on_turn: int
    """This is the seat whose turn it is; meaningless once over."""
    traded: bool
    """Whether a dead card has been traded in this turn."""
    passes: int
    """So many seats have passed since the last play."""
    owed: tuple[int, ...]
    """These are the seats that may still draw for their last play, under the strict rules."""
    forfeiting: tuple[int, ...]
    """These are the seats that must give up a card for table talk before the game goes on."""
    over: bool
    winner: int
    """This is the winning team, or 0 while the game goes on, and after a draw."""

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    @property
    def team(self) -> int:
        """Returns the seat's team, or 0 for a spectator."""
        return 0 if self.seat is None else team_of(self.seat, self.teams)

    @property
    def my_turn(self) -> bool:
        """Says whether the seat may play, trade or pass now."""
        return self.seat == self.on_turn and not self.forfeiting and not self.over

    @property
    def may_draw(self) -> bool:
        return self.seat in self.owed and not self.forfeiting and not self.over

    def seats_of(self, team: int) -> range:
        return range(team, self.players + 1, self.teams)

    def score(self, team: int) -> int:
        return sum(line.team == team for line in self.lines)

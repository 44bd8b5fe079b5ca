"""What every game provides: pure functions over immutable state, and computer players over views."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from bot.engine.computer import Computer
from bot.engine.deck import Cards
from bot.engine.errors import Illegal, Unplayable
from bot.engine.marks import Targets
from bot.engine.options import HouseRule, Options, RuleSets, rule_sets_among, with_defaults
from bot.engine.par_format import Format
from bot.engine.reading import tidy
from bot.message import AnyOf, Message, msg

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")
Event = TypeVar("Event")

TABLE = 0
"""This is the seat of the table itself, which makes the moves that players vote for."""

Names = Sequence[str]
"""These are the names of the seats, seat 1 first. They are safe to show, and have up to 80 characters each."""


@dataclass(frozen=True, slots=True)
class Setup:
    players: int
    options: Options
    seed: str
    stack: Cards = ()


@dataclass(frozen=True, slots=True)
class Outcome:
    over: bool
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    """Once the game is over, this has each seat's place: 1 is best, and teammates and ties share one."""


@dataclass(frozen=True, slots=True)
class Motion(Generic[Move]):
    """A motion is a move that the table makes, once one of its voters has called for it and a majority has upheld
    it.
    """

    move: Move
    voters: tuple[int, ...]
    """The people whom it is not about."""


class Game(ABC, Generic[State, Move, View, Event]):
    """The rules. Seats count from 1.

    States, moves, views and events are immutable, comparable and hashable, with a `repr` that is the same in every
    process. States and events are stored as JSON through their type annotations, so their fields are a format.
    """

    key: str
    """This is the game's name in records and slash commands."""
    player_counts: tuple[int, ...]
    practice_players: int
    best_sizes: tuple[int, ...]
    """The game is at its best with so many players. The best size comes first."""
    par_format: Format | None = None
    """Only a game that has one is dealt as the daily deal."""
    house_rules: tuple[HouseRule, ...]
    cards: frozenset[str] = frozenset()
    """These are the names of all cards.

    A stored game is damaged if a tuple, or a field called `card` or `taken`, holds other text.
    """
    simultaneous = False
    """Whether all seats move in the same turn."""
    cuts = False
    """Whether a cut decides who is seat 1."""

    state_type: type[State]
    event_type: object
    """This is a dataclass, or a union of dataclasses that a `kind` literal tells apart."""
    computer: Computer[Move, View]

    def options(self, players: int, chosen: Mapping[str, object]) -> Options:
        """Returns every house rule's value at a table of this size. Raises `Unplayable`."""
        if players not in self.player_counts:
            raise Unplayable(_players_needed(players, self.player_counts))
        return with_defaults(self.house_rules, chosen)

    @property
    def rule_sets(self) -> RuleSets | None:
        return rule_sets_among(self.house_rules)

    def sides(self, players: int, options: Options) -> tuple[int, ...]:
        """Returns each seat's side, counted from 1. Seats of one side win together."""
        return tuple(range(1, players + 1))

    def read(self, text: str) -> Move:
        """Read a move leniently. Raises `Malformed`."""
        return self.parse(tidy(text))

    def play(self, state: State, seat: int, move: Move) -> tuple[State, Event | None]:
        """Returns the next state, and what spectators learn (None for a private move). Raises a `Refusal`."""
        if not self.waiting(state):
            raise Illegal(msg("The game is over."))
        return self.apply(state, seat, move)

    @abstractmethod
    def usual_turns(self, players: int, options: Options) -> int:
        """Returns about how many turns each seat takes in a game."""

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """Deal, with options that `options` returned."""

    @abstractmethod
    def parse(self, tidied: str) -> Move:
        """Read text that has been through `reading.tidy`. An error never quotes the text."""

    @abstractmethod
    def write(self, move: Move) -> str:
        """Returns the move's notation, which `read` reads back to an equal move."""

    @abstractmethod
    def waiting(self, state: State) -> tuple[int, ...]:
        """Returns the seats that the game cannot go on without, in rising order, or none once it is over."""

    @abstractmethod
    def turn(self, state: State) -> int:
        """Returns how many turns have ended in the whole game. A seat's clock runs for one turn."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move) -> tuple[State, Event | None]:
        """`play` for a game that is not over. `seat` may be any integer."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """Returns what a seat, or with None a spectator, may see."""

    @abstractmethod
    def moves(self, view: View) -> Sequence[Move]:
        """Returns the legal moves of the view's seat, in or out of turn, or none for a spectator."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome: ...

    @abstractmethod
    def hands(self, state: State) -> tuple[Cards, ...]:
        """Returns every seat's cards. It is for finished games, and nothing shown during play may use it."""

    def takes_finding(self, move: Move) -> bool:
        """Says whether spotting this move is part of the game, so that a table without helpers does not suggest it."""
        return False

    def targets(self, view: View, moves: Sequence[Move]) -> Targets:
        """Returns what a picture marks to point at these moves of the view's seat."""
        return Targets()

    def is_final(self, move: Move) -> bool:
        """Says whether its maker cannot undo it, so that it is worth confirming."""
        return True

    def recap(self, view: View) -> View | None:
        """Returns the table as the last deal left it, or None.

        A seat gets it until it moves in the next deal, and a spectator until anyone does.
        """
        return None

    def belongs(self, event: Event, view: View) -> bool:
        """Says whether an event happened in the deal that the view shows."""
        return True

    def part(self, view: View) -> int:
        """Returns the number of the round or deal that a view is in, or 0 in a game that has no such parts."""
        return 0

    def forced(self, view: View) -> Move | None:
        """Returns a move that a waiting seat makes by itself, since there is nothing to decide."""
        return None

    def chore(self, view: View) -> Move | None:
        """Returns a move that a computer makes at once for its seat, though the game does not wait for it."""
        return None

    def timed_out(self, view: View, rng: Random) -> Move:
        """The next move towards ending the turn of a seat whose time is up."""
        return self.computer.choose(view, "easy", rng)

    def motions(self, view: View, people: Collection[int]) -> Sequence[Motion[Move]]:
        """Returns what may be put to a vote now, from a spectator's view.

        `people` are the seats that no computer plays.
        """
        return ()


AnyGame = Game[Any, Any, Any, Any]


def _players_needed(players: int, allowed: Sequence[int]) -> Message:
    if allowed[0] < players < allowed[-1]:
        nearest = max(n for n in allowed if n < players), min(n for n in allowed if n > players)
        return msg("This game needs {counts} players.", counts=AnyOf(nearest))
    return msg("This game needs {least} to {most} players.", least=allowed[0], most=allowed[-1])

"""What every game's computer player provides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, TypeVar

Move = TypeVar("Move")
View = TypeVar("View")

Level = Literal["easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "hard")


@dataclass(frozen=True, slots=True)
class Judgement(Generic[Move]):
    """What `hard` makes of a decision. Chances and losses run from 0 to 1."""

    best: Move
    chance: float
    """This is the seat's chance of winning, with the best move."""
    losses: Mapping[Move, float]
    """This is how much of that chance each move worth trying gives up, the best one included."""


@dataclass(frozen=True, slots=True)
class Close:
    """This reason is given for a move that nothing speaks for, when the next best is about as good."""


@dataclass(frozen=True, slots=True)
class BestChance:
    """The reason for a move that is clearly best, though no one fact says why."""


@dataclass(frozen=True, slots=True)
class NoReason:
    """This reason is given for a weaker level's move that nothing speaks for."""


@dataclass(frozen=True, slots=True)
class Fault:
    """A kind of mistake that a review can name, as data for `Wording.reason`."""

    name: str
    oversight: bool = False
    """Whether the rules alone prove it: a win was passed up, or a rival's could have been stopped."""
    omission: bool = False
    """Whether a step that `hard` would have taken was left out. That counts however little it loses."""


WIN_PASSED_UP = Fault("win passed up", oversight=True)


@dataclass(frozen=True, slots=True)
class Puzzle(Generic[Move]):
    """A decision whose answer follows from the rules and the seat's view alone."""

    fault: Fault
    """This is the oversight that a wrong try makes."""
    answer: tuple[Move, ...]
    grade: int
    """The easiest puzzles have 1."""


class Computer(ABC, Generic[Move, View]):
    """Plays from one seat's view alone. It is sent to worker processes, so it holds no state."""

    has_puzzles = False
    """Whether it overrides `puzzle` and `solves`, and `training.puzzles` has left a stock of them in its folder."""
    measures_skill = False
    """Whether the accuracy that `judge` gives has passed `benchmarks.skill`, and so may rank people."""

    @abstractmethod
    def choose(self, view: View, level: Level, rng: Random) -> Move:
        """Returns the next move of a waiting seat, whatever was done earlier in its turn.

        Searches are counted, not timed.
        """

    @abstractmethod
    def greedy(self, view: View, rng: Random) -> Move:
        """Returns the move of a baseline that looks one move ahead, against which the levels are measured."""

    @abstractmethod
    def reason(self, view: View, move: Move) -> object | None:
        """Returns a true fact in favour of a legal move, as data for `Wording.reason`, or None if there is no good
        one.
        """

    def solves(self, view: View, move: Move) -> bool | None:
        """Says whether a legal move in a puzzle is right, or returns None if the try goes on after it."""
        raise NotImplementedError

    @abstractmethod
    def judge(self, view: View, played: Move | None = None) -> Judgement[Move]:
        """A waiting seat's decision, with the loss of `played` too. Its best move is the one that `hard` makes.

        What other seats do while this one decides must not change it, or a review could fault a hint.
        This and the methods below may load NumPy, so the bot calls them in workers only.
        """

    def chance(self, view: View) -> float:
        """Returns a waiting seat's chance of winning."""
        return self.judge(view).chance

    def fault(self, view: View, move: Move, best: Move) -> Fault | None:
        """Returns what kind of mistake a legal move is, if `best` is better. An oversight does not depend on `best`."""
        return None

    def puzzle(self, view: View) -> Puzzle[Move] | None:
        """Returns the puzzle that a waiting seat faces, if some of its moves are plainly right and others wrong."""
        return None

    def missed_chore(self, view: View) -> float:
        """Returns the chance that a seat gives up by never making the `Game.chore` that it has now."""
        return 0

"""One person's way through puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.engine.positions import after
from bot.engine.puzzles import Position
from bot.i18n import msg
from bot.tables.model.clocks import DAY

RETURNS_AFTER = (DAY, 7 * DAY, 30 * DAY)
"""A puzzle from one's own game returns after each miss in turn, and then monthly, until it is solved."""
MOST_FROM_A_GAME, MOST_OWN_PUZZLES = 3, 50
LONGEST_TRY = 100


@dataclass
class Attempt:
    position: Position
    own_id: int | None = None
    """This names the puzzle, if it is from the person's own game."""
    moves: list[str] = field(default_factory=list)
    right: bool | None = None
    """This is None until the try is over."""

    def state(self, game: AnyGame, moves: Sequence[str]) -> Any:
        return after(game, self.position.state(game), [(self.position.seat, move) for move in moves])

    def view(self, game: AnyGame, moves: Sequence[str] = ()) -> Any:
        """Returns what the seat sees after these moves."""
        return game.view(self.state(game, moves), self.position.seat)


@dataclass
class Solver:
    """It is stored, so a new field needs a default."""

    game: str = ""
    """This is the game whose stock they draw on."""
    served: dict[str, int] = field(default_factory=dict)
    """This is how many of each game's stock they have been shown."""
    attempt: Attempt | None = None
    step: int = 0
    """This rises with each puzzle and each move, so that a tap on an outdated message changes nothing."""
    run: int = 0
    best_run: int = 0

    @property
    def open_attempt(self) -> Attempt | None:
        return self.attempt if self.attempt and self.attempt.right is None else None

    def begin(self, position: Position, own_id: int | None = None) -> None:
        self.attempt, self.game = Attempt(position, own_id), self.game or position.game
        self.step += 1

    def play(self, game: AnyGame, attempt: Attempt, moves: Sequence[Any]) -> None:
        """Raises a `Refusal` if the rules do not allow a move."""
        if len(attempt.moves) + len(moves) > LONGEST_TRY:
            raise Refusal(msg("That is too many moves for one puzzle. **Show the answer** ends it."))
        state, seat = attempt.state(game, attempt.moves), attempt.position.seat
        self.step += 1
        for move in moves:
            view = game.view(state, seat)
            state, _ = game.play(state, seat, move)
            attempt.moves.append(game.write(move))
            if (right := game.computer.solves(view, move)) is not None:
                self._finish(attempt, right)
                return

    def give_up(self, attempt: Attempt) -> None:
        self.step += 1
        attempt.moves = []
        self._finish(attempt, right=False)

    def _finish(self, attempt: Attempt, right: bool) -> None:
        attempt.right, self.run = right, self.run + 1 if right else 0
        self.best_run = max(self.best_run, self.run)


def wait_after(misses: int) -> float:
    return RETURNS_AFTER[min(misses, len(RETURNS_AFTER)) - 1]

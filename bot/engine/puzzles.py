"""A puzzle as it is stored, and finding those of a game. Finding runs in worker processes."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.engine.adapters import adapter
from bot.engine.base import AnyGame, Setup
from bot.engine.computer import Fault
from bot.engine.findings import Made
from bot.engine.options import RuleValue


@dataclass(frozen=True, slots=True)
class Position:
    """Its fields are a format."""

    game: str
    players: int
    options: dict[str, RuleValue]
    seat: int
    snapshot: str = field(repr=False)
    """This is the game's state as JSON. It has every hand, so only the seat's view of it is ever shown."""
    fault: Fault
    answer: tuple[str, ...] = field(repr=False)
    grade: int

    def state(self, game: AnyGame) -> Any:
        return adapter(game.state_type).validate_json(self.snapshot)


def position_of(game: AnyGame, setup: Setup, state: Any, seat: int) -> Position | None:
    if seat not in game.waiting(state) or (puzzle := game.computer.puzzle(game.view(state, seat))) is None:
        return None
    snapshot, answer = adapter(game.state_type).dump_json(state).decode(), tuple(map(game.write, puzzle.answer))
    return Position(game.key, setup.players, dict(setup.options), seat, snapshot, puzzle.fault, answer, puzzle.grade)


def positions_before(game: AnyGame, setup: Setup, moves: Sequence[Made], numbers: Collection[int]) -> list[Position]:
    """Returns the puzzles that the makers of the moves with these numbers faced."""
    state, found = game.start(setup), []
    for made in moves[: max(numbers)]:
        if made.number in numbers and (position := position_of(game, setup, state, made.seat)):
            found.append(position)
        state, _ = game.play(state, made.seat, game.read(made.notation))
    return found

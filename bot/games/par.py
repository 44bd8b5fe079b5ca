"""Playing one deal for a score: what the first seat scores, and what a computer makes of it."""

from random import Random
from typing import Any

from bot.engine.base import AnyGame
from bot.engine.computer import Level
from bot.games.registry import GAMES

SEAT = 1
RIVALS: Level = "normal"

Moves = tuple[tuple[int, str], ...]
"""Each move is its seat and its notation."""


FORMATS = {key: game.par_format for key, game in GAMES.items() if game.par_format}


def score_of(game: AnyGame, state: Any) -> int | None:
    """Returns the first seat's score, or None if the game is not over, or had to be won and was not."""
    scoring, outcome = FORMATS[game.key], game.outcome(state)
    if scoring.measure == "points":
        return outcome.scores[SEAT - 1] if outcome.over else None
    return scoring.own_turns(game.turn(state)) if outcome.winners == (SEAT,) else None


def steady_rng(turn: int, seat: int) -> Random:
    """Chance for a computer that must always make the same reply. It comes from nothing that is hidden, and not from
    the view, which in a simultaneous turn shows who happened to move first."""
    return Random(f"{turn}:{seat}")


def play_on(game: AnyGame, state: Any, level: Level, most: int) -> tuple[Any, Moves]:
    """Play at most so many more moves, with this level in the first seat. It runs in a worker."""
    made: list[tuple[int, str]] = []
    while len(made) < most and (waiting := game.waiting(state)):
        seat = waiting[0]
        rng = steady_rng(game.turn(state), seat)
        move = game.computer.choose(game.view(state, seat), level if seat == SEAT else RIVALS, rng)
        state, _ = game.play(state, seat, move)
        made.append((seat, game.write(move)))
    return state, tuple(made)

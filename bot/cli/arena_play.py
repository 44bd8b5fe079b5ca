"""One game of the arena. This runs in worker processes, so it imports the games alone."""

from dataclasses import dataclass, field
from random import Random
from time import process_time
from typing import Literal

from bot.engine.base import AnyGame, Outcome, Setup
from bot.engine.computer import LEVELS, Level
from bot.engine.options import Options
from bot.games.registry import GAMES

Player = Level | Literal["random", "greedy"]
PLAYERS: tuple[Player, ...] = (*LEVELS, "random", "greedy")


@dataclass(frozen=True, slots=True)
class Match:
    game: str
    players: int
    options: Options = field(hash=False)
    player: Player
    rival: Player

    @property
    def sides(self) -> tuple[int, ...]:
        return GAMES[self.game].sides(self.players, self.options)


@dataclass(frozen=True, slots=True)
class Bout:
    """One game of a match: the player takes every seat of `side`, and the rival all the others."""

    match: Match
    seed: str
    side: int


@dataclass(slots=True)
class Effort:
    moves: int = 0
    seconds: float = 0


@dataclass(frozen=True, slots=True)
class Result:
    share: float
    player: Effort
    rival: Effort


def play(bout: Bout) -> Result:
    match, sides = bout.match, bout.match.sides
    game = GAMES[match.game]
    state = game.start(Setup(match.players, match.options, bout.seed))
    rng = Random(f"players {bout.seed} {bout.side}")
    ours, theirs = Effort(), Effort()
    while waiting := game.waiting(state):
        seat = waiting[0]
        player, effort = (match.player, ours) if sides[seat - 1] == bout.side else (match.rival, theirs)
        view = game.view(state, seat)
        state, _ = game.play(state, seat, game.forced(view) or _timed_move(game, view, player, rng, effort))
        while chore := game.chore(game.view(state, seat)):
            state, _ = game.play(state, seat, chore)
    return Result(share(game.outcome(state), sides, bout.side), ours, theirs)


def share(outcome: Outcome, sides: tuple[int, ...], side: int) -> float:
    """A win is split among the sides that share it, and a draw among all."""
    sharing = {sides[seat - 1] for seat in outcome.winners} or set(sides)
    return 1 / len(sharing) if side in sharing else 0


def _timed_move(game: AnyGame, view: object, player: Player, rng: Random, effort: Effort) -> object:
    began = process_time()
    if player == "random":
        move = rng.choice(game.moves(view))
    elif player == "greedy":
        move = game.computer.greedy(view, rng)
    else:
        move = game.computer.choose(view, player, rng)
    effort.seconds += process_time() - began
    effort.moves += 1
    return move

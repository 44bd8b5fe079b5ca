"""Games of a network against itself, and the chance that it should have given each position."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from bot.cli.arena_play import share
from bot.engine.base import Setup
from bot.engine.model import Floats, Ints, logistic
from bot.games.sequence.computer.features import Positions
from bot.games.sequence.computer.network import Network
from bot.games.sequence.computer.prospects import winning_squares
from bot.games.sequence.game import SEQUENCE
from bot.games.sequence.rules.legal import plays
from bot.games.sequence.rules.moves import PlayCard
from bot.games.sequence.rules.state import SequenceState
from bot.games.sequence.rules.view import SequenceView, team_of

TRACE = 0.4
"""This is the λ of TD(λ)."""
EXPLORING = 0.02
"""This share of plays is made at random, so that the network learns what bad plays are worth too."""
STRICT_GAMES, FORGETTING = 0.06, 0.05
"""Some games use the strict rules, and a seat then sometimes forgets to draw, so that short hands are learnt too."""


class Table(NamedTuple):
    players: int
    teams: int

    def deal(self, seed: str, *, strict: bool = False) -> SequenceState:
        options = SEQUENCE.options(self.players, {"teams": self.teams, "strict": strict})
        return SEQUENCE.start(Setup(self.players, options, seed))


class Examples(NamedTuple):
    """Each row is a position after a play, and the chance towards which the network is drawn there."""

    squares: Ints
    facts: Ints
    targets: Floats


class Turn(NamedTuple):
    seat: int
    squares: Ints
    facts: Ints
    best_chance: float
    explored: bool


def self_play(network: Network, tables: Sequence[Table], seed: str) -> Examples:
    """Plays one game at each table."""
    turns, targets = [], []
    for number, table in enumerate(tables):
        played, end = _play_game(network, table, f"{seed}-{number}")
        turns += played
        targets += td_targets(played, {turn.seat: result(end, team_of(turn.seat, end.teams)) for turn in played})
    squares, facts = np.array([turn.squares for turn in turns]), np.array([turn.facts for turn in turns])
    return Examples(squares, facts, np.array(targets, np.float32))


def result(end: SequenceState, team: int) -> float:
    """A team's share of the win."""
    return share(SEQUENCE.outcome(end), SEQUENCE.sides(end.players, {"teams": end.teams}), team)


def td_targets(turns: Sequence[Turn], results: dict[int, float]) -> list[float]:
    """A seat's chance is drawn towards that of its own next turn, and at last towards its result.

    What follows a random play says nothing of the turns before it, so they learn only from the best play's chance.
    """
    ahead, targets = results.copy(), []
    for turn in reversed(turns):
        targets.append(ahead[turn.seat])
        trace = 0 if turn.explored else TRACE
        ahead[turn.seat] = (1 - trace) * turn.best_chance + trace * ahead[turn.seat]
    return targets[::-1]


def _play_game(network: Network, table: Table, seed: str) -> tuple[list[Turn], SequenceState]:
    rng, turns = Random(f"players {seed}"), []
    state = table.deal(seed, strict=rng.random() < STRICT_GAMES)
    while not state.over:
        seat = state.on_turn
        view = SEQUENCE.view(state, seat)
        # Draws and trades are listed before plays, and cost nothing.
        move = SEQUENCE.moves(view)[0]
        if isinstance(move, PlayCard):
            move, turn = _choose(network, view, rng)
            turns += [turn] if turn else []
        state, _ = SEQUENCE.play(state, seat, move)
        if state.strict and (draw := SEQUENCE.chore(SEQUENCE.view(state, seat))) and rng.random() > FORGETTING:
            state, _ = SEQUENCE.play(state, seat, draw)
    return turns, state


def _choose(network: Network, view: SequenceView, rng: Random) -> tuple[PlayCard, Turn | None]:
    """A winning play leaves no position to learn from."""
    options, winning = plays(view), winning_squares(view, view.chips, view.team)
    if win := next((play for play in options if play.square in winning), None):
        return win, None
    squares, facts = Positions(view).after(options)
    chances, explored = logistic(network.log_odds(squares, facts)), rng.random() < EXPLORING
    chosen = rng.randrange(len(options)) if explored else int(chances.argmax())
    return options[chosen], Turn(view.on_turn, squares[chosen], facts[chosen], float(chances.max()), explored)

"""Reaching a position by replaying moves."""

from collections.abc import Iterable

from bot.engine.base import Event, Game, Move, Setup, State, View
from bot.engine.guide import Example


def after(game: Game[State, Move, View, Event], state: State, moves: Iterable[tuple[int, str]]) -> State:
    for seat, text in moves:
        state, _ = game.play(state, seat, game.read(text))
    return state


def reach(game: Game[State, Move, View, Event], example: Example) -> State:
    options = game.options(example.players, example.options)
    return after(game, game.start(Setup(example.players, options, example.seed, example.stack)), example.moves)

"""Lists of finished games, and a game played again step by step."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.engine.base import Setup
from bot.engine.deck import seed_digest
from bot.engine.errors import Refusal
from bot.engine.record import FORMAT, Record
from bot.tables.model.results import Finish
from bot.tables.model.table import MadeMove, PublicDetails, PublicMove, Table


@dataclass(frozen=True)
class Step:
    move: PublicMove | None
    """This is the move that spectators saw.

    It is None for the deal, and for private moves that the game stopped after.
    """
    position: Any
    """This is the game's view after it. It is None if today's rules cannot reach it."""


def states(table: Table, moves: Sequence[MadeMove]) -> list[Any] | None:
    """Returns the state at the deal and after each move.

    It is None if today's rules refuse the game, or end it differently.
    """
    game, players = table.game, len(table.seats)
    try:
        found = [game.start(Setup(players, game.options(players, table.options), table.seed))]
        for move in moves:
            found.append(game.play(found[-1], move.seat, game.read(move.notation))[0])
    except Refusal:
        return None
    return found if table.state in (None, found[-1]) else None


def steps(table: Table, moves: Sequence[MadeMove], number: int | None) -> list[Step]:
    """Returns the deal, then a step for each move that spectators saw, as this seat saw it."""
    found = states(table, moves)
    if found is None:
        return [Step(None, None), *(Step(move, None) for move in moves if move.event is not None)]
    shown = [(move, state) for move, state in zip(moves, found[1:], strict=True) if move.event is not None]
    rest = [(None, found[-1])] if moves and moves[-1].event is None else []
    return [Step(move, table.game.view(state, number)) for move, state in [(None, found[0]), *shown, *rest]]


def record_of(table: Table, moves: Sequence[MadeMove]) -> bytes:
    """Returns what `parlour replay` reads."""
    record = Record(
        format=FORMAT,
        game=table.game.key,
        players=len(table.seats),
        options=dict(table.options),
        seed=table.seed,
        seed_sha256=seed_digest(table.seed),
        moves=tuple((move.seat, move.notation) for move in moves),
    )
    left = {str(number): seat.presence for number, seat in table.numbered() if seat.left}
    known = {"ended": table.ended, "left": left, "computers": left and table.computers, "void": table.void}
    extras = {"names": [seat.name for seat in table.seats]} | {key: value for key, value in known.items() if value}
    return (json.dumps(record.model_dump(exclude={"stack", *known}) | extras) + "\n").encode()


@dataclass(frozen=True)
class PastGame:
    finish: Finish
    details: PublicDetails | None
    """The details are None if they cannot be read."""


@dataclass(frozen=True)
class PastGames:
    """A page of one person's finished games, or with no `user_id` a whole server's, newest first."""

    games: list[PastGame]
    user_id: int | None
    page: int
    has_older: bool

"""The list of pictures, by game."""

from collections.abc import Iterator
from typing import Any, Protocol

from bot.art import five211, rummy, sequence
from bot.art.tiles import Tile
from bot.games.marks import Marks


class Draw(Protocol):
    def __call__(self, view: Any, marks: Marks = ..., /) -> bytes: ...


PICTURES: dict[str, Draw] = {
    "sequence": sequence.picture,
    "rummy": rummy.picture,
    "5211": five211.picture,
}


def usual_tiles() -> Iterator[Tile]:
    """Draws those that most games come to need, one at each step. A new tile takes as long as a whole picture."""
    for game in (sequence, rummy, five211):
        yield from game.usual_tiles()

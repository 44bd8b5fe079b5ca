"""Each game's picture. It is apart from the registry, which worker processes load without Pillow."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any, Protocol

from bot.art.tiles import Tile
from bot.engine.marks import Marks
from bot.games.registry import FOLDER_OF


class Draw(Protocol):
    def __call__(self, view: Any, marks: Marks = ..., /) -> bytes: ...


_MODULES = {key: import_module(f"bot.games.{folder}.picture") for key, folder in FOLDER_OF.items()}
PICTURES: dict[str, Draw] = {key: module.picture for key, module in _MODULES.items()}


def usual_tiles() -> Iterator[Tile]:
    """Draws the tiles that most games come to need, one at each step. A new tile takes as long as a whole picture."""
    for module in _MODULES.values():
        yield from module.usual_tiles()

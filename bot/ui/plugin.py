"""What a game's cog hands to the frame."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic

from bot.engine.base import Event, Game, Move, State, View
from bot.engine.marks import Marks
from bot.engine.wording import Wording
from bot.i18n import Language
from bot.ui.controls import Panel
from bot.ui.route import UnknownControl


@dataclass(frozen=True, slots=True)
class GamePlugin(Generic[State, Move, View, Event]):
    game: Game[State, Move, View, Event]
    words: Callable[[Language], Wording[Move, View, Event]]
    picture: Callable[[View, Marks], bytes]
    panel: Panel[Move, View]
    extension: str
    """This is the module whose `setup` adds the game's cog."""


AnyPlugin = GamePlugin[Any, Any, Any, Any]


class Plugins(dict[str, AnyPlugin]):
    """The games on offer, by key."""

    def __missing__(self, key: str) -> AnyPlugin:
        raise UnknownControl

    def title(self, key: str, lang: Language) -> str:
        return self[key].words(lang).title if key in self else key


def register(
    game: Game[State, Move, View, Event],
    words: Callable[[Language], Wording[Move, View, Event]],
    picture: Callable[[View, Marks], bytes],
    panel: Panel[Move, View],
    extension: str,
) -> AnyPlugin:
    """Join a game to its words, picture and controls. The types must agree: a picture of the state fails mypy."""
    return GamePlugin(game, cache(words), picture, panel, extension)

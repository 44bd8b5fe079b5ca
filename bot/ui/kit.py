"""What a game's cog hands to the frame."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from bot.games.base import Event, Game, Move, State, View
from bot.ui.controls import Panel


@dataclass(frozen=True, slots=True)
class Kit(Generic[State, Move, View, Event]):
    game: Game[State, Move, View, Event]
    picture: Callable[[View], bytes]
    panel: Panel[Move, View]


AnyKit = Kit[Any, Any, Any, Any]
Kits = Mapping[str, AnyKit]


def register(
    game: Game[State, Move, View, Event], picture: Callable[[View], bytes], panel: Panel[Move, View]
) -> AnyKit:
    """Join a game to its picture and controls. The types must agree: a picture of the state does not pass mypy."""
    return Kit(game, picture, panel)

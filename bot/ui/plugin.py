"""What a game's cog hands to the frame."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic

from bot.engine.base import AnyGame, Event, Game, Move, State, View
from bot.engine.marks import Marks
from bot.engine.options import RULE_SET, Options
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

    def title(self, key: str, lang: Language, options: Options | None = None) -> str:
        return self[key].words(lang).title_under(options or {}) if key in self else key

    def with_rules(self, named: str) -> tuple[AnyPlugin, Options]:
        """Returns the game that `with_rule_set` has named in a control, and its rule set if one is named too."""
        key, _, name = named.partition(".")
        offered = self[key].game.rule_sets
        if name and not (offered and name in offered.sets):
            raise UnknownControl
        return self[key], {RULE_SET: name} if name else {}


def with_rule_set(game: AnyGame, options: Options) -> str:
    """Names a game in a control, together with the rule set that these options play under, if it has several."""
    return f"{game.key}.{options.get(RULE_SET, game.rule_sets.default)}" if game.rule_sets else game.key


def register(
    game: Game[State, Move, View, Event],
    words: Callable[[Language], Wording[Move, View, Event]],
    picture: Callable[[View, Marks], bytes],
    panel: Panel[Move, View],
    extension: str,
) -> AnyPlugin:
    """Join a game to its words, picture and controls. The types must agree: a picture of the state fails mypy."""
    return GamePlugin(game, cache(words), picture, panel, extension)

"""The list of games: the one place where their types are erased."""

from typing import Any

from bot.games.base import Game
from bot.games.five211.game import FIVE211
from bot.games.rummy.game import RUMMY
from bot.games.sequence.game import SEQUENCE

AnyGame = Game[Any, Any, Any, Any]

_LISTED: tuple[AnyGame, ...] = (SEQUENCE, RUMMY, FIVE211)
GAMES: dict[str, AnyGame] = {game.key: game for game in _LISTED}

"""The one list of games. Their words, pictures and cogs are found by their folders' names."""

from bot.engine.base import AnyGame
from bot.games.five211.game import FIVE211
from bot.games.rummy.game import RUMMY
from bot.games.sequence.game import SEQUENCE

_FOLDERS: dict[str, AnyGame] = {"sequence": SEQUENCE, "rummy": RUMMY, "five211": FIVE211}

GAMES = {game.key: game for game in _FOLDERS.values()}
FOLDER_OF = {game.key: folder for folder, game in _FOLDERS.items()}

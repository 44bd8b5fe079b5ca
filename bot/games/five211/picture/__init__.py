"""5211's picture."""

from bot.games.five211.picture.table import picture, usual_tiles

__all__ = ["picture", "usual_tiles"]

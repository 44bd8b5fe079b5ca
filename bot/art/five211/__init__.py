"""5211's picture."""

from bot.art.five211.table import picture, usual_tiles

__all__ = ["picture", "usual_tiles"]

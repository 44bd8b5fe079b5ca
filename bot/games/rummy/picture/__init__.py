"""Rummy's picture."""

from bot.games.rummy.picture.table import picture, usual_tiles

__all__ = ["picture", "usual_tiles"]

"""Rummy's picture."""

from bot.art.rummy.table import picture, usual_tiles

__all__ = ["picture", "usual_tiles"]

"""Sequence's picture."""

from bot.games.sequence.picture.table import picture, usual_tiles

__all__ = ["picture", "usual_tiles"]

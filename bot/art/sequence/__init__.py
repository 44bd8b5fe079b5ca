"""Sequence's picture."""

from bot.art.sequence.table import picture, usual_tiles

__all__ = ["picture", "usual_tiles"]

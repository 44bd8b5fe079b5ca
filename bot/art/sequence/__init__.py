"""Sequence's picture."""

from bot.art.sequence.table import picture

__all__ = ["picture"]

"""Rummy's picture."""

from bot.art.rummy.table import picture

__all__ = ["picture"]

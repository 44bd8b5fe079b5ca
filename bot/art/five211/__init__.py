"""5211's picture."""

from bot.art.five211.table import picture

__all__ = ["picture"]

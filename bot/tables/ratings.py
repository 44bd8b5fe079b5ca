"""Results and ratings, written in the transaction that ends a game."""

from bot.store.database import Sql
from bot.store.model import Table


async def record(sql: Sql, table: Table) -> None:
    """Count a finished draft, and note each seat's change of rating on it."""

"""Who is new to a game, and so is offered its lesson."""

from bot.store.database import Sql
from bot.tables.model.table import Table
from bot.tables.store import lookup


async def note_newcomers(sql: Sql, table: Table, _: float) -> None:
    for seat in table.seats if table.status == "lobby" else ():
        if seat.user_id and seat.is_new_to_the_game is None:
            seat.is_new_to_the_game = not await lookup.has_played(sql, seat.user_id, table.game.key)

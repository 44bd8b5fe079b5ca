"""What anyone who may watch a table may read of it."""

from bot.store.database import Database
from bot.tables.model import lobby
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Caller
from bot.tables.model.table import PublicMove, Table
from bot.tables.model.view import TableView, require_released
from bot.tables.services.repository import TableRepository
from bot.tables.store import tables as stored


class TableReader:
    def __init__(self, database: Database, repository: TableRepository, clock: Clock) -> None:
        self._database, self._repository, self._clock = database, repository, clock

    async def position(self, caller: Caller, table_id: int) -> TableView:
        return self._repository.view(await self._readable(caller, table_id), caller.user_id)

    async def moves(self, caller: Caller, table_id: int) -> tuple[TableView, tuple[PublicMove, ...]]:
        """Returns a table's moves as everyone learnt of them, with no private move and no notation."""
        table = await self._readable(caller, table_id)
        made = await stored.moves_of(self._database.read, table)
        public = (PublicMove(m.number, m.turn, m.seat, m.event, m.made_by) for m in made if m.event is not None)
        return self._repository.view(table, caller.user_id), tuple(public)

    async def _readable(self, caller: Caller, table_id: int) -> Table:
        """While others may still be dealt the same cards, a finished table is for its own players alone."""
        table = await self._repository.get(table_id, caller)
        lobby.require_dealt(table)
        if not table.is_open and caller.user_id not in table.people:
            require_released(table, self._clock())
        return table

"""Whether a person may sit down at a table."""

from collections.abc import Awaitable, Callable

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.store.database import Sql
from bot.tables.model.lobby import NotInvited
from bot.tables.model.table import Table, TableInfo
from bot.tables.store import guest_lists, kept_limits
from bot.tables.store.kept_limits import KeptLimit

Pass = Callable[[Sql, int, int], Awaitable[bool]]
"""Says whether something lets a person past a table's guest list, given the table's id and the person's."""


class Admission:
    def __init__(self) -> None:
        self._passes: list[Pass] = []

    def let_in(self, has_pass: Pass) -> None:
        self._passes.append(has_pass)

    async def refusal(self, sql: Sql, table: TableInfo, user_id: int) -> Refusal | None:
        for has_pass in self._passes:
            if await has_pass(sql, table.id, user_id):
                return None
        welcome = await guest_lists.is_welcome(sql, table.id, user_id)
        if welcome is False or (welcome is None and await kept_limits.in_force(sql, "table", (table.id, user_id))):
            return Refusal(msg("You gave up your seat at this table, or the host removed you. `/play` opens another."))
        return NotInvited() if table.invited_only and not welcome else None

    async def admit(self, sql: Sql, table: TableInfo, user_id: int) -> None:
        """Raises a `Refusal` unless the person may sit. Whoever has sat down may leave and come back."""
        if refused := await self.refusal(sql, table, user_id):
            raise refused
        if table.invited_only or await guest_lists.is_welcome(sql, table.id, user_id) is False:
            await guest_lists.put(sql, table.id, [user_id], "welcome")


async def forget_guests(sql: Sql, table: Table, _: float) -> None:
    """Delete a table's guest list when it ends or closes. A game's removals stay, since they hold for its rematch."""
    await guest_lists.clear(sql, table.id, keep_removals=table.status == "over")
    await kept_limits.release(sql, "table", table.id)


async def limits_on(sql: Sql, user_id: int, _: float) -> list[KeptLimit]:
    """Returns the tables that a person must stay out of, even once they have been forgotten."""
    tables = await guest_lists.closed_to(sql, user_id)
    return [KeptLimit("table", (table_id, user_id), guild_id, table_id) for table_id, guild_id in tables]

"""Whether a person may sit down at a table."""

from bot.i18n import msg
from bot.store import guest_lists, kept_limits
from bot.store.database import Sql
from bot.store.kept_limits import KeptLimit
from bot.tables.errors import Refused
from bot.tables.lobby import NotInvited
from bot.tables.model import Table, TableInfo


async def refusal(sql: Sql, table: TableInfo, user_id: int) -> Refused | None:
    welcome = await guest_lists.is_welcome(sql, table.id, user_id)
    if welcome is False or (welcome is None and await kept_limits.in_force(sql, "table", (table.id, user_id))):
        return Refused(msg("You gave up your seat at this table, or the host removed you. `/play` opens another."))
    return NotInvited() if table.invited_only and not welcome else None


async def require(sql: Sql, table: TableInfo, user_id: int) -> None:
    if refused := await refusal(sql, table, user_id):
        raise refused


async def forget_guests(sql: Sql, table: Table, _: float) -> None:
    """For `TableRepository.on_end` and `on_close`."""
    await guest_lists.clear(sql, table.id)
    await kept_limits.release(sql, "table", table.id)


async def limits_on(sql: Sql, user_id: int, _: float) -> list[KeptLimit]:
    """For `KeptLimits.register`."""
    tables = await guest_lists.closed_to(sql, user_id)
    return [KeptLimit("table", (table_id, user_id), guild_id, table_id) for table_id, guild_id in tables]

"""Whether a person may sit down at a table."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.store.database import Database, Sql
from bot.tables.model.lobby import NotInvited
from bot.tables.model.people import Caller
from bot.tables.model.table import Table, TableInfo
from bot.tables.store import guest_lists, kept_limits
from bot.tables.store.kept_limits import KeptLimit

Pass = Callable[[Sql, int, int], Awaitable[bool]]
"""Says whether something lets a person past a table's guest list, given the table's id and the person's."""


BarOn = Callable[[Sql, int, int], Awaitable[Refusal | None]]
"""Returns what to tell a person who is barred from a server, given the server's id and the person's."""
BlocksAmong = Callable[[Sql, Collection[int]], Awaitable[set[tuple[int, int]]]]
"""Returns who of these people has blocked whom of them."""
BarHook = Callable[[Sql, Caller, int], Awaitable[object]]
"""Runs in the transaction in which a moderator bars a person. It may raise a `Refusal`."""


class Admission:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._passes: list[Pass] = []
        self.bars: list[BarOn] = []
        self.blocks: list[BlocksAmong] = []
        self.bar_hooks: list[BarHook] = []

    def let_in(self, has_pass: Pass) -> None:
        self._passes.append(has_pass)

    async def bar_on(self, guild_id: int, user_id: int, sql: Sql | None = None) -> Refusal | None:
        found = [await bar_on(sql or self._database.read, guild_id, user_id) for bar_on in self.bars]
        return next(filter(None, found), None)

    async def blocks_among(self, sql: Sql, user_ids: Collection[int]) -> set[tuple[int, int]]:
        return {pair for find in self.blocks if len(user_ids) > 1 for pair in await find(sql, user_ids)}

    async def block_between(self, sql: Sql, reader_id: int, others: Collection[int]) -> Refusal | None:
        blocks = [pair for pair in await self.blocks_among(sql, {reader_id, *others}) if reader_id in pair]
        if any(blocker == reader_id for blocker, _ in blocks):
            return Refusal(msg("You have blocked someone in this game. `/settings` can undo that."))
        return Refusal(msg("Someone in this game has chosen not to play with you.")) if blocks else None

    async def objection(self, sql: Sql, guild_id: int, reader_id: int, people: Collection[int]) -> Refusal | None:
        """Returns why a bar or a block keeps these people from sitting down together, as the reader is to be told."""
        if refusal := await self.bar_on(guild_id, reader_id, sql) or await self.block_between(sql, reader_id, people):
            return refusal
        for user_id in set(people) - {reader_id}:
            if await self.bar_on(guild_id, user_id, sql):
                return Refusal(msg("Someone in this game is barred from playing in this server."))
        if len(people) > 2 and await self.blocks_among(sql, people):
            return Refusal(msg("Two of the players no longer play together. `/play` opens a new table."))
        return None

    async def decide_rematch(self, sql: Sql, table: Table, _: float) -> None:
        """A game that ends offers no rematch that a bar or a block would refuse."""
        if table.policy.may_rematch and table.people:
            objection = await self.objection(sql, table.guild_id, table.people[0], table.people)
            table.policy = replace(table.policy, may_rematch=objection is None)

    async def refusal(self, sql: Sql, table: TableInfo, user_id: int) -> Refusal | None:
        return (
            await self.bar_on(table.guild_id, user_id, sql)
            or await self.block_between(sql, user_id, table.people)
            or await self.not_listed(sql, table, user_id)
        )

    async def not_listed(self, sql: Sql, table: TableInfo, user_id: int) -> Refusal | None:
        """Returns why the table's guest list keeps a person out, if it does."""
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

"""Ending tables from outside: by a moderator, or because their place is gone."""

from collections.abc import Iterable
from contextlib import suppress

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.store.database import Database
from bot.tables.model import endings
from bot.tables.model.own_play import has_stake
from bot.tables.model.people import Caller
from bot.tables.model.table import Table
from bot.tables.model.view import TableView
from bot.tables.services.repository import TableRepository
from bot.tables.store import lookup


class TableCloser:
    def __init__(self, database: Database, repository: TableRepository) -> None:
        self._database, self._repository = database, repository

    async def to_end(self, caller: Caller) -> TableView:
        """Returns the table that `/end` would end."""
        _require_moderator(caller)
        table_id = await lookup.open_in_channel(self._database.read, caller.channel_id)
        if table_id is None:
            raise Refusal(msg("There is no table in this channel."))
        _require_impartial(table := await self._repository.get(table_id), caller)
        return self._repository.view(table, None)

    async def end_as_moderator(self, caller: Caller, table_id: int) -> None:
        """End a table for a moderator.

        Their permission is known only for the channel that they are in, so the table must be there.
        """
        _require_moderator(caller)

        def end(table: Table, now: float) -> None:
            if table.channel_id != caller.channel_id or not table.is_open:
                raise Refusal(msg("That table is no longer open here."))
            _require_impartial(table, caller)
            table.acted_by = caller.user_id
            endings.stop(table, "moderator", now)

        await self._repository.change(table_id, end)

    async def channels_gone(self, channel_ids: Iterable[int]) -> None:
        tables = [await lookup.open_in_channel(self._database.read, channel_id) for channel_id in channel_ids]
        await self._end(filter(None, tables))

    async def server_gone(self, guild_id: int) -> bool:
        """End a server's tables. Returns whether all of them have ended."""
        if tables := await lookup.open_in_server(self._database.read, guild_id):
            await self._end(tables)
        return not (tables and await lookup.open_in_server(self._database.read, guild_id))

    async def _end(self, table_ids: Iterable[int]) -> None:
        for table_id in table_ids:
            # If this write fails, the next attempt to update the board finds the channel gone.
            with suppress(Refusal):
                await self._repository.change(table_id, lambda table, now: endings.stop(table, "gone", now))


def _require_moderator(caller: Caller) -> None:
    caller.server()
    if not caller.manages_messages:
        raise Refusal(msg("Ending a table needs the **Manage Messages** permission. Its players can **Abandon** it."))


def _require_impartial(table: Table, caller: Caller) -> None:
    if has_stake(table, caller.user_id):
        raise Refusal(msg("This game is your own, so only another moderator can end it."))

"""Who is at a live table: pausing, coming back, sitting down late, resigning and abandoning."""

from contextlib import suppress

from bot.store.database import SaveFailed
from bot.tables.model import presence
from bot.tables.model.people import Caller
from bot.tables.model.table import Table
from bot.tables.model.view import TableView
from bot.tables.services.admission import Admission
from bot.tables.services.limits import Limits
from bot.tables.services.repository import TableRepository


class WouldEnd(Exception):
    """Nothing has changed: the person is to be asked first."""


class Seats:
    def __init__(self, repository: TableRepository, limits: Limits, admission: Admission) -> None:
        self._repository, self._limits, self._admission = repository, limits, admission

    async def heard_from(self, user_id: int, table_id: int) -> None:
        """Record a sign of life that made no move, if it is news."""
        table = await self._repository.get(table_id)
        if any(seat.user_id == user_id and (seat.timeouts or not seat.clicked) for seat in table.seats):
            with suppress(SaveFailed):
                await self._repository.change(table_id, lambda draft, now: presence.heard_from(draft, user_id, now))

    async def pause(self, caller: Caller, table_id: int) -> None:
        await self._repository.change(table_id, lambda table, now: presence.pause(table, caller.user_id, now))

    async def come_back(self, caller: Caller, table_id: int) -> None:
        await self._repository.change(table_id, lambda table, now: presence.come_back(table, caller.user_id, now))

    async def abandon(self, caller: Caller, table_id: int, agrees: bool, *, confirmed: bool = False) -> None:
        """Raises `WouldEnd` if this is the last agreement needed, and has not been confirmed."""

        def change(table: Table, now: float) -> None:
            presence.set_abandon(table, caller.user_id, agrees, now)
            if not (table.is_open or confirmed):
                raise WouldEnd

        await self._repository.change(table_id, change)

    async def take_seat(self, caller: Caller, table_id: int) -> None:
        await self._limits.check_person(caller.user_id)
        await self._repository.change_for(
            caller,
            table_id,
            lambda table, now: presence.take_seat(table, caller.user_id, caller.name, now),
            lambda sql, table, _: self._admission.admit(sql, table, caller.user_id),
        )

    async def own_table(self, caller: Caller, table_id: int) -> TableView:
        """A live table whose seat the caller has not given up."""
        table = await self._repository.get(table_id, caller)
        presence.own_seat(table, caller.user_id)
        await self.heard_from(caller.user_id, table_id)
        return self._repository.view(table, caller.user_id)

    async def resign(self, caller: Caller, table_id: int) -> None:
        await self._repository.change(table_id, lambda table, now: presence.resign(table, caller.user_id, now))

"""Wakes a table when a clock runs out, or a computer is to play."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random

from bot.store.database import Database, SaveFailed
from bot.tables.model import clocks, lost_time, timeouts
from bot.tables.model.clocks import Clock
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.outages import Outages
from bot.tables.model.preferences import Preferences
from bot.tables.model.table import Table, is_slow
from bot.tables.services.computer_players import ComputerPlayers
from bot.tables.services.preferences import PreferenceStore
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import Scheduler
from bot.tables.store import lookup

SLOW_TABLES_AT_ONCE, SLOW_TABLES_A_SECOND = 20, 2
"""After an outage, so many slow tables are woken at once, and the rest at this rate, to leave room for live games."""


class TableClocks:
    def __init__(
        self,
        database: Database,
        repository: TableRepository,
        scheduler: Scheduler,
        computers: ComputerPlayers,
        preferences: PreferenceStore,
        outages: Outages,
        clock: Clock,
        rng: Random,
    ) -> None:
        self._database, self._repository, self._scheduler = database, repository, scheduler
        self._computers, self._preferences = computers, preferences
        self._outages, self._clock, self._rng = outages, clock, rng
        scheduler.register(self)
        repository.after_commit(self._follow)

    async def deadlines(self) -> list[tuple[int, float]]:
        soon = self._clock() + lost_time.GRACE
        alarms = await lookup.alarms(self._database.read, soon)
        overdue = sorted((when, table_id) for table_id, when, pace in alarms if pace and is_slow(pace))
        overdue_ids = [table_id for _, table_id in overdue]
        put_off = {
            table_id: soon + 1 + place / SLOW_TABLES_A_SECOND
            for place, table_id in enumerate(overdue_ids[SLOW_TABLES_AT_ONCE:], 1)
        }
        wake_at = {table_id: put_off.get(table_id, when) for table_id, when, _ in alarms}
        # The other slow tables follow, so that their messages stop showing the deadline from before the outage.
        outdated = [table_id for table_id in await self._showing_old_deadlines() if wake_at.get(table_id, 0) >= soon]
        for place, table_id in enumerate(outdated, len(overdue_ids) - SLOW_TABLES_AT_ONCE):
            if table_id not in put_off:
                turn = self._clock() if place < 0 else soon + 1 + place / SLOW_TABLES_A_SECOND
                wake_at[table_id] = min(wake_at[table_id], turn)
        return list(wake_at.items())

    async def _showing_old_deadlines(self) -> list[int]:
        """The slow tables with a clock that has yet to get back the time of a long outage."""
        long = [end for start, end in self._outages.past if end - start >= lost_time.LONG_OUTAGE]
        return await lookup.slow_clocks_from_before(self._database.read, long[-1]) if long else []

    async def wake(self, table_id: int) -> None:
        chosen = await self._preferences.at(await self._repository.get(table_id))
        await self._repository.change(table_id, lambda table, now: self._run_clocks(table, now, chosen))
        if not self._outages.ongoing:
            self._follow(await self._repository.get(table_id))

    def _run_clocks(self, table: Table, now: float, chosen: Mapping[int, Preferences]) -> None:
        before = table.draft()
        lost_time.give_back(table, self._outages, now)
        clocks.update_deadlines(table, now, chosen)
        if not self._outages.ongoing:
            timeouts.run_due(table, self._rng, now)
            if table == before and timeouts.is_due(clocks.next_wake(table), now):
                raise RuntimeError(f"table {table.id}: a deadline has passed, and nothing came of it")

    async def not_reached(self, table_id: int, user_id: int, since: float) -> None:
        """Neither a DM nor a mention has brought this person their turn since then, so they get that time back."""
        if not self._outages.ongoing:
            await self._repository.change(
                table_id, lambda table, now: lost_time.not_reached(table, user_id, since, now)
            )

    async def follow_preferences(self, user_id: int) -> None:
        """Apply a person's quiet hours and holiday to their running clocks."""
        for table_id in await lookup.open_for_person(self._database.read, user_id):
            with suppress(NoSuchTable):
                try:
                    await self.wake(table_id)
                except SaveFailed:
                    self._scheduler.set(self, table_id, self._clock() + lost_time.GRACE)

    def _follow(self, table: Table) -> None:
        self._scheduler.set(self, table.id, clocks.next_wake(table))
        self._computers.play(table)

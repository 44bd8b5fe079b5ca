"""Runs a cup: its deadlines, and whatever its tables still need. All of it is derived from the stored cup."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.features.cups import store as stored
from bot.features.cups.model import deadlines, entries, games, matches, organising, rounds
from bot.features.cups.model.cup import Cup, LiveGame
from bot.features.cups.services.dealer import CupDealer
from bot.features.cups.services.repository import CupRepository, NoSuchCup
from bot.features.cups.services.seeding import start
from bot.store.database import Database, Sql
from bot.tables.model import endings
from bot.tables.model.clocks import Clock
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.outages import Outages
from bot.tables.model.timeouts import is_due
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import Scheduler
from bot.tables.store import lookup, servers


class CupRunner:
    def __init__(
        self,
        database: Database,
        cups: CupRepository,
        tables: TableRepository,
        dealer: CupDealer,
        scheduler: Scheduler,
        outages: Outages,
        clock: Clock,
    ) -> None:
        self._database, self._cups, self._tables, self._dealer = database, cups, tables, dealer
        self._scheduler, self._outages, self._clock = scheduler, outages, clock
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        scheduler.register(self)
        cups.on_change(lambda cup_id: scheduler.set(self, cup_id, clock()))

    async def deadlines(self) -> list[tuple[int, float]]:
        return [(cup_id, self._clock()) for cup_id in await stored.active(self._database.read)]

    async def wake(self, cup_id: int) -> None:
        """Every change wakes the cup again, so the last of a run of wakes sets the timer that stays."""
        async with self._locks.setdefault(cup_id, asyncio.Lock()):
            with suppress(NoSuchCup):
                if not self._outages.ongoing:
                    await self._run(cup_id)

    async def _run(self, cup_id: int) -> None:
        async with self._database.transaction() as sql:
            cup = await self._run_deadline(sql, cup_id)
        for table_id in cup.to_stop:
            with suppress(NoSuchTable):
                await self._tables.change(table_id, lambda table, now: endings.stop(table, "cancelled", now))
        for game in [match.live for match in cup.undecided if match.live]:
            if games.yet_to_resign(cup, game):
                await self._resign_leavers(cup, game)
        if rounds.can_advance(cup):
            await self._cups.pair_next_round(cup)
        deal_at = await self._dealer.deal(cup)
        async with self._database.transaction() as sql:
            if await stored.load(sql, cup_id) != cup:
                self._scheduler.set(self, cup_id, self._clock())
                return
            self._scheduler.set(self, cup_id, min(filter(None, (deal_at, deadlines.next_wake(cup))), default=None))

    async def _run_deadline(self, sql: Sql, cup_id: int) -> Cup:
        if (cup := await stored.load(sql, cup_id)) is None:
            raise NoSuchCup
        if cup.is_active and (
            await self._cups.has_lost_its_channel(sql, cup) or cup.guild_id in await servers.removals(sql)
        ):
            return await self._cups.change_in(sql, cup_id, lambda cup, now: organising.cancel(cup, None, now))
        if cup.status == "open" and is_due(cup.plan.starts_at, self._clock()):
            return await self._start_on_time(sql, cup)
        if cup.status == "open":
            return await self._cups.change_in(sql, cup_id, deadlines.run_before_start)
        shown_at, live = await self._cups.call_shown_at(sql, cup), await lookup.open_in_server(sql, cup.guild_id)

        def run(cup: Cup, now: float) -> None:
            # A table that cannot be read is closed without telling its cup, so such tables are looked for here.
            for table_id in {*cup.to_stop, *(match.live.table_id for match in cup.matches if match.live)} - set(live):
                matches.record(cup, table_id, {})
            deadlines.run_due(cup, self._outages, shown_at, now)

        return await self._cups.change_in(sql, cup_id, run)

    async def _start_on_time(self, sql: Sql, cup: Cup) -> Cup:
        if (note := entries.why_not_on_time(cup, self._clock())) is None:
            return await start(sql, self._cups, cup.id)

        def wait_for_organiser(cup: Cup, now: float) -> None:
            organising.change_plan(cup, replace(cup.plan, starts_at=None), None, now)
            cup.notes.append(note)

        return await self._cups.change_in(sql, cup.id, wait_for_organiser)

    async def _resign_leavers(self, cup: Cup, game: LiveGame) -> None:
        """Resign the seats of those who have left the cup.

        Doing that twice is harmless, so it may take two transactions.
        """
        with suppress(NoSuchTable):
            await self._tables.change(game.table_id, partial(games.resign, cup, game))
        told = replace(game, resigned=game.resigned + games.yet_to_resign(cup, game))
        await self._cups.change(cup.id, lambda cup, _: _note_told(cup, told))


def _note_told(cup: Cup, told: LiveGame) -> None:
    for match in cup.undecided:
        if match.live and match.live.table_id == told.table_id:
            match.live = told

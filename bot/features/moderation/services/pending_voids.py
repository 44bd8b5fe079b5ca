"""Voiding all of a person's results. The list is committed at once, and then worked off one game at a time."""

from asyncio import Lock
from contextlib import suppress

from bot.engine.errors import Refusal
from bot.features.moderation.store import acts
from bot.store.database import Database, Sql
from bot.tables.model.clocks import Clock
from bot.tables.model.errors import NoSuchTable
from bot.tables.model.people import Caller
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import Scheduler
from bot.tables.services.voids import Voids
from bot.tables.store import servers


class PendingVoids:
    def __init__(
        self, database: Database, repository: TableRepository, voids: Voids, scheduler: Scheduler, clock: Clock
    ) -> None:
        self._database, self._repository, self._voids = database, repository, voids
        self._scheduler, self._clock, self._one_at_a_time = scheduler, clock, Lock()
        scheduler.register(self)

    async def games_of(self, moderator: Caller, user_id: int) -> tuple[list[int], int]:
        """Returns the games of a person that this moderator may void, and how many more they may not."""
        read, guild_id = self._database.read, moderator.moderated_server()
        season = await servers.season_of(read, guild_id)
        games = await acts.counted_games(read, guild_id, season, user_id, moderator.user_id)
        in_doubt = await self._voids.games_in_doubt(moderator, user_id)
        in_doubt |= {each for each, lost in games.items() if lost}
        allowed = [each for each in games if each not in in_doubt or await self._may_void(moderator, each)]
        return allowed, len(games) - len(allowed)

    async def count_others(self, guild_id: int, user_id: int) -> int:
        """Returns how many results of a person's are no games in the standings, such as daily scores."""
        return sum([await each.count(self._database.read, guild_id, user_id) for each in self._voids.other_results])

    async def queue(self, sql: Sql, guild_id: int, user_id: int, table_ids: list[int]) -> None:
        await acts.queue_voids(sql, table_ids)
        for others in self._voids.other_results:
            await others.void(sql, guild_id, user_id)
        sql.after_commit(lambda: self._scheduler.set(self, 0, self._clock()))

    async def deadlines(self) -> list[tuple[int, float]]:
        return [(0, self._clock())] if await acts.next_void(self._database.read) else []

    async def wake(self, _: int = 0) -> None:
        async with self._one_at_a_time:
            while table_id := await acts.next_void(self._database.read):
                await self._void(table_id)

    async def _void(self, table_id: int) -> None:
        """A game that has been voided meanwhile, or whose season has ended, is only taken off the list."""
        with suppress(NoSuchTable):
            if await self._voids.still_counts(table_id):
                await self._voids.take_back(table_id, lambda sql, table, _: acts.note_voided(sql, table.id))
        if await acts.next_void(self._database.read) == table_id:
            async with self._database.transaction() as sql:
                await self._voids.take_back_unreadable(sql, table_id)
                await acts.note_voided(sql, table_id)

    async def _may_void(self, moderator: Caller, table_id: int) -> bool:
        with suppress(Refusal):
            await self._voids.require_impartial(moderator, await self._repository.get(table_id))
            return True
        return False

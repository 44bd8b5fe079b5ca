"""What happens elsewhere and changes a night: a game ends or is voided, or a person or a channel goes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.engine.errors import Refusal
from bot.features.nights import store as stored
from bot.features.nights.model import attendance, hosting
from bot.features.nights.model.night import KIND, Night
from bot.features.nights.services.repository import Change, NightRepository, NoSuchNight
from bot.store.database import Database, Sql
from bot.tables.model.people import Caller
from bot.tables.model.table import Table


def _is_brisk(table: Table) -> bool:
    return not (table.is_slow or table.is_private)


class NightEvents:
    def __init__(self, database: Database, nights: NightRepository, wake: Callable[[int], None]) -> None:
        self._database, self._nights, self._wake = database, nights, wake

    async def game_ended(self, sql: Sql, table: Table, _: float) -> None:
        keys = self._nights.game_keys
        await self._change_own(sql, table, lambda night, now: attendance.record(night, table, keys, now))
        for night_id in await stored.attended_by(sql, table.people) if _is_brisk(table) else ():
            sql.after_commit(partial(self._wake, night_id))

    async def game_voided(self, sql: Sql, table: Table, _: float) -> None:
        await self._change_own(sql, table, lambda night, _: attendance.void(night, table.id))

    async def _change_own(self, sql: Sql, table: Table, change: Change) -> None:
        if table.policy.kind == KIND:
            with suppress(NoSuchNight):
                await self._nights.change_in(sql, await stored.night_of(sql, table.id), change)

    async def sat_down(self, sql: Sql, table: Table, user_ids: list[int]) -> None:
        """Whoever leaves a night that is under way for another game that they must stay at sits out."""
        if table.status != "live" or not _is_brisk(table):
            return

        def sit_out(night: Night, _: float) -> None:
            for user_id in set(user_ids).intersection(night.ids_of(night.who("in"))) if night.started_at else ():
                attendance.sit_out(night, user_id)

        for night_id in await stored.attended_by(sql, user_ids):
            if night_id != await stored.night_of(sql, table.id):
                with suppress(NoSuchNight):
                    await self._nights.change_in(sql, night_id, sit_out)

    async def remove_barred(self, sql: Sql, moderator: Caller, user_id: int) -> None:
        for night in await stored.in_server(sql, moderator.server()):
            await self._nights.change_in(sql, night.id, lambda night, _: attendance.sit_out(night, user_id))

    async def forget(self, user_id: int) -> None:
        """A night that cannot be read may name the person, so it is erased."""
        for night_id in await stored.naming(self._database.read, user_id):
            async with self._database.transaction() as sql:
                try:
                    await self._nights.change_in(sql, night_id, lambda night, _: attendance.forget(night, user_id))
                except NoSuchNight:
                    await stored.erase(sql, night_id)

    async def channel_gone(self, guild_id: int, channel_id: int | None = None) -> None:
        """Cancel the nights of a deleted channel or, with no channel, of a server that has removed the bot."""
        for night in await stored.in_server(self._database.read, guild_id):
            if channel_id in (None, night.channel_id):
                # If this write fails, the night's next wake finds its place gone.
                with suppress(Refusal):
                    await self._nights.change(night.id, lambda night, _: hosting.cancel(night))

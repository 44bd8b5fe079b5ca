"""Finished games: their lists, replays and records."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.history import model
from bot.features.history.model import PastGames
from bot.features.history.store import past_games
from bot.store.database import Database
from bot.tables.model.clocks import Clock
from bot.tables.model.names import renamed
from bot.tables.model.people import Caller
from bot.tables.model.table import PublicDetails
from bot.tables.model.view import TableView, require_released
from bot.tables.services.repository import TableRepository
from bot.tables.store import names, servers
from bot.tables.store import tables as stored
from bot.ui.route import UnknownControl

PAGE_LENGTH = 8
LAST_PAGE = 1_000_000


@dataclass(frozen=True)
class Replay:
    table: TableView
    steps: list[model.Step]
    record: bytes


class History:
    def __init__(self, database: Database, repository: TableRepository, clock: Clock) -> None:
        self._database, self._repository, self._clock = database, repository, clock

    async def page(self, guild_id: int, user_id: int | None, number: int, *, voidable: bool = False) -> PastGames:
        if not 1 <= number <= LAST_PAGE:
            raise UnknownControl
        skip = (number - 1) * PAGE_LENGTH
        season = await servers.season_of(self._database.read, guild_id) if voidable else None
        games = await past_games(self._database.read, guild_id, user_id, skip, PAGE_LENGTH + 1, season)
        await self._rename(guild_id, [game.details for game in games if game.details])
        return PastGames(games[:PAGE_LENGTH], user_id, number, has_older=len(games) > PAGE_LENGTH)

    async def replay(self, caller: Caller, table_id: int) -> Replay:
        """A player sees their own hand again. Anyone else sees what a spectator saw."""
        table = await self._repository.get(table_id, caller)
        require_released(table, self._clock())
        moves = await stored.moves_of(self._database.read, table)
        steps = await asyncio.to_thread(model.steps, table, moves, table.number_of(caller.user_id))
        view = self._repository.view(table, caller.user_id)
        await self._rename(table.guild_id, [view])
        return Replay(view, steps, model.record_of(table, moves))

    async def _rename(self, guild_id: int, tables: Sequence[PublicDetails]) -> None:
        """Call their people what they are called now."""
        user_ids = {seat.user_id for table in tables for seat in table.seats if seat.user_id}
        shown = await names.shown(self._database.read, guild_id, user_ids)
        usernames = await names.usernames(self._database.read, guild_id, user_ids)
        for table in tables:
            table.seats = renamed(table.seats, shown, usernames)

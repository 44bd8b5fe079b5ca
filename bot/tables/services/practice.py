"""Private games against the computer, one at a time for each person."""

from asyncio import Lock
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.engine.base import AnyGame
from bot.engine.options import Options
from bot.tables.model import endings
from bot.tables.model.people import Caller
from bot.tables.model.policy import PRACTICE, TablePolicy
from bot.tables.model.view import TableView
from bot.tables.services.finder import TableFinder
from bot.tables.services.opener import TableOpener, TableRequest, Venue
from bot.tables.services.repository import TableRepository


class Practice:
    def __init__(self, repository: TableRepository, opener: TableOpener, finder: TableFinder) -> None:
        self._repository, self._opener, self._finder = repository, opener, finder
        self._locks: WeakValueDictionary[int, Lock] = WeakValueDictionary()

    async def start(
        self, caller: Caller, game: AnyGame, rules: Options, venue: Venue | None, replacing: int
    ) -> tuple[TableView, bool]:
        """A new game and True, or False with the one that is under way, unless that is to be replaced.

        With no venue, which is in a DM, the result counts nowhere.
        """
        async with self._locks.setdefault(caller.user_id, Lock()):
            tables = await self._finder.of_person(caller.user_id)
            old = next((table for table in tables if table.policy.kind == PRACTICE), None)
            if old and old.id != replacing:
                return old, False
            request = TableRequest(
                game=game,
                people=[caller],
                bots=game.practice_players - 1,
                level="easy",
                rules=rules,
                pace="untimed",
                policy=TablePolicy(kind=PRACTICE, place="private", rating="never", counted=venue is not None),
                deal_at_once=True,
            )
            if old:
                # The old game is given up only if the new one can open. It does not count against the limit on tables.
                await self._opener.draft(replace(request, policy=replace(request.policy, limited=False)), venue)
                await self._repository.change(old.id, lambda table, now: endings.stop(table, "abandoned", now))
            return await self._opener.open(request, venue), True

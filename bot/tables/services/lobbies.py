"""A table before the deal: who sits at it, and on what terms."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from bot.engine.computer import Level
from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.store.database import Sql
from bot.tables.model import agreement, endings, lobby, lobby_calls, seating, teams
from bot.tables.model.agreement import TermsChanged
from bot.tables.model.people import Caller
from bot.tables.model.table import Pace, Table
from bot.tables.model.view import TableView
from bot.tables.services.admission import Admission
from bot.tables.services.announcements import Announcements
from bot.tables.services.finder import TableFinder
from bot.tables.services.limits import Limits
from bot.tables.services.opener import TableOpener, TableRequest, Venue
from bot.tables.services.repository import Change, Hook, TableRepository
from bot.tables.store import guest_lists

Switch = Literal["casual", "helpers", "latecomers", "invited_only"]


class Lobbies:
    """Each change returns the table as the caller then sees it."""

    def __init__(
        self,
        repository: TableRepository,
        opener: TableOpener,
        limits: Limits,
        finder: TableFinder,
        announcements: Announcements,
        admission: Admission,
        rng: Random,
    ) -> None:
        self._repository, self._opener, self._limits, self._rng = repository, opener, limits, rng
        self._finder, self._announcements, self._admission = finder, announcements, admission
        self._changed_by: dict[int, int] = {}
        """Whose tap has just changed each lobby. The scheduler may be the first to find that it now deals."""

    async def open(self, request: TableRequest, venue: Venue) -> TableView:
        return await self._opener.open(request, venue)

    async def hosted(self, caller: Caller, table_id: int) -> TableView:
        table = await self._repository.get(table_id, caller)
        lobby.require_host(table, caller.user_id)
        return self._repository.view(table, caller.user_id)

    async def join(self, caller: Caller, table_id: int, terms_hash: str = "") -> TableView:
        """`terms_hash` names the terms that the caller was shown."""

        def join(table: Table, _: float) -> None:
            lobby.join(table, caller.user_id, caller.name, terms_hash)

        async def admit(sql: Sql, table: Table, _: float) -> None:
            await self._admission.admit(sql, table, caller.user_id)

        if caller.user_id not in (await self._repository.get(table_id, caller)).people:
            await self._limits.check_person(caller.user_id)
        return await self._change(caller, table_id, join, admit)

    async def agree(self, caller: Caller, table_id: int, terms_hash: str) -> TableView:
        """Record a seated person's yes to changed terms. Unlike `join`, it seats nobody."""
        return await self._change(caller, table_id, lambda table, _: lobby.agree(table, caller.user_id, terms_hash))

    async def leave(self, caller: Caller, table_id: int) -> TableView:
        return await self._change(caller, table_id, lambda table, now: lobby.leave(table, caller.user_id, now))

    async def choose_team(self, caller: Caller, table_id: int, team: int) -> TableView:
        def choose(table: Table, _: float) -> None:
            seat = lobby.own_seat(table, caller.user_id)
            teams.choose(table, seat, team, seating.team_count(table), seating.planned_size(table))

        return await self._change(caller, table_id, choose)

    async def start(self, caller: Caller, table_id: int, *, fill: bool = False) -> TableView:
        def start(table: Table, now: float) -> None:
            lobby.require_starter(table, caller.user_id, now)
            if lobby.own_seat(table, caller.user_id).host:
                lobby.note_host(table, now)
            if fill:
                lobby.fill(table)
            lobby.require_ready(table)
            # Starting before the lobby is as large as planned can change the teams, and then the others are asked.
            table.deals_at = 0 if table.deals_at > len(table.seats) else table.deals_at
            if lobby.is_ready(table):
                self._opener.deal(table, now, caller.user_id)

        try:
            return await self._change(caller, table_id, start)
        except TermsChanged:
            await self._show_casual(table_id)
            raise

    async def _show_casual(self, table_id: int) -> Table:
        """Show a lobby as casual, because the day's limit on rated games was reached after it last changed."""
        return await self._repository.change(table_id, lambda table, _: setattr(table, "could_be_rated", False))

    async def deal_if_due(self, table_id: int) -> Table:
        """Deal a lobby that deals by itself, if it is ready.

        This is a change of its own, since the change that filled the lobby decided only at its commit whether it is
        rated.
        """

        waiting = await self._repository.get(table_id)
        held = lobby.deals_by_itself(waiting) and await self._would_double_book(waiting)

        def deal(table: Table, now: float) -> None:
            if held:
                table.deals_at = 0
            elif lobby.deals_by_itself(table):
                self._opener.deal(table, now, self._changed_by.get(table_id))

        try:
            return await self._repository.change(table_id, deal)
        except TermsChanged:
            return await self._show_casual(table_id)

    async def _would_double_book(self, table: Table) -> bool:
        """Says whether someone else's tap would deal a person into a second live game. The host must then start it."""
        for user_id in set() if table.is_slow else set(table.people) - {self._changed_by.get(table.id)}:
            for other in await self._finder.of_person(user_id):
                if other.status == "live" and not other.is_slow and not other.own_seat.gave_up:
                    return True
        return False

    async def add_computer(self, caller: Caller, table_id: int) -> TableView:
        return await self._as_host(caller, table_id, lambda table, _: lobby.add_computers(table, 1))

    async def remove(self, caller: Caller, table_id: int, handle: str) -> TableView:
        async def keep_out(sql: Sql, table: Table, _: float) -> None:
            if handle.isdecimal():
                await guest_lists.put(sql, table_id, [int(handle)], "removed")
                await self._announcements.at_table(sql, "removed from a lobby", table, [int(handle)])

        return await self._as_host(caller, table_id, lambda table, _: lobby.remove(table, handle), keep_out)

    async def cancel(self, caller: Caller, table_id: int) -> TableView:
        return await self._as_host(caller, table_id, lambda table, now: endings.stop(table, "cancelled", now))

    async def shuffle_teams(self, caller: Caller, table_id: int) -> TableView:
        return await self._as_host(
            caller, table_id, lambda table, _: teams.shuffle(table, seating.team_count(table), self._rng)
        )

    async def choose_pace(self, caller: Caller, table_id: int, pace: Pace) -> TableView:
        return await self._as_host(caller, table_id, lambda table, _: setattr(table, "pace", pace))

    async def choose_level(self, caller: Caller, table_id: int, level: Level) -> TableView:
        return await self._as_host(caller, table_id, lambda table, _: setattr(table, "level", level))

    async def switch(self, caller: Caller, table_id: int, name: Switch, on: bool) -> TableView:
        async def keep_seats(sql: Sql, table: Table, _: float) -> None:
            if table.invited_only:
                await guest_lists.put(sql, table_id, table.people, "welcome")

        return await self._as_host(caller, table_id, lambda table, _: setattr(table, name, on), keep_seats)

    async def choose_size(self, caller: Caller, table_id: int, size: int) -> TableView:
        def choose(table: Table, _: float) -> None:
            if size and size not in seating.sizes(table):
                raise Refusal(msg("These rules do not allow that number of players."))
            table.deals_at = size

        return await self._as_host(caller, table_id, choose)

    async def choose_rule(self, caller: Caller, table_id: int, key: str, values: Sequence[str]) -> TableView:
        def choose(table: Table, _: float) -> None:
            table.chosen = lobby.changed_rules(table.game, table.chosen, key, values)

        return await self._as_host(caller, table_id, choose)

    async def _as_host(self, caller: Caller, table_id: int, change: Change, also: Hook | None = None) -> TableView:
        def checked(table: Table, now: float) -> None:
            lobby.require_host(table, caller.user_id)
            change(table, now)
            lobby.note_host(table, now)

        return await self._change(caller, table_id, checked, also)

    async def _change(self, caller: Caller, table_id: int, change: Change, also: Hook | None = None) -> TableView:
        def pinned(table: Table, now: float) -> None:
            agreement.record_consent(table)
            lobby_calls.drop_answered(table)
            size, team_count = (len(table.seats), seating.planned_size(table)), seating.team_count(table)
            change(table, now)
            if len(table.seats) > size[0] or (len(table.seats) == size[0] and seating.planned_size(table) > size[1]):
                agreement.follow_growth(table, team_count)
            table.acted_by = self._changed_by[table_id] = caller.user_id

        try:
            await self._repository.change_for(caller, table_id, pinned, also)
            return self._repository.view(await self.deal_if_due(table_id), caller.user_id)
        finally:
            if self._changed_by.get(table_id) == caller.user_id:
                del self._changed_by[table_id]

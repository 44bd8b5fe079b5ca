"""Taking back a finished game's wins and rating changes, for an admin."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Protocol

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.store.database import Database, Sql
from bot.tables.model import endings, skill
from bot.tables.model.own_play import OWN_LOSS, is_own_loss
from bot.tables.model.people import Caller
from bot.tables.model.results import Finish, Result
from bot.tables.model.table import Table
from bot.tables.model.view import TableView
from bot.tables.services import rated
from bot.tables.services.announcements import Announcements
from bot.tables.services.repository import Hook, TableRepository
from bot.tables.store import results, servers, totals


class VoidCheck(Protocol):
    """This is a feature's own reason to refuse a void."""

    async def check_void(self, caller: Caller, table: Table) -> None:
        """Raises a `Refusal` if this admin may not void this game."""

    async def games_in_doubt(self, caller: Caller, user_id: int) -> set[int]:
        """Returns ids that include every game of this person's that `check_void` might refuse the admin."""


class OtherResults(Protocol):
    """These are a feature's own results, which go too when all of a person's are voided."""

    async def count(self, sql: Sql, guild_id: int, user_id: int) -> int: ...

    async def void(self, sql: Sql, guild_id: int, user_id: int) -> None: ...


class Voids:
    def __init__(self, database: Database, repository: TableRepository, announcements: Announcements) -> None:
        self._database, self._repository, self._announcements = database, repository, announcements
        self._void_hooks: list[Hook] = []
        self._void_checks: list[VoidCheck] = []
        self.other_results: list[OtherResults] = []

    def before_void(self, check: VoidCheck) -> None:
        self._void_checks.append(check)

    def on_void(self, hook: Hook) -> None:
        self._void_hooks.append(hook)

    async def voidable(self, caller: Caller, table_id: int) -> TableView:
        await voidable(self._database.read, caller.managed_server(), table_id)
        await self.require_impartial(caller, table := await self._repository.get(table_id))
        return self._repository.view(table, None)

    async def require_impartial(self, caller: Caller, table: Table) -> None:
        if is_own_loss(table, caller.user_id):
            raise Refusal(OWN_LOSS)
        for check in self._void_checks:
            await check.check_void(caller, table)

    async def games_in_doubt(self, caller: Caller, user_id: int) -> set[int]:
        """No feature refuses this admin any other game of this person's, so no other need be loaded."""
        return {table_id for check in self._void_checks for table_id in await check.games_in_doubt(caller, user_id)}

    async def still_counts(self, table_id: int) -> bool:
        if (finish := await results.finish_of(self._database.read, table_id)) is None:
            return False
        return (finish.status, finish.season) == (
            "counted",
            await servers.season_of(self._database.read, finish.guild_id),
        )

    async def void(self, caller: Caller, table_id: int) -> None:
        await self.voidable(caller, table_id)
        await self.take_back(table_id, self._announcements.game_voided, caller.user_id)

    async def take_back(self, table_id: int, also: Hook, by: int | None = None) -> None:
        """Void a game, with no check of who asks. Raises a `Refusal` if it no longer counts."""

        async def write(sql: Sql, table: Table, now: float) -> None:
            await void(sql, table.guild_id, table_id)
            for hook in (rated.decide_for_rematch, also, *self._void_hooks):
                await hook(sql, table, now)

        def mark(table: Table, _: float) -> None:
            table.acted_by = by
            endings.void(table)

        await self._repository.change(table_id, mark, write)

    async def take_back_unreadable(self, sql: Sql, table_id: int) -> None:
        """Void the result of a table that no longer loads. It does nothing if the game does not count."""
        if finish := await results.finish_of(sql, table_id):
            with suppress(Refusal):
                await void(sql, finish.guild_id, table_id)


async def voidable(sql: Sql, guild_id: int, table_id: int) -> Finish:
    """Raises a `Refusal` unless the game counts in the server's present season."""
    finish = await results.finish_of(sql, table_id)
    if finish is None or finish.guild_id != guild_id:
        raise Refusal(msg("This server has no such finished game."))
    if finish.status != "counted":
        raise Refusal(
            msg("That result is already void.") if finish.status == "voided" else msg("That game never counted.")
        )
    if finish.season != await servers.season_of(sql, guild_id):
        raise Refusal(msg("That game belongs to an earlier season, so it no longer counts."))
    return finish


async def void(sql: Sql, guild_id: int, table_id: int) -> None:
    finish = await voidable(sql, guild_id, table_id)
    outcomes = await results.void(sql, table_id)
    await _take_back_ratings(sql, finish, outcomes)
    await totals.remove_game(sql, finish, outcomes)
    for outcome in outcomes:
        wins = await results.wins_in_order(sql, guild_id, outcome.user_id, finish.season)
        streaks = list(accumulate(wins, lambda streak, won: streak + 1 if won else 0, initial=0))
        await totals.set_streaks(sql, guild_id, outcome.user_id, streaks[-1], max(streaks))


async def _take_back_ratings(sql: Sql, finish: Finish, outcomes: Sequence[Result]) -> None:
    ratings = await totals.ratings_in(sql, finish.guild_id, finish.game, [outcome.user_id for outcome in outcomes])
    restored = {
        outcome.user_id: skill.taken_back(ratings[outcome.user_id], outcome.mu_change, outcome.variance_change)
        for outcome in outcomes
        if outcome.mu_change is not None and outcome.variance_change is not None
    }
    await totals.save_ratings(sql, finish.guild_id, finish.game, restored)

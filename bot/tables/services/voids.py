"""Taking back a finished game's wins and rating changes, for an admin."""

from collections.abc import Awaitable, Callable, Sequence
from itertools import accumulate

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
from bot.tables.services.repository import Hook, TableRepository
from bot.tables.store import results, servers, totals

VoidCheck = Callable[[Caller, Table], Awaitable[object]]
"""Raises a `Refusal` if this admin may not void this game."""


class Voids:
    def __init__(self, database: Database, repository: TableRepository) -> None:
        self._database, self._repository = database, repository
        self._void_hooks: list[Hook] = []
        self._void_checks: list[VoidCheck] = []

    def before_void(self, check: VoidCheck) -> None:
        self._void_checks.append(check)

    def on_void(self, hook: Hook) -> None:
        self._void_hooks.append(hook)

    async def voidable(self, caller: Caller, table_id: int) -> TableView:
        await voidable(self._database.read, caller.managed_server(), table_id)
        table = await self._repository.get(table_id)
        if is_own_loss(table, caller.user_id):
            raise Refusal(OWN_LOSS)
        for check in self._void_checks:
            await check(caller, table)
        return self._repository.view(table, None)

    async def void(self, caller: Caller, table_id: int) -> None:
        guild_id = (await self.voidable(caller, table_id)).guild_id

        async def take_back(sql: Sql, table: Table, now: float) -> None:
            await void(sql, guild_id, table_id)
            for hook in (rated.decide_for_rematch, *self._void_hooks):
                await hook(sql, table, now)

        def mark(table: Table, _: float) -> None:
            table.acted_by = caller.user_id
            endings.void(table)

        await self._repository.change(table_id, mark, take_back)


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

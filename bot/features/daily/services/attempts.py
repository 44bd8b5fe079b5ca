"""Beginning an attempt at a day's deal, and scoring it when it ends."""

from asyncio import Lock
from collections.abc import Mapping
from functools import partial
from weakref import WeakValueDictionary

from bot.engine.base import AnyGame
from bot.engine.errors import Refusal
from bot.features.daily.model.day import ATTEMPT_USED, DAILY, Day, Deal
from bot.features.daily.services.preparer import DealPreparer
from bot.features.daily.services.spares import SpareDeals
from bot.features.daily.store import daily_attempts as stored
from bot.features.daily.store import daily_days
from bot.games.par import SEAT, score_of
from bot.i18n import msg
from bot.store.database import Database, Sql
from bot.tables.model.people import Caller
from bot.tables.model.policy import TablePolicy
from bot.tables.model.table import Table
from bot.tables.model.view import TableView
from bot.tables.services.names import PlayerNames
from bot.tables.services.opener import TableOpener, TableRequest, Venue
from bot.tables.store import kept_limits
from bot.tables.store.kept_limits import KeptLimit


class DailyAttempts:
    """An attempt is ranked unless its day is closed."""

    def __init__(
        self,
        database: Database,
        opener: TableOpener,
        spares: SpareDeals,
        preparer: DealPreparer,
        names: PlayerNames,
        games: Mapping[str, AnyGame],
    ) -> None:
        self._database, self._opener, self._names, self._games = database, opener, names, games
        self._spares, self._preparer = spares, preparer
        self._locks: WeakValueDictionary[int, Lock] = WeakValueDictionary()

    async def begun(self, caller: Caller, day: Day) -> int | None:
        """Returns the table of the caller's attempt today, or of their unfinished game of a past day, if any."""
        own = await stored.of_person(self._database.read, day.id, caller.user_id)
        still = [each for each in own if not day.closed or (each.progress == "playing" and not each.ranked)]
        return still[0].table_id if still else None

    async def is_ready(self, day: Day) -> bool:
        """Says whether `begin` will be quick."""
        return await self._spares.is_ready(day)

    async def begin(self, caller: Caller, day: Day, venue: Venue) -> TableView | None:
        """Deal the caller's attempt. Returns None if another tap has just done that."""
        async with self._locks.setdefault(caller.user_id, Lock()):
            if await self.begun(caller, day):
                return None
            request = self._request(caller, day, await self._spares.deal_for(day))
            table = await self._opener.open(request, venue, also=partial(self._add, day, caller.user_id))
        if day.par is None:
            self._preparer.look_ahead(day.guild_id)
        return table

    def _request(self, caller: Caller, day: Day, deal: Deal) -> TableRequest:
        policy = TablePolicy(
            kind=DAILY,
            place="private",
            only_for=(caller.user_id,),
            rating="never",
            counted=False,
            hints=False,
            may_abandon=False,
            may_rematch=False,
            secret_until=0 if day.closed else day.ends_at,
            fixed_seats=True,
            steady_computers=True,
            par=deal.par,
        )
        return TableRequest(
            game=self._games[day.game],
            people=[caller],
            bots=deal.players - 1,
            level=deal.rivals,
            pace="untimed",
            rules=deal.options,
            only_these_rules=True,
            policy=policy,
            deal_at_once=True,
            seed=deal.seed,
        )

    async def _add(self, day: Day, user_id: int, sql: Sql, table: Table, now: float) -> None:
        if not day.closed:
            if not ((current := await daily_days.by_id(sql, day.id)) and current.is_open(now)):
                raise Refusal(msg("That day has just ended. `/daily` has the new deal."))
            if await kept_limits.in_force(sql, "daily deal", (day.id, user_id)):
                raise Refusal(ATTEMPT_USED)
            await daily_days.note_wanted(sql, day.id)
            await self._names.add_people(sql, table)
        await stored.add(sql, table.id, day, user_id, ranked=not day.closed)


async def record_score(sql: Sql, table: Table, now: float) -> None:
    """Store the score of a daily game that has ended. A game that ended after its day did counts as unfinished."""
    attempt = await stored.at_table(sql, table.id) if table.policy.kind == DAILY else None
    if attempt is None or (day := await daily_days.by_id(sql, attempt.day_id)) is None:
        return
    if table.seat(SEAT).place is None or (attempt.ranked and not day.is_open(now)):
        await stored.end(sql, table.id, "unfinished")
    elif table.seat(SEAT).left:
        await stored.end(sql, table.id, "resigned")
    else:
        await stored.end(sql, table.id, "finished", score_of(table.game, table.state))


async def limits_on(sql: Sql, user_id: int, now: float) -> list[KeptLimit]:
    """Returns the days whose one attempt a person has used, which being forgotten must not give back."""
    days = await stored.open_days_played(sql, user_id, now)
    return [KeptLimit("daily deal", (day_id, user_id), guild_id, day_id, ends_at) for day_id, guild_id, ends_at in days]

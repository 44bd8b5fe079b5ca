"""Reading how a day or a month went. Nothing here holds a card until its day is over."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, timedelta

from bot.engine.errors import Refusal
from bot.features.daily.model import ranking
from bot.features.daily.model.day import Attempt, Day
from bot.features.daily.model.divergence import Parting, parting
from bot.features.daily.model.ranking import Streak, Total
from bot.features.daily.services.days import DailyDays
from bot.features.daily.store import daily_attempts, daily_days
from bot.games.par import Moves
from bot.i18n import msg
from bot.store.database import Database
from bot.tables.model.people import Caller
from bot.tables.services.repository import TableRepository
from bot.tables.store import kept_limits, names, tables
from bot.ui.route import UnknownControl

LISTED = 5
"""So many of a day's places are listed."""
PAGE_LENGTH = 10
PAST_DAYS = 25


@dataclass(frozen=True)
class DayReport:
    day: Day
    players: int
    """This count includes those who are still playing."""
    places: list[tuple[int, Attempt]]
    names: Mapping[int, str]
    """This has the names of those who are listed, and the reader's."""
    own: Attempt | None
    streak: Streak
    attempt_used: bool
    """Whether the reader played it, and has been forgotten since."""

    @property
    def has_result(self) -> bool:
        """Says whether the reader's attempt counts for this day, and was played out or resigned."""
        return any(attempt == self.own for _, attempt in self.places)

    @property
    def own_place(self) -> int | None:
        """An attempt with no score has none."""
        return next((place for place, each in self.places if each == self.own and each.score is not None), None)

    @property
    def winner(self) -> Attempt | None:
        """Returns the best attempt. Of several with that score, it is the first to have begun."""
        return next((attempt for _, attempt in self.places if attempt.score is not None), None)


@dataclass(frozen=True)
class MonthReport:
    first_day: date
    page: int
    pages: int
    lines: list[tuple[int, Total]]
    """These are the page's lines, and then the reader's own if it is on another page."""
    names: Mapping[int, str]


class DailyResults:
    def __init__(self, database: Database, repository: TableRepository, days: DailyDays) -> None:
        self._database, self._repository, self._days = database, repository, days

    async def of_day(self, day: Day, user_id: int = 0) -> DayReport:
        own = await daily_attempts.of_person(self._database.read, day.id, user_id)
        return await self._report(day, user_id, next(iter(own), None))

    async def of_table(self, table_id: int) -> DayReport | None:
        """Returns a day's report as this table's player reads it, or None once they have been forgotten."""
        own = await daily_attempts.at_table(self._database.read, table_id)
        day = own and await daily_days.by_id(self._database.read, own.day_id)
        return await self._report(day, own.user_id, own) if own and day else None

    async def for_post(self, day_id: int) -> tuple[Day, DayReport | None] | None:
        """Returns a day, with the one before it. It is None if it is over."""
        day = await daily_days.by_id(self._database.read, day_id)
        if day is None or (await self._days.today(day.guild_id)).id != day_id:
            return None
        before = await daily_days.latest(self._database.read, day.guild_id, before=day.number)
        return day, await self.of_day(before) if before else None

    async def past_days(self, guild_id: int) -> list[Day]:
        today = await self._days.today(guild_id)
        return await daily_days.played(self._database.read, guild_id, range(today.number), PAST_DAYS)

    async def moved(self, attempt: Attempt | None) -> bool:
        if attempt is None:
            return False
        return self._repository.view(await self._repository.get(attempt.table_id), attempt.user_id).has_moves_to_review

    async def streak(self, guild_id: int, user_id: int) -> Streak:
        if not (played := await daily_attempts.days_played(self._database.read, guild_id, user_id)):
            return Streak()
        today = await self._days.today(guild_id)
        return ranking.streak(played, await daily_days.days_off(self._database.read, guild_id), today.number)

    async def month(self, caller: Caller, page: int, *, last: bool) -> MonthReport:
        read, today = self._database.read, await self._days.today(caller.server())
        end = today.date.replace(day=1) - timedelta(1) if last else today.date
        first = end.replace(day=1)
        days = await daily_days.played(read, today.guild_id, range(first.toordinal(), end.toordinal() + 1), end.day)
        everyone = ranking.month([(day.format, await daily_attempts.ranked_on(read, day.id)) for day in days])
        pages = max(1, -(-len(everyone) // PAGE_LENGTH))
        page = max(1, min(page, pages))
        lines = everyone[(page - 1) * PAGE_LENGTH : page * PAGE_LENGTH]
        lines += [line for line in everyone if line[1].user_id == caller.user_id and line not in lines]
        shown = await names.shown(read, today.guild_id, [total.user_id for _, total in lines])
        return MonthReport(first, page, pages, lines, shown)

    @asynccontextmanager
    async def sharing(self, caller: Caller, table_id: int) -> AsyncIterator[DayReport]:
        """A result is shared once, unless the block fails."""
        report = await self.of_table(table_id)
        if not (report and report.own and report.own.user_id == caller.user_id and report.has_result):
            raise UnknownControl
        if caller.guild_id != report.day.guild_id:
            raise Refusal(msg("To share it, type `/daily` in the server whose deal it is."))
        if not await self._set_shared(table_id, True):
            raise Refusal(msg("You have already shared this result."))
        try:
            yield report
        except Exception:
            await self._set_shared(table_id, False)
            raise

    async def compare(self, caller: Caller, day_id: int, *, with_par: bool) -> tuple[DayReport, Parting | None]:
        """Returns where the caller's first game of a past day parted from par's, or from the winner's."""
        report = await self.of_day(await self._days.past(caller, day_id), caller.user_id)
        deal = await daily_days.deal_of(self._database.read, day_id)
        if not (deal and report.own and (with_par or report.winner)):
            raise UnknownControl
        other = await self._moves(report.winner) if report.winner and not with_par else deal.par_moves
        game, own = (await self._repository.get(report.own.table_id)).game, await self._moves(report.own)
        try:
            return report, parting(game, deal.setup, own, other)
        except Refusal:
            raise Refusal(msg("The rules have been corrected since this game, so I cannot review it.")) from None

    async def _report(self, day: Day, user_id: int, own: Attempt | None) -> DayReport:
        read = self._database.read
        attempts = await daily_attempts.ranked_on(read, day.id)
        places = ranking.places(attempts, day.format)
        shown = await names.shown(read, day.guild_id, [user_id, *(each.user_id for _, each in places[:LISTED])])
        used = own is None and bool(await kept_limits.in_force(read, "daily deal", (day.id, user_id)))
        return DayReport(day, len(attempts), places, shown, own, await self.streak(day.guild_id, user_id), used)

    async def _moves(self, attempt: Attempt) -> Moves:
        made = await tables.moves_of(self._database.read, await self._repository.get(attempt.table_id))
        return tuple((move.seat, move.notation) for move in made)

    async def _set_shared(self, table_id: int, shared: bool) -> bool:
        async with self._database.transaction() as sql:
            return await daily_attempts.set_shared(sql, table_id, shared)

"""Plugs the daily deal into the core."""

from dataclasses import dataclass

from bot.features.daily import routes
from bot.features.daily.model.day import DAILY
from bot.features.daily.screens import today
from bot.features.daily.services.attempts import DailyAttempts, limits_on, record_score
from bot.features.daily.services.days import DailyDays
from bot.features.daily.services.preparer import DealPreparer
from bot.features.daily.services.results import DailyResults
from bot.features.daily.services.spares import DealFinder, SpareDeals
from bot.features.daily.store import daily_attempts, daily_days
from bot.i18n import Language, msg
from bot.tables.core import Core
from bot.tables.model.view import TableView
from bot.tables.screens.result import ResultExtras
from bot.ui.controls import Button
from bot.ui.screen import Section


@dataclass(frozen=True)
class DailyServices:
    days: DailyDays
    attempts: DailyAttempts
    results: DailyResults
    preparer: DealPreparer


def setup(core: Core) -> DailyServices:
    database, scheduler, outages, clock = core.database, core.scheduler, core.outages, core.clock
    spares = SpareDeals(database, DealFinder(core.pool, core.games, core.world.new_seed))
    days = DailyDays(database, core.repository, core.servers, core.posts, scheduler, outages, clock, core.games)
    preparer = DealPreparer(database, days, spares, scheduler, outages, clock)
    attempts = DailyAttempts(database, core.opener, spares, preparer, core.names, core.games)
    results = DailyResults(database, core.repository, days)
    core.repository.on_end(record_score)
    core.at_start(lambda sql: daily_days.drop_spares_unless_mid_day(sql, clock()))

    core.owned.of_a_person.append(daily_attempts.PERSONAL_ROWS)
    core.owned.features_of_a_server += ["daily_days", "daily_days_off", "daily_stock"]
    core.kept_limits.register(limits_on)
    core.voids.other_results.append(daily_attempts.Scores())
    core.spots.daily_post = days

    _add_to_screens(core, results)
    return DailyServices(days, attempts, results, preparer)


def _add_to_screens(core: Core, results: DailyResults) -> None:
    async def on_result(table: TableView, lang: Language) -> ResultExtras:
        return today.result_extras(await results.of_table(table.id), lang)

    async def on_stats(guild_id: int, user_id: int, lang: Language) -> Section:
        return Section(today.streak_line(await results.streak(guild_id, user_id), lang))

    core.screens.register_result(DAILY, on_result)
    core.screens.register_note(DAILY, today.panel_note)
    core.spots.in_stats.append(on_stats)
    core.spots.todays_deal.add(lambda lang: Button(lang.tr("Today's deal"), routes.DAILY()))
    core.spots.private_kinds[DAILY] = msg("Daily deal")
    core.spots.other_leaderboards.add(
        lambda viewer, lang: Button(lang.tr("Daily deal"), routes.DAILY_MONTH(viewer, 0, 1, ""))
    )

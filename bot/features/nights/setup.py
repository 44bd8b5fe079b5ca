"""Plugs game nights into the core."""

from dataclasses import dataclass

from bot.features.nights import store
from bot.features.nights.model.night import KIND
from bot.features.nights.screens.own import OwnScreens, board_extras, table_note, wins_line
from bot.features.nights.services.dealer import NightDealer
from bot.features.nights.services.events import NightEvents
from bot.features.nights.services.hosts import NightHosts
from bot.features.nights.services.players import NightPlayers
from bot.features.nights.services.repository import POST, NightRepository
from bot.features.nights.services.runner import NightRunner
from bot.i18n import Language
from bot.tables.core import Core
from bot.tables.model.view import TableView
from bot.tables.screens.result import ResultExtras
from bot.tables.screens.spots import NextStep
from bot.ui.screen import Section


@dataclass(frozen=True)
class NightServices:
    players: NightPlayers
    hosts: NightHosts
    events: NightEvents
    screens: OwnScreens


def setup(core: Core) -> NightServices:
    database, games, clock = core.database, core.games, core.clock
    nights = NightRepository(database, core.posts, core.admission, games, core.outages, clock)
    dealer = NightDealer(database, nights, core.opener, core.find_venue, games, core.languages, core.thread_pace, clock)
    runner = NightRunner(database, nights, core.repository, dealer, core.scheduler, core.outages, clock)
    core.posts.on_channel_gone(POST, runner.wake_soon)

    events = NightEvents(database, nights, runner.wake_soon)
    core.repository.on_end(events.game_ended)
    core.repository.on_sitting_down(events.sat_down)
    core.voids.on_void(events.game_voided)
    core.admission.bar_hooks.append(events.remove_barred)
    core.owned.of_a_person.append(store.PERSONAL_ROWS)
    core.owned.features_of_a_server.append("nights")
    core.owned.withdrawals.append(events.forget)

    players = NightPlayers(database, nights, core.posts, core.admission, core.names)
    hosts = NightHosts(
        database, nights, core.opener, core.organisers, core.admission, next(iter(games.values())), clock
    )
    screens = OwnScreens(core.plugins, core.spots, clock)
    _add_to_screens(core, players, screens)
    return NightServices(players, hosts, events, screens)


def _add_to_screens(core: Core, players: NightPlayers, screens: OwnScreens) -> None:
    async def on_result(table: TableView, lang: Language) -> ResultExtras:
        if table.viewer is None:
            return board_extras(table, lang)
        night = await players.at_table(table.id)
        return screens.on_panel(night, table, lang) if night else ResultExtras()

    async def on_stats(guild_id: int, user_id: int, lang: Language) -> Section:
        return Section(wins_line(await players.wins(guild_id, user_id), lang))

    async def after_lesson(user_id: int, key: str, lang: Language) -> NextStep | None:
        night = await players.finish_lesson(user_id, key)
        return screens.next_step(night, user_id, lang) if night else None

    core.screens.register_result(KIND, on_result)
    core.screens.register_note(KIND, table_note)
    core.spots.in_stats.append(on_stats)
    core.spots.after_lesson.append(after_lesson)

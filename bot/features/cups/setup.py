"""Plugs cups and leagues into the core."""

from dataclasses import dataclass
from functools import partial

from bot.features.cups import store
from bot.features.cups.model import games
from bot.features.cups.screens import notices
from bot.features.cups.screens.news import effects_text
from bot.features.cups.services.dealer import CupDealer
from bot.features.cups.services.entrants import CupEntrants, limits_on
from bot.features.cups.services.events import CupEvents
from bot.features.cups.services.organisers import CupOrganisers
from bot.features.cups.services.repository import CupRepository
from bot.features.cups.services.runner import CupRunner
from bot.i18n import Language
from bot.tables.core import Core
from bot.tables.model.view import TableView
from bot.tables.screens.result import ResultExtras
from bot.tables.screens.spots import VoidEffects
from bot.ui.screen import Section


@dataclass(frozen=True)
class CupServices:
    entrants: CupEntrants
    organisers: CupOrganisers
    events: CupEvents


def setup(core: Core) -> CupServices:
    database, clock = core.database, core.clock
    cups = CupRepository(database, core.posts, core.announcements, clock)
    dealer = CupDealer(cups, core.opener, core.find_venue, core.games, core.thread_pace)
    CupRunner(database, cups, core.repository, dealer, core.scheduler, core.outages, clock)
    entrants, events = (
        CupEntrants(database, cups, core.posts, core.admission, core.names),
        CupEvents(database, cups, clock),
    )
    core.repository.on_end(events.game_ended)
    core.admission.bar_hooks.append(events.remove_barred)
    core.voids.before_void(events)
    core.voids.on_void(events.game_voided)

    core.owned.of_a_person.append(store.PERSONAL_ROWS)
    core.owned.features_of_a_server.append("cups")
    core.owned.withdrawals.append(events.forget)
    core.kept_limits.register(limits_on)

    _add_to_screens(core, entrants, events)
    return CupServices(entrants, CupOrganisers(database, cups, core.opener, core.organisers, core.games, clock), events)


def _add_to_screens(core: Core, entrants: CupEntrants, events: CupEvents) -> None:
    async def on_result(table: TableView, lang: Language) -> ResultExtras:
        return notices.result_extras(table, lang)

    async def on_stats(guild_id: int, user_id: int, lang: Language) -> Section:
        return Section(notices.trophy_line(core.plugins, await entrants.trophies(guild_id, user_id), lang))

    async def on_void(table: TableView, lang: Language) -> VoidEffects | None:
        found = await events.effects_of_void(table)
        return VoidEffects(effects_text(*found, lang), found[1].effects_hash) if found else None

    core.screens.register_result(games.KIND, on_result)
    core.screens.register_note(games.KIND, partial(notices.table_note, core.plugins))
    core.spots.in_stats.append(on_stats)
    core.spots.void_effects.append(on_void)

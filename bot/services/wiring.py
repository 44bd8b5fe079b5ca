"""Builds the services, each with just what it uses. Only the app and the tests see them all together."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from random import Random

from bot.config import Settings
from bot.engine.base import AnyGame
from bot.i18n import ENGLISH, Language
from bot.services import admission, invitation_limits, personal_settings, rated, ratings, thread_results
from bot.services.announcements import Announcements
from bot.services.challenges import Challenges
from bot.services.closer import TableCloser
from bot.services.computer_players import ComputerPlayers
from bot.services.cups import entrants as cup_entrants
from bot.services.cups.dealer import CupDealer
from bot.services.cups.entrants import CupEntrants
from bot.services.cups.events import CupEvents
from bot.services.cups.organisers import CupOrganisers
from bot.services.cups.repository import CupRepository
from bot.services.cups.runner import CupRunner
from bot.services.daily import attempts as daily_attempts
from bot.services.daily.attempts import DailyAttempts, record_score
from bot.services.daily.days import DailyDays
from bot.services.daily.preparer import DealPreparer
from bot.services.daily.results import DailyResults
from bot.services.daily.stock import DealFinder, DealStock
from bot.services.finder import TableFinder
from bot.services.games_role import GamesRole
from bot.services.history import History
from bot.services.invitations import Invitations
from bot.services.kept_limits import KeptLimits
from bot.services.languages import Languages
from bot.services.limits import Limits
from bot.services.lobbies import Lobbies
from bot.services.lobby_calls import LobbyCalls
from bot.services.moves import Moves
from bot.services.names import PlayerNames
from bot.services.opener import FindVenue, TableOpener
from bot.services.personal_settings import PersonalSettings
from bot.services.posts import Posts
from bot.services.practice import Practice
from bot.services.preferences import PreferenceStore
from bot.services.privacy import Privacy
from bot.services.rematches import Rematches
from bot.services.repository import TableRepository
from bot.services.retention import Retention
from bot.services.reviews import Reviews
from bot.services.scheduler import Scheduler
from bot.services.search_pool import SearchPool
from bot.services.seasons import Seasons
from bot.services.seats import Seats
from bot.services.server_admin import ServerAdmin
from bot.services.standings import Standings
from bot.services.table_clocks import TableClocks
from bot.services.table_facts import TableFacts
from bot.services.table_invitations import TableInvitations
from bot.services.uptime import Uptime
from bot.services.vacuum import Vacuum
from bot.services.votes import Votes
from bot.store.database import Database
from bot.tables.clocks import Clock
from bot.tables.outages import Outages


@dataclass(frozen=True)
class World:
    """Time, chance and language, which the demo and the tests replace."""

    clock: Clock | None = None
    """None means discord.py's, which simcord can move."""
    sleep: Callable[[float], Awaitable[object]] = asyncio.sleep
    """A computer player's pause."""
    new_seed: Callable[[], str] = field(default=lambda: secrets.token_hex(16))
    rng: Random = field(default_factory=Random)
    language: Language = ENGLISH
    """What readers of English get."""


class Services:
    def __init__(
        self,
        settings: Settings,
        world: World,
        clock: Clock,
        games: Mapping[str, AnyGame],
        find_venue: FindVenue,
        present_servers: Callable[[], set[int] | None],
        server_locale: Callable[[int], str | None],
    ) -> None:
        rng = world.rng
        self.outages = Outages()
        self.database = database = Database(settings.database, clock)
        self.posts = Posts(database)
        self.preferences = PreferenceStore(database)
        self.repository = repository = TableRepository(database, games, clock, self.outages, self.preferences)
        repository.on_seating(rated.decide)
        repository.on_end(rated.decide_for_rematch)
        self.names = PlayerNames(database, repository)
        repository.on_seating(self.names.add_seated)
        repository.on_end(self.names.add_seated)
        repository.on_end(ratings.record)
        repository.on_end(admission.forget_guests)
        repository.on_close(admission.forget_guests)

        self.pool = SearchPool(settings.workers)
        self.scheduler = Scheduler(clock, self.outages)
        self.uptime = Uptime(database, repository, self.scheduler, self.outages, clock)
        self.computers = ComputerPlayers(
            repository, self.scheduler, self.pool, lambda: world.sleep(settings.bot_delay), rng
        )
        self.clocks = TableClocks(
            database, repository, self.scheduler, self.computers, self.preferences, self.outages, clock, rng
        )

        self.personal_settings = PersonalSettings(self.preferences, self.clocks, clock)

        self.limits = Limits(database, settings.tables_per_person, settings.tables_per_server)
        self.opener = TableOpener(database, repository, self.limits, clock, world.new_seed, rng)
        self.finder = TableFinder(database, repository)
        self.closer = TableCloser(database, repository)
        self.announcements = announcements = Announcements(database, self.posts, self.scheduler, clock)
        repository.on_close(announcements.lobby_closed)
        repository.on_end(announcements.game_over)
        self.lobbies = Lobbies(repository, self.opener, self.limits, self.finder, announcements, rng)
        self.lobby_calls = LobbyCalls(database, repository, self.lobbies, self.posts, self.scheduler)
        self.practice = Practice(repository, self.opener, self.finder)
        self.invitations = invitations = Invitations(database, self.posts, self.scheduler, clock)
        repository.on_sitting_down(invitations.withdraw_live_offers)
        self.challenges = Challenges(database, invitations, self.opener, games, find_venue, clock)
        self.table_invitations = TableInvitations(database, repository, invitations, self.lobbies, self.limits, clock)
        self.rematches = Rematches(
            database, repository, invitations, self.lobbies, self.opener, self.limits, find_venue, clock
        )

        self.moves = Moves(repository, self.pool, self.personal_settings)
        self.facts = TableFacts(database, repository, clock)
        self.seats = Seats(repository, self.limits)
        self.votes = Votes(repository)
        self.reviews = Reviews(database, repository, self.pool, clock)

        self.history = History(database, repository, clock)
        self.standings = Standings(database, clock)
        self.seasons = Seasons(database, repository)
        self.seasons.on_void(announcements.game_voided)
        thread_results.register(repository, self.seasons, self.posts)

        self.admin = ServerAdmin(database)
        self.languages = Languages(database, self.preferences, self.admin, world.language, server_locale)
        self.games_role = GamesRole(database, self.admin)
        vacuum = Vacuum(database, self.scheduler, self.outages, clock)
        self.retention = Retention(database, repository, self.closer, vacuum, self.scheduler, clock, present_servers)
        kept = KeptLimits(database, self.scheduler, clock)
        for feature in (rated, admission, invitation_limits, cup_entrants, daily_attempts, personal_settings):
            kept.register(feature.limits_on)
        self.privacy = Privacy(database, repository, self.preferences, vacuum, kept, clock)
        self.privacy.before_forgetting(invitations.withdraw)

        cups = CupRepository(database, self.posts, announcements, clock)
        dealer = CupDealer(cups, self.opener, find_venue, games, clock)
        self.cup_runner = CupRunner(database, cups, repository, dealer, self.scheduler, self.outages, clock)
        self.cup_entrants = CupEntrants(database, cups, self.posts)
        self.cup_organisers = CupOrganisers(database, cups, self.opener, self.preferences, games, clock)
        self.cup_events = CupEvents(database, cups, clock)
        repository.on_end(self.cup_events.game_ended)
        self.seasons.before_void(self.cup_events.check_void)
        self.seasons.on_void(self.cup_events.game_voided)
        self.privacy.before_forgetting(self.cup_events.forget)

        self._clock = clock
        self._stock = stock = DealStock(database, DealFinder(self.pool, games, world.new_seed))
        self.daily_days = days = DailyDays(
            database, repository, self.admin, self.posts, self.scheduler, self.outages, clock, games
        )
        self.daily_preparer = DealPreparer(database, days, stock, self.scheduler, self.outages, clock)
        self.daily_attempts = DailyAttempts(database, self.opener, stock, self.daily_preparer, self.names, games)
        self.daily_results = DailyResults(database, repository, days)
        repository.on_end(record_score)

    async def start(self) -> None:
        await self.uptime.start()
        await self._stock.drop_what_may_be_known(self._clock())

    async def stop(self) -> None:
        """Start nothing new, and finish the moves that are under way."""
        await self.scheduler.close()
        await self.repository.close()
        await self.uptime.stop()

    async def close(self) -> None:
        self.pool.close()
        await self.database.close()

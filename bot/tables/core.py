"""Builds the core's services, each with just what it uses. A feature's `setup` plugs into them."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from bot.config import Settings
from bot.i18n import ENGLISH, Language
from bot.store.database import Database, Sql
from bot.tables.model.clocks import Clock
from bot.tables.model.outages import Outages
from bot.tables.screens.operator import Operator
from bot.tables.screens.spots import Spots
from bot.tables.screens.table_screens import TableScreens
from bot.tables.services import admission, rated, ratings
from bot.tables.services.admission import Admission, forget_guests
from bot.tables.services.announcements import Announcements
from bot.tables.services.closer import TableCloser
from bot.tables.services.computer_players import ComputerPlayers
from bot.tables.services.finder import TableFinder
from bot.tables.services.kept_limits import KeptLimits
from bot.tables.services.languages import Languages
from bot.tables.services.limits import Limits
from bot.tables.services.lobbies import Lobbies
from bot.tables.services.lobby_calls import LobbyCalls
from bot.tables.services.moves import Moves
from bot.tables.services.names import PlayerNames
from bot.tables.services.old_results import OldResults
from bot.tables.services.opener import TableOpener, Venue
from bot.tables.services.organisers import Organisers
from bot.tables.services.posts import Posts
from bot.tables.services.practice import Practice
from bot.tables.services.preferences import PreferenceStore
from bot.tables.services.reader import TableReader
from bot.tables.services.repository import TableRepository
from bot.tables.services.retention import Retention
from bot.tables.services.scheduler import Scheduler
from bot.tables.services.search_pool import SearchPool
from bot.tables.services.seats import Seats
from bot.tables.services.servers import Servers
from bot.tables.services.table_clocks import TableClocks
from bot.tables.services.thread_pace import ThreadPace
from bot.tables.services.uptime import Uptime
from bot.tables.services.vacuum import Vacuum
from bot.tables.services.voids import Voids
from bot.tables.services.votes import Votes
from bot.tables.store.owned import Owned
from bot.ui.plugin import Plugins


@dataclass(frozen=True)
class World:
    """Time, chance and language, which the demo and the tests replace."""

    clock: Clock | None = None
    """None means discord.py's clock, which simcord can move."""
    sleep: Callable[[float], Awaitable[object]] = asyncio.sleep
    """This is a computer player's pause."""
    new_seed: Callable[[], str] = field(default=lambda: secrets.token_hex(16))
    rng: Random = field(default_factory=Random)
    language: Language = ENGLISH
    """This is what readers of English get."""
    judges_games: bool = True
    """Without this, a game is judged only when someone asks for its review."""


class ServerDirectory(Protocol):
    """This is what the core needs to know of Discord's servers."""

    def find_venue(self, guild_id: int, channel_id: int) -> Venue: ...

    def present_servers(self) -> set[int] | None:
        """Returns the servers that the bot is in, or None while that is not known."""

    def server_locale(self, guild_id: int) -> str | None: ...


class Core:
    def __init__(
        self, settings: Settings, world: World, clock: Clock, plugins: Plugins, directory: ServerDirectory
    ) -> None:
        self.world, self.clock, self.plugins, self.find_venue = world, clock, plugins, directory.find_venue
        self.games = {key: plugin.game for key, plugin in plugins.items()}
        self.operator = Operator(settings.contact, settings.privacy_url)
        self.outages, self.owned, self.spots = Outages(), Owned(), Spots()
        self.database = Database(settings.database, clock)
        self.admission = Admission(self.database)
        self.scheduler, self.pool = Scheduler(clock, self.outages), SearchPool(settings.workers)
        self._writes_at_start: list[Callable[[Sql], Awaitable[None]]] = []
        database, outages, scheduler, rng = self.database, self.outages, self.scheduler, world.rng

        self.servers, self.preferences = Servers(database), PreferenceStore(database)
        self.posts = Posts(database, self.preferences, clock)
        self.languages = Languages(self.preferences, self.servers, world.language, directory.server_locale)
        self.repository = repository = TableRepository(database, self.games, clock, outages, self.preferences)
        self.names = PlayerNames(database, repository)
        self.announcements = Announcements(database, self.posts, scheduler, clock)
        self.voids = Voids(database, repository, self.announcements)
        self.kept_limits = KeptLimits(database, scheduler, clock)
        self._add_hooks()
        OldResults(database, repository, scheduler, clock)

        self.uptime = Uptime(database, repository, scheduler, outages, clock)
        computers = ComputerPlayers(repository, scheduler, self.pool, lambda: world.sleep(settings.bot_delay), rng)
        self.clocks = TableClocks(database, repository, scheduler, computers, self.preferences, outages, clock, rng)

        self.limits = Limits(database, settings.tables_per_person, settings.tables_per_server)
        self.opener = TableOpener(database, repository, self.limits, self.admission, clock, world.new_seed, rng)
        self.finder = TableFinder(database, repository, self.admission)
        self.closer = TableCloser(database, repository)
        self.lobbies = Lobbies(
            repository, self.opener, self.limits, self.finder, self.announcements, self.admission, rng
        )
        self.lobby_calls = LobbyCalls(database, repository, self.lobbies, self.posts, scheduler)
        self.organisers, self.thread_pace = Organisers(database, self.preferences, clock), ThreadPace(clock)
        self.practice = Practice(repository, self.opener, self.finder, self.preferences, self.servers)
        self.moves = Moves(repository, self.pool, self.preferences)
        self.reader = TableReader(database, repository, clock)
        self.seats = Seats(repository, self.limits, self.admission)
        self.votes = Votes(repository)
        self.screens = TableScreens(plugins, self.preferences, self.finder, self.spots)

        self.vacuum = Vacuum(database, scheduler, outages, clock)
        self.retention = Retention(
            database, repository, self.closer, self.vacuum, self.owned, scheduler, clock, directory.present_servers
        )

    def _add_hooks(self) -> None:
        """Hooks run in the order in which they were added, so the core's come before any feature's."""
        for hook in (rated.decide, self.names.add_seated):
            self.repository.on_seating(hook)
        for hook in (rated.decide_for_rematch, self.names.add_seated, ratings.record, forget_guests):
            self.repository.on_end(hook)
        self.repository.on_end(self.admission.decide_rematch)
        self.repository.on_end(self.announcements.game_over)
        self.repository.on_sitting_down(self.names.add_latecomer)
        self.repository.on_close(forget_guests)
        self.repository.on_close(self.announcements.lobby_closed)
        self.voids.on_void(self.announcements.update_thread_result)
        self.kept_limits.register(rated.limits_on)
        self.kept_limits.register(admission.limits_on)

    def at_start(self, write: Callable[[Sql], Awaitable[None]]) -> None:
        """Register a write that must be committed at each start, before anyone can play."""
        self._writes_at_start.append(write)

    async def start(self) -> None:
        await self.uptime.start()
        for write in self._writes_at_start:
            await self.database.write_at_start(write)

    async def stop(self) -> None:
        """Start nothing new, and finish the moves that are under way."""
        await self.scheduler.close()
        await self.repository.close()
        await self.uptime.stop()

    async def close(self) -> None:
        self.pool.close()
        await self.database.close()

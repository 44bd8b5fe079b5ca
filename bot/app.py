"""The bot, wired together."""

from collections.abc import Sequence
from importlib import import_module

import discord
from discord.ext import commands
from typing_extensions import override

from bot.config import Settings
from bot.games.registry import FOLDER_OF
from bot.messaging import compat
from bot.messaging.answers import Answers
from bot.messaging.cog import Cog, add_cogs
from bot.messaging.commands import sync_commands
from bot.messaging.rate_limiter import RateLimiter
from bot.messaging.requests import LONGEST_RATE_LIMIT_WAIT, Requests
from bot.messaging.router import InteractionRouter
from bot.messaging.sync.channels import Channels
from bot.messaging.sync.jobs import CLOSING_GRACE_SECONDS
from bot.messaging.sync.message_sync import MessageSync
from bot.messaging.sync.post_sync import PostSync
from bot.messaging.sync.sender import MessageSender
from bot.messaging.sync.sources import Sources
from bot.messaging.venues import Venues
from bot.screens.operator import Operator
from bot.screens.plugin import AnyPlugin, Plugins
from bot.screens.table_screens import TableScreens
from bot.services.opener import Venue
from bot.services.wiring import Services, World
from cogs.admin import AdminCog
from cogs.announcements import AnnouncementsCog
from cogs.challenges import ChallengesCog
from cogs.cups.commands import CupCommandsCog
from cogs.cups.entrants import CupEntrantsCog
from cogs.cups.organisers import CupOrganisersCog
from cogs.daily import DailyCog
from cogs.daily_admin import DailyAdminCog
from cogs.game_cog import GameCog
from cogs.games_role import GamesRoleCog
from cogs.gateway import GatewayCog
from cogs.guide import GuideCog
from cogs.history import HistoryCog
from cogs.invitations import InvitationsCog
from cogs.language import LanguageCog
from cogs.lobby import LobbyCog
from cogs.lobby_options import LobbyOptionsCog
from cogs.more import MoreCog
from cogs.moves import MovesCog
from cogs.my_tables import MyTablesCog
from cogs.names import NamesCog
from cogs.practice import PracticeCog
from cogs.privacy import PrivacyCog
from cogs.rematch import RematchCog
from cogs.review import ReviewCog
from cogs.seats import SeatsCog
from cogs.settings import SettingsCog
from cogs.standings import StandingsCog
from cogs.thread_results import ThreadResultsCog
from cogs.votes import VotesCog
from cogs.welcome import WelcomeCog

PLUGINS: tuple[AnyPlugin, ...] = tuple(import_module(f"cogs.{folder}").PLUGIN for folder in FOLDER_OF.values())


class Parlour(commands.AutoShardedBot):
    def __init__(self, settings: Settings, world: World | None = None, plugins: Sequence[AnyPlugin] = PLUGINS) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT_WAIT,
            shard_count=settings.shards,
            allowed_installs=discord.app_commands.AppInstallationType(guild=True, user=False),
        )
        compat.report_removals_on_reconnect(self)
        world = world or World()
        self._clock = clock = world.clock or (lambda: discord.utils.utcnow().timestamp())
        self.plugins = Plugins({plugin.game.key: plugin for plugin in plugins})
        games = {key: plugin.game for key, plugin in self.plugins.items()}
        self.services = services = Services(
            settings, world, clock, games, self._find_venue, self._present_servers, self._server_locale
        )
        database, repository, languages = services.database, services.repository, services.languages

        self.limiter = RateLimiter(settings.requests_per_second)
        self.requests = requests = Requests(self, services.outages, clock)
        self._channels = Channels(self, clock)
        sender = MessageSender(self, database, self.limiter, requests, self._channels, clock)
        self.screens = TableScreens(self.plugins, services.preferences, services.finder)
        sources = Sources(repository, self.plugins, self.screens, languages, services.preferences, clock)
        self.sync = MessageSync(self, database, sender, sources, services.clocks.not_reached)
        self.posts = PostSync(database, services.posts, sender, languages, services.preferences, clock)
        self.answers = Answers(repository, self.sync, sender, services.seats, clock)
        self.venues = Venues(self, self.limiter, requests, self.plugins, languages)
        self.router = InteractionRouter(requests, languages, clock, settings.clicks_per_second)
        self.router.on_unknown_control(self.answers.refresh_clicked)
        self.router.on_unknown_control(self.posts.refresh_clicked)
        self.tree.error(self.router.unreadable_command)
        self._operator = Operator(settings.contact, settings.privacy_url)
        self._shards_down: set[int] = set()

    def _cogs(self) -> list[Cog]:
        """Each is given just the services that it calls."""
        use, plugins, answers, venues = self.services, self.plugins, self.answers, self.venues
        return [
            GatewayCog(self, self._channels, self.sync, self.posts, use.closer, use.retention),
            WelcomeCog(use.lobbies, use.finder, use.invitations, venues, plugins, self._operator),
            PracticeCog(use.practice, venues, plugins, answers),
            GuideCog(use.finder, use.seats, plugins),
            LobbyCog(use.lobbies, use.finder, self.posts, plugins, answers),
            LobbyOptionsCog(use.lobbies, plugins, answers),
            InvitationsCog(use.invitations, use.table_invitations, self.posts, plugins, answers),
            ChallengesCog(use.challenges, self.posts, venues, plugins, answers),
            ThreadResultsCog(self, use.finder, self.posts, plugins),
            AnnouncementsCog(use.announcements, use.finder, use.cup_entrants, self.posts, plugins),
            GamesRoleCog(use.games_role),
            RematchCog(use.rematches, venues, answers),
            MovesCog(use.moves, use.finder, plugins, answers),
            MoreCog(use.facts, use.finder, use.seats, use.preferences, plugins, answers),
            SeatsCog(use.seats, plugins, answers),
            VotesCog(use.votes, plugins, answers),
            MyTablesCog(use.finder, use.closer, venues, plugins, answers),
            ReviewCog(use.reviews, plugins),
            NamesCog(use.names),
            HistoryCog(use.history, use.names, plugins),
            StandingsCog(use.standings, use.names, use.cup_entrants, use.daily_results, plugins),
            DailyCog(
                use.daily_days,
                use.daily_attempts,
                use.daily_results,
                use.daily_preparer,
                self.posts,
                self.screens,
                venues,
                plugins,
                answers,
            ),
            DailyAdminCog(use.daily_days, plugins),
            CupCommandsCog(use.cup_entrants, use.cup_organisers, use.admin, self.posts, venues, plugins),
            CupEntrantsCog(use.cup_entrants, use.cup_events, self.posts, self.screens, plugins),
            CupOrganisersCog(use.cup_organisers, self.posts, plugins, self._clock),
            PrivacyCog(use.privacy, self.sync, self._operator),
            SettingsCog(use.personal_settings, use.languages, self._clock),
            LanguageCog(use.languages),
            AdminCog(use.admin, use.seasons, use.history, use.finder, use.cup_events, venues, plugins),
        ]

    @override
    async def setup_hook(self) -> None:
        await self.services.database.open()
        await self.services.start()
        await add_cogs(self, self.router, self._cogs())
        for plugin in self.plugins.values():
            await self.load_extension(plugin.extension)
        await sync_commands(self.tree, self.requests, self.services.database)
        await self.sync.start()
        await self.posts.start()

    async def add_game(self, cog: type[GameCog]) -> None:
        use = self.services
        built = cog(use.lobbies, use.moves, use.seats, use.finder, self.venues, self.plugins, self.answers)
        built.attach(self.router, self.tree)
        await self.add_cog(built)

    def _find_venue(self, guild_id: int, channel_id: int) -> Venue:
        return self.venues.find(guild_id, channel_id)

    def _server_locale(self, guild_id: int) -> str | None:
        guild = self.get_guild(guild_id)
        return guild.preferred_locale.value if guild else None

    def _present_servers(self) -> set[int] | None:
        """Until the bot is ready, a server may be missing only because its shard has yet to connect.
        Discord also lists the servers that an outage has made unavailable, so those count as present."""
        return {guild.id for guild in self.guilds} if self.is_ready() else None

    @override
    async def on_message(self, message: discord.Message) -> None:
        """There are no text commands to look for."""

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self.services.outages.begin("gateway", self._clock())

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down:
            self.services.outages.end("gateway", self._clock())

    on_shard_resumed = on_shard_connect

    @override
    async def close(self) -> None:
        await self.close_services()
        await super().close()

    async def close_services(self) -> None:
        """Finish the moves that are under way, then let go of the workers and the database."""
        await self.services.stop()
        await compat.finish_events(self, CLOSING_GRACE_SECONDS)
        await self.sync.close()
        await self.posts.close()
        await self.requests.close()
        await self.services.close()

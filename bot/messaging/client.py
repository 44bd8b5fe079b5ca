"""The Discord client: the core, and all that carries its messages. Cogs are added to it."""

from collections.abc import Sequence

import discord
from discord.ext import commands
from typing_extensions import override

from bot.config import Settings
from bot.messaging import compat
from bot.messaging.answers import Answers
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
from bot.tables.core import Core, World
from bot.tables.services.opener import Venue
from bot.tasks import Tasks
from bot.ui.plugin import Plugins


class Client(commands.AutoShardedBot):
    def __init__(self, settings: Settings, world: World, plugins: Plugins, extensions: Sequence[str]) -> None:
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
        clock = world.clock or (lambda: discord.utils.utcnow().timestamp())
        self.core = core = Core(settings, world, clock, plugins, self)
        database, repository, languages, preferences = core.database, core.repository, core.languages, core.preferences

        self.limiter = RateLimiter(settings.requests_per_second)
        self.requests = requests = Requests(self, core.outages, clock)
        self.channels = Channels(self, clock)
        sender = MessageSender(self, database, self.limiter, requests, self.channels, clock)
        sources = Sources(repository, plugins, core.screens, languages, preferences, clock)
        self.sync = MessageSync(self, database, sender, sources, core.clocks.not_reached)
        self.posts = PostSync(database, core.posts, sender, languages, clock)
        self.answers = Answers(repository, self.sync, sender, core.seats, clock)
        self.venues = Venues(self, self.limiter, requests, plugins, languages)
        self.router = InteractionRouter(requests, languages, clock, settings.clicks_per_second)
        self.router.on_unknown_control(self.answers.refresh_clicked)
        self.router.on_unknown_control(self.posts.refresh_clicked)
        self.tree.error(self.router.unreadable_command)
        self.tasks = Tasks()
        """Cogs start their background work here, so that it stops with the bot."""
        self._to_load = extensions
        self._shards_down: set[int] = set()

    @override
    async def setup_hook(self) -> None:
        await self.load_cogs()
        await self.core.database.open()
        await self.core.start()
        await sync_commands(self.tree, self.requests, self.core.database)
        await self.sync.start()
        await self.posts.start()

    async def load_cogs(self) -> None:
        for name in self._to_load:
            await self.load_extension(name)

    def find_venue(self, guild_id: int, channel_id: int) -> Venue:
        return self.venues.find(guild_id, channel_id)

    def server_locale(self, guild_id: int) -> str | None:
        guild = self.get_guild(guild_id)
        return guild.preferred_locale.value if guild else None

    def present_servers(self) -> set[int] | None:
        """Until the bot is ready, a server may be missing only because its shard has yet to connect.
        Discord also lists the servers that an outage has made unavailable, so those count as present."""
        return {guild.id for guild in self.guilds} if self.is_ready() else None

    @override
    async def on_message(self, message: discord.Message) -> None:
        """There are no text commands to look for."""

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self.core.outages.begin("gateway", self.core.clock())

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down:
            self.core.outages.end("gateway", self.core.clock())

    on_shard_resumed = on_shard_connect

    @override
    async def close(self) -> None:
        await self.close_services()
        await super().close()

    async def close_services(self) -> None:
        """Finish the moves that are under way, then let go of the workers and the database."""
        await self.core.stop()
        await compat.finish_events(self, CLOSING_GRACE_SECONDS)
        await self.tasks.cancel()
        await self.sync.close()
        await self.posts.close()
        await self.requests.close()
        await self.core.close()

"""The bot, wired together."""

import asyncio
import json
import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random

import discord
from discord.ext import commands

from bot.config import Settings
from bot.store import facts
from bot.store.database import Database
from bot.tables.keeper import Clock, Keeper
from bot.tables.limits import Limits
from bot.tables.scheduler import Scheduler
from bot.tables.thinker import Thinker
from bot.ui.budget import Budget
from bot.ui.components import Studio
from bot.ui.faults import Fault, expected_faults
from bot.ui.game_commands import game_commands
from bot.ui.house import House, HouseCog
from bot.ui.kit import AnyKit
from bot.ui.painting.answers import Answers
from bot.ui.painting.courier import Courier
from bot.ui.painting.painter import Painter
from bot.ui.reception import Reception
from cogs import five211, rummy, sequence
from cogs.admin import Admin
from cogs.gateway import Gateway
from cogs.guide import Guide
from cogs.history import History
from cogs.leaderboard import Leaderboard
from cogs.lobby import Lobby
from cogs.my_tables import MyTables
from cogs.privacy import Privacy
from cogs.rematch import Rematch
from cogs.retention import Retention
from cogs.review import Review
from cogs.stats import Stats
from cogs.table import LiveTable
from cogs.votes import Votes
from cogs.welcome import Welcome

log = logging.getLogger(__name__)

KITS = (sequence.KIT, rummy.KIT, five211.KIT)
COGS: tuple[type[HouseCog], ...] = (
    Gateway,
    Lobby,
    LiveTable,
    MyTables,
    Rematch,
    Votes,
    Review,
    Welcome,
    Guide,
    Retention,
    Privacy,
    Admin,
    History,
    Stats,
    Leaderboard,
)
LONGEST_RATE_LIMIT_WAIT = 30.0


@dataclass(frozen=True)
class World:
    """Time and chance, which the demo and the tests replace."""

    clock: Clock = field(default=lambda: discord.utils.utcnow().timestamp())
    sleep: Callable[[float], Awaitable[object]] = asyncio.sleep
    """A computer player's pause."""
    new_seed: Callable[[], str] = field(default=lambda: secrets.token_hex(16))
    rng: Random = field(default_factory=Random)


class Parlour(commands.AutoShardedBot):
    def __init__(self, settings: Settings, world: World | None = None, kits: Sequence[AnyKit] = KITS) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT_WAIT,
            shard_count=settings.shards,
        )
        world = world or World()
        self.house = house = _build_house(self, settings, world, kits)
        self._scheduler = Scheduler(
            house.database,
            house.keeper,
            house.thinker,
            clock=world.clock,
            pause=lambda: world.sleep(settings.bot_delay),
            rng=world.rng,
        )
        self._shards_down: set[int] = set()
        self.tree.error(house.reception.unreadable_command)

    async def setup_hook(self) -> None:
        await self.house.database.open()
        for kit in self.house.kits.values():
            self.tree.add_command(game_commands(self.house, kit.game))
        for cog in COGS:
            await self.add_cog(cog(self.house))
        await self._sync_commands()
        await self.house.painter.start()

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord allows few creations a day."""
        tree = [self.application_id, *(command.to_dict(self.tree) for command in self.tree.get_commands())]
        digest = sha256(json.dumps(tree, sort_keys=True).encode()).hexdigest()
        if await facts.get(self.house.database.read, "commands") == digest:
            return
        try:
            with expected_faults():
                await self.tree.sync()
        except Fault as fault:
            log.warning("The slash commands were not synced, and will be at the next start: %s", fault)
            return
        async with self.house.database.transaction() as sql:
            await facts.put(sql, "commands", digest)

    async def on_message(self, message: discord.Message) -> None:
        """There are no text commands to look for."""

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self._scheduler.connection_lost()

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down:
            await self._scheduler.resume()

    on_shard_resumed = on_shard_connect

    async def close(self) -> None:
        await self.close_house()
        await super().close()

    async def close_house(self) -> None:
        """Finish the moves that are under way, then let go of the workers and the database."""
        house = self.house
        await self._scheduler.close()
        await house.keeper.close()
        await house.painter.close()
        house.thinker.close()
        house.studio.close()
        await house.database.close()


def _build_house(client: discord.Client, settings: Settings, world: World, listed: Sequence[AnyKit]) -> House:
    kits, clock = {kit.game.key: kit for kit in listed}, world.clock
    database, studio, budget = Database(settings.database), Studio(), Budget(settings.requests_per_second)
    keeper = Keeper(database, {key: kit.game for key, kit in kits.items()}, clock)
    courier = Courier(client, database, studio, budget, clock)
    painter = Painter(client, database, keeper, courier, kits, clock)
    return House(
        client=client,
        kits=kits,
        database=database,
        keeper=keeper,
        limits=Limits(database, settings.tables_per_person, settings.tables_per_server),
        thinker=Thinker(settings.workers),
        studio=studio,
        budget=budget,
        painter=painter,
        answers=Answers(keeper, painter, courier, clock),
        reception=Reception(studio, clock, settings.clicks_per_second),
        clock=clock,
        new_seed=world.new_seed,
        rng=world.rng,
    )

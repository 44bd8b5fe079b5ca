"""A loopback Discord with one bot on it, for one scenario."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cache
from itertools import count, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.load import history
from benchmarks.load.players import Players
from benchmarks.pictures import drawings
from bot.games import registry
from loopback.group import GAMES
from loopback.interactions import Interaction
from loopback.model import Message, User
from loopback.process import ROOT, BotProcess
from loopback.seen import Tap
from loopback.server import Discord, open_discord

TABLES_A_SERVER = 10
OPENED_AT_ONCE = 8
PEERS_GAME = 30
BARE_BOT, PEER_BOT = Path(__file__).with_name("bare_bot.py"), Path(__file__).with_name("peer_bot.py")


@dataclass
class Bench:
    """A run's sizes, and what is noticed in all its scenarios."""

    tables: tuple[int, ...] = (350, 700)
    fours: int = 100
    arrivals: float = 8
    seconds: float = 120
    interval: float = 10
    latency: float = 100
    clicks: int = 100
    burst: int = 150
    people: int = 200
    games: int = 1000
    stored: int = 10_000
    history: int = 100_000
    rounds: int = 7
    listed: int = 10
    entrants: int = 64
    guests: int = 60
    hands: int = 2000
    profile: Path | None = None
    code: Path = ROOT
    largest_picture: int = 0
    tracebacks: int = 0

    @property
    def histories(self) -> tuple[int, int]:
        """Returns how many games a small server has played, and a large one."""
        return max(1, self.history // 100), self.history

    def note_pictures(self, message: Message) -> None:
        self.largest_picture = max(
            [self.largest_picture, *(each.size for each in message.uploads if each.filename.endswith(".png"))]
        )


@dataclass
class Testbed:
    discord: Discord
    bot: BotProcess
    _numbers: "count[int]" = field(default_factory=count)

    def players(self, seats: int = 2, game: str | None = None) -> Players:
        """New people in a new channel. The games take turns, unless one is named."""
        world, number = self.discord.world, next(self._numbers)
        guild = world.guilds[-1] if number % TABLES_A_SERVER else world.add_guild(f"Server {number}")
        people = [world.add_user(f"Player {seat}") for seat in range(1, seats + 1)]
        return Players(
            self.discord, world.add_channel(guild), people, game or GAMES[number % len(GAMES)], rng=Random(number)
        )


@asynccontextmanager
async def open_testbed(
    bench: Bench, name: str, *, limited: bool = True, distant: bool = True, games: int = 0
) -> AsyncIterator[Testbed]:
    """Only if `limited` are requests held back, and only if `distant` slow. `name` names the profile.

    With `games`, the bot starts in a server that has played so many.
    """
    settings = {} if limited else {"requests_per_second": 10_000}
    settings |= {"bot_delay": 0} if games else {}
    profile = bench.profile and bench.profile / f"{name}.prof"
    with TemporaryDirectory() as folder:
        async with (
            open_discord() as discord,
            BotProcess(discord, Path(folder), code=bench.code, profile=profile, **settings) as bot,
        ):
            discord.limits.enforced, discord.latency = limited, distant * bench.latency / 1000
            discord.world.watchers.append(bench.note_pictures)
            if games:
                await history.copy_to(bot.database, games)
                history.add_server(discord.world)
            await bot.start()
            try:
                yield Testbed(discord, bot)
                await bot.stop()
            finally:
                if starts := [index for index, line in enumerate(bot.log) if line.startswith("Traceback")]:
                    bench.tracebacks += len(starts)
                    print(*bot.log[starts[0] : starts[0] + 60], sep="\n")


@dataclass
class Baseline(Testbed):
    _panel: tuple[User, Message] | None = None

    async def click(self) -> Interaction:
        if self._panel is None:
            players = self.players(1)
            panel = await self.discord.slash(players.people[0], players.channel, "hand").shown()
            assert panel, "the baseline does not answer"
            self._panel = players.people[0], panel
        click = self.discord.tap(*self._panel, self._panel[1].seen.button("A0"))
        await click.shown()
        return click

    async def clicks(self, a_second: float, seconds: float) -> list[Interaction]:
        await self.click()
        return await asyncio.gather(*[asyncio.create_task(self.click()) async for _ in beats(a_second, seconds)])


@asynccontextmanager
async def open_baseline(latency_ms: float = 0) -> AsyncIterator[Baseline]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for number, picture in enumerate(_ready_made_pictures()):
            (folder / f"{number}.png").write_bytes(picture)
        async with open_discord() as discord, BotProcess(discord, folder, script=BARE_BOT) as bot:
            discord.latency = latency_ms / 1000
            await bot.start()
            yield Baseline(discord, bot)


@dataclass
class Peer(Testbed):
    _game: tuple[User, Message] | None = None
    _rng: Random = field(default_factory=lambda: Random(0))

    async def click(self) -> Interaction:
        """Tap one of the four arrows. A game is given up for a new one before its board can fill."""
        if len(self.discord.interactions.by_token) % PEERS_GAME == 0:
            players = self.players(1)
            self._game = players.people[0], await self.discord.slash(players.people[0], players.channel, "play").shown()
            await self.discord.quiet(0.05)
        click = self.discord.tap(*self._game, Tap(self._rng.choice(self._game[1].controls)["custom_id"]))
        await click.shown()
        return click


@asynccontextmanager
async def open_peer() -> AsyncIterator[Peer]:
    with TemporaryDirectory() as folder:
        async with open_discord() as discord, BotProcess(discord, Path(folder), script=PEER_BOT) as bot:
            await bot.start()
            await discord.quiet(1)
            yield Peer(discord, bot)


@cache
def _ready_made_pictures() -> list[bytes]:
    """One of each game's own, some moves in."""
    return [next(islice(drawings(game, 2, "baseline"), 15, None))[1]() for game in registry.GAMES.values()]


async def beats(a_second: float, seconds: float) -> AsyncIterator[None]:
    """A steady beat, which does not wait for anyone."""
    began = time.monotonic()
    for beat in range(round(a_second * seconds)):
        await asyncio.sleep(began + beat / a_second - time.monotonic())
        yield

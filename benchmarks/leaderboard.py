"""How long `/leaderboard`, `/stats` and `/admin` take as a server grows: `python -m benchmarks.leaderboard`.

Two databases are filled by the code that counts a real game, all ended within one month. One player is in every
twentieth game. The real handlers then answer, from the command to the finished message with its picture; only the call
to Discord is left out. The two sizes take turns, so that a busy machine slows both alike.
"""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

import discord
import rich.table
from rich.console import Console

from bot.app import Parlour
from bot.art.canvas import compressed_band
from bot.config import Settings
from bot.features.standings.model import PAGE_LENGTH
from bot.features.standings.screens.leaderboard import Selection
from bot.games.registry import GAMES
from bot.store.database import Sql
from bot.store.schema import migrate
from bot.tables.core import World
from bot.tables.model.clocks import DAY
from bot.tables.model.table import Seat, Table
from bot.tables.services import ratings
from bot.tables.store import tables

SIZES = ((10_000, 1_000), (100_000, 10_000))
ROUNDS = 100
GUILD, REGULAR, NOW = 1, 1, 1767225600.0

Ask = Callable[[Any], Awaitable[object]]


class DirectSql(Sql):
    """Fills a database without a thread in between, which is several times quicker."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._direct = connection

    async def rows(self, statement: str, *parameters: object) -> list[Any]:
        return self._direct.execute(statement, parameters).fetchall()

    async def run(self, statement: str, *parameters: object) -> None:
        self._direct.execute(statement, parameters)

    async def run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        self._direct.executemany(statement, rows)


def finished_game(number: int, strengths: Sequence[float], rng: Random) -> Table:
    game = rng.choice(list(GAMES.values()))
    people = rng.sample(range(2, len(strengths) + 1), rng.choice((2, 2, 3)))
    if number % 20 == 0:
        people[0] = REGULAR
    people.sort(key=lambda user_id: rng.gauss(strengths[user_id - 1], 1), reverse=True)
    return Table(
        game=game,
        guild_id=GUILD,
        channel_id=number,
        server_name="A big server",
        status="over",
        seats=[Seat(f"Player {user}", user, place=place, won=place == 1) for place, user in enumerate(people, 1)],
        options=dict(game.options(len(people), {})),
        rated=rng.random() < 0.8,
        opened_at=NOW,
        started_at=NOW - number % 365 * DAY,
        ended_at=NOW,
    )


async def fill(path: Path, games: int, players: int) -> None:
    rng = Random(0)
    strengths = [rng.gauss(0, 0.7) for _ in range(players)]
    migrate(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA cache_size = -200000")
        sql = DirectSql(connection)
        for number in range(games):
            table = finished_game(number, strengths, rng)
            table.id = await tables.insert(sql, table, None)
            await ratings.record(sql, table, NOW)


class Answered:
    """Stands in for Discord's end of an interaction."""

    def __init__(self) -> None:
        self.view: Any = None

    def is_done(self) -> bool:
        return self.view is not None

    async def send_message(self, *, view: object, **_: object) -> object:
        self.view = view
        return SimpleNamespace(message_id=1)

    edit_message = send_message

    async def defer(self, **_: object) -> None:
        pass


def person(user_id: int) -> Any:
    return SimpleNamespace(id=user_id, name=f"player{user_id}", display_name=f"Player {user_id}", bot=False)


async def milliseconds(ask: Ask, user_id: int) -> tuple[float, float]:
    """By the wall clock, and of CPU in all threads."""
    interaction = SimpleNamespace(
        user=person(user_id),
        guild_id=GUILD,
        guild=None,
        message=SimpleNamespace(id=1, flags=discord.MessageFlags()),
        data={},
        type=None,
        client=SimpleNamespace(get_guild=lambda _: True, is_ready=lambda: True),
        locale=discord.Locale.british_english,
        response=Answered(),
    )
    interaction.followup, interaction.channel_id, interaction.permissions = None, 1, discord.Permissions.all()
    compressed_band.cache_clear()
    wall, cpu = time.perf_counter(), time.process_time()
    await ask(interaction)
    took = (time.perf_counter() - wall) * 1000, (time.process_time() - cpu) * 1000
    if not interaction.response.is_done():
        raise SystemExit("A handler did not answer.")
    return took


def questions(bot: Parlour, players: int) -> dict[str, Ask]:
    cog: Any = bot.cogs["StandingsCog"]
    admin: Any = bot.cogs["AdminCog"]
    moderation: Any = bot.cogs["ModerationCog"]
    last = players // PAGE_LENGTH

    def tap(*chosen: Any) -> Ask:
        async def click(interaction: Any) -> None:
            interaction.data["custom_id"] = Selection(interaction.user.id, *chosen).action("Next")
            await bot.router.click(interaction)

        return click

    return {
        "/leaderboard": lambda interaction: cog.leaderboard.callback(cog, interaction),
        "  the middle page, by rating": tap("", "rating", "active", last // 2),
        "  the last page, by wins": tap("", "wins", "active", last),
        "  one game, this month, last page, by rating": tap("rummy", "rating", "this month", last),
        "  one game, this month, last page, by wins": tap("rummy", "wins", "this month", last),
        "/stats": lambda interaction: cog.stats.callback(cog, interaction),
        "  of the regular, with head-to-head": lambda asked: cog.stats.callback(cog, asked, person(REGULAR)),
        "/admin, with a year's games": lambda interaction: admin.admin.callback(admin, interaction),
        "Moderate, on the regular": lambda interaction: moderation.from_menu(interaction, person(REGULAR)),
    }


def compared(times: Sequence[Sequence[tuple[float, float]]], clock: int) -> list[str]:
    small, large = (median(each[clock] for each in taken) for taken in times)
    return [f"{figure:.2f}" for figure in (small, large, large / small)]


async def measure(folder: Path) -> rich.table.Table:
    bots, asked, rng = [], [], Random(1)
    for games, players in SIZES:
        await fill(path := folder / f"{games}.db", games, players)
        bots.append(bot := Parlour(Settings(database=path), World(clock=lambda: NOW)))
        await bot.load_cogs()
        await bot.core.database.open()
        asked.append(questions(bot, players))
    columns = [*(f"{games:,}\ngames" for games, _ in SIZES), "ratio"]
    report = rich.table.Table("Median ms", *(f"{clock},\n{column}" for clock in ("Wall", "CPU") for column in columns))
    try:
        for name in asked[0]:
            times: list[list[tuple[float, float]]] = [[] for _ in SIZES]
            for _ in range(ROUNDS):
                for (_, players), asks, taken in zip(SIZES, asked, times, strict=True):
                    taken.append(await milliseconds(asks[name], rng.randint(2, players)))
            report.add_row(name, *compared(times, 0), *compared(times, 1))
    finally:
        for bot in bots:
            await bot.close_services()
    return report


def main() -> None:
    with TemporaryDirectory() as folder:
        Console(width=120).print(asyncio.run(measure(Path(folder))))


if __name__ == "__main__":
    main()

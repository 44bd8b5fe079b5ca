"""A database with a year of one server's games, daily deals, cups, game nights and moderation.

One game of each kind is played and judged. Copies of these, between other people, are then counted by the code that
counts a real game.
"""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from bot.engine.base import Setup
from bot.engine.findings import Made, examine
from bot.engine.review import Review, summarise
from bot.features.cups import store as cups
from bot.features.cups.model import consent, entries, matches, rounds
from bot.features.cups.model.cup import Cup, LiveGame, Member, Plan
from bot.features.daily.model import calendar
from bot.features.daily.model.day import Day, Deal
from bot.features.daily.store import daily_attempts, daily_days
from bot.features.moderation.model import Measure
from bot.features.moderation.store import acts
from bot.features.nights import store as nights
from bot.features.nights.model import night
from bot.features.review.store import accuracies, reviews
from bot.games import par
from bot.games.registry import GAMES
from bot.store.database import Sql
from bot.store.schema import migrate
from bot.tables.model import lobby, presence, turns
from bot.tables.model.clocks import DAY, HOUR
from bot.tables.model.people import Caller, Person
from bot.tables.model.table import Seat, Table
from bot.tables.services import ratings
from bot.tables.store import tables
from loopback.model import GRANTED, MANAGE_ROLES, Channel, Guild, Role, User
from loopback.world import World

GUILD, CHANNEL = 10**17, 10**17 + 1
REGULAR, REGULARS_SHARE = 1, 20
"""People's ids count from 1. The first is in every twentieth game."""
GAMES_A_PERSON, GAMES_AN_EVENT, AT_AN_EVENT, DAYS = 10, 200, 16, 365


def people_of(games: int) -> range:
    return range(1, 1 + max(AT_AN_EVENT, games // GAMES_A_PERSON))


def person(user_id: int) -> Person:
    return Person(user_id, f"Player {user_id}")


class DirectSql(Sql):
    """Fills a database without a thread in between, which is several times quicker."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._direct = connection

    async def rows(self, statement: str, *parameters: object) -> list[Any]:
        return self._direct.execute(statement, parameters).fetchall()

    async def run(self, statement: str, *parameters: object) -> None:
        self._direct.execute(statement, parameters)

    change_row = run

    async def run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        self._direct.executemany(statement, rows)


@dataclass(frozen=True)
class Original:
    """A finished game, with each seat's review."""

    table: Table
    reviews: list[Review]

    @property
    def as_a_daily_deal(self) -> Deal:
        table = self.table
        moves = tuple((move.seat, move.notation) for move in table.unsaved)
        return Deal(
            len(table.seats), table.options, "normal", par.FORMATS[table.game.key].pars.start, table.seed, moves
        )


def played(key: str, players: int, seed: int = 0) -> Table:
    """Returns a finished game, not stored, in which the server's first people made the moves of `easy`."""
    game, rng, seats = GAMES[key], Random(seed), [Seat(person(n).name, n) for n in range(REGULAR, REGULAR + players)]
    table = Table(game=game, guild_id=GUILD, channel_id=CHANNEL, server_name="", opened_at=0, seats=seats)
    lobby.deal(table, f"{seed:032}", rng, 0)
    while table.waiting:
        seat = table.waiting[0]
        turns.make(table, seat, game.computer.choose(table.view(seat), "easy", rng), "person")
    presence.finish_if_decided(table, 0)
    return table


async def add_unjudged(path: Path, table: Table) -> int:
    """Store a game that has no review yet, and return its id."""
    with closing(sqlite3.connect(path)) as connection, connection:
        table.id = await tables.insert(sql := DirectSql(connection), table, None)
        await tables.update(sql, table, table, None)
        return table.id


@cache
def _original(key: str) -> Original:
    table, seats = played(key, 2), (1, 2)
    moves = [Made(move.seat, move.notation, "person", move.number) for move in table.unsaved]
    _, findings = examine(table.game, table.game.start(Setup(len(seats), table.options, table.seed)), moves, seats)
    return Original(table, [summarise(findings, n, seats, table.seat(n).won, "played out") for n in seats])


def add_server(world: World) -> None:
    """Give a loopback Discord the server and the channel in which the games were played."""
    world.guilds.append(
        guild := Guild(GUILD, "The server", roles=[Role(GUILD + 2, "Players")], granted=GRANTED | MANAGE_ROLES)
    )
    guild.channels.append(world.channels.setdefault(CHANNEL, Channel(CHANNEL, guild=guild)))


def members(world: World) -> Iterator[User]:
    """Yields the regular, the others who have played, and then newcomers."""
    for user_id in count(REGULAR):
        yield world.users.setdefault(user_id, User(user_id, person(user_id).name))


async def copy_to(target: Path, games: int) -> None:
    """Each size is filled once in a process. The copy is flushed, or the bot's own flush would wait for it."""
    if not (path := Path(_folder().name) / f"{games}.db").exists():
        await _fill(path, games)
    shutil.copy(path, target)
    with target.open("rb") as file:
        os.fsync(file)


@cache
def _folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory()


async def _fill(path: Path, games: int) -> None:
    """The last game ended yesterday."""
    migrate(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA cache_size = -500000")
        year = _Year(DirectSql(connection), people_of(games))
        for number in range(games):
            await year.add_game(number, time.time() - DAY - DAYS * DAY * (1 - (number + 1) / games))
        await year.finish()


class _Year:
    def __init__(self, sql: Sql, people: range) -> None:
        self._sql, self._people, self._rng = sql, people, Random(0)
        self._strengths = {user_id: self._rng.gauss(0, 0.7) for user_id in people}
        self._first_copies: dict[str, int] = {}
        self._day: Day | None = None

    async def add_game(self, number: int, now: float) -> None:
        sql, original = self._sql, _original(self._rng.choice(list(GAMES)))
        table = self._copy(original.table, number, now)
        table.id = await tables.insert(sql, table, None)
        await ratings.record(sql, table, now)
        await self._add_moves(table)
        for seat, review in zip(table.seats, original.reviews, strict=True):
            await reviews.add(sql, table, seat, review)
        await self._count_as_daily(table, original, now)
        if number % GAMES_AN_EVENT == 0:
            guests = [REGULAR, *self._rng.sample(self._people[1:], AT_AN_EVENT - 1)]
            await cups.insert(sql, _cup(guests, table.id, now))
            await nights.insert(sql, evening := _night(guests, table.id, now))
            await nights.add_table(sql, table.id, evening.id)
            moderator = Caller(REGULAR, person(REGULAR).name, GUILD)
            await acts.add(sql, moderator, person(guests[1]), Measure("unbar"), now, None)

    def _copy(self, original: Table, number: int, now: float) -> Table:
        """The stronger of two people usually has the winner's seat."""
        rng, table = self._rng, original.draft()
        people = rng.sample(self._people[1:], 2) if number % REGULARS_SHARE else [REGULAR, rng.choice(self._people[1:])]
        people.sort(key=lambda user_id: rng.gauss(self._strengths[user_id], 1))
        for seat, user_id in zip(sorted(table.seats, key=lambda seat: seat.won), people, strict=True):
            seat.user_id, seat.name = user_id, person(user_id).name
        table.rated, table.opened_at, table.started_at, table.ended_at = rng.random() < 0.8, now, now, now
        return table

    async def _add_moves(self, table: Table) -> None:
        if (first := self._first_copies.setdefault(table.game.key, table.id)) == table.id:
            await tables.update(self._sql, table, table, None)
        else:
            columns = "number, turn, seat, notation, event, made_by"
            await self._sql.run(f"INSERT INTO moves SELECT ?, {columns} FROM moves WHERE table_id = ?", table.id, first)

    async def _count_as_daily(self, table: Table, original: Original, now: float) -> None:
        """A game of the day's kind also stands for its first player's attempt at that day's deal."""
        sql, user_id = self._sql, table.people[0]
        if self._day is None or now >= self._day.ends_at:
            day = calendar.day_after(self._day, GUILD, UTC, list(GAMES), now)
            self._day = day = replace(day, id=await daily_days.add(sql, day))
            await daily_days.use_spare(sql, day, _original(day.game).as_a_daily_deal)
            await daily_days.close(sql, day, ())
        if table.game.key == self._day.game and not await daily_attempts.of_person(sql, self._day.id, user_id):
            await daily_attempts.add(sql, table.id, self._day, user_id, ranked=True)
            await daily_attempts.end(sql, table.id, "finished", original.as_a_daily_deal.par + self._rng.randint(-5, 5))

    async def finish(self) -> None:
        await self._sql.run("UPDATE tables SET synced_version = version")
        for user_id in self._people:
            for key in GAMES:
                await accuracies.update(self._sql, GUILD, key, user_id)


def _cup(people: Sequence[int], table_id: int, now: float) -> Cup:
    """A knockout that its top seed has won."""
    organiser = Member(people[0], person(people[0]).name)
    cup = Cup(guild_id=GUILD, channel_id=CHANNEL, organiser=organiser, plan=Plan(game="5211", pace="daily"))
    for user_id in people:
        entries.enter(cup, person(user_id), consent.hash_of(cup.plan))
    entries.start(cup, dict.fromkeys(people, 0), now)
    for entrant in cup.entrants:
        entrant.came = True
    while cup.is_active:
        for match in cup.undecided:
            match.live = LiveGame(table_id, CHANNEL, match.seeds)
            matches.record(cup, table_id, {seed: place for place, seed in enumerate(sorted(match.seeds), 1)})
        rounds.follow_change(cup, now)
        rounds.advance(cup, now)
    return cup


def _night(people: Sequence[int], table_id: int, now: float) -> night.Night:
    games = [night.Game("5211", [n, n + 1], table_id, 0, now, {n: 3, n + 1: 1}) for n in range(0, len(people), 2)]
    times = dict.fromkeys(("starts_at", "started_at", "closes_at", "clock_from"), now - HOUR)
    players = [night.Player(user_id) for user_id in people]
    return night.Night(
        guild_id=GUILD, channel_id=CHANNEL, host=people[0], ended_at=now, players=players, games=games, **times
    )

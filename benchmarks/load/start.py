"""A start with thousands of daily tables, after the bot was down for so long that three in ten are overdue."""

import asyncio
import json
import math
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from benchmarks.load.figures import Figure
from benchmarks.load.players import Declined, Players
from benchmarks.load.testbed import Bench, Testbed, beats, open_testbed
from loopback.group import GAMES
from loopback.model import Guild, Message
from loopback.world import World

DAY = 86400
OVERDUE = 0.3
TABLES_A_SERVER = 100
COPIED = {"tables": "id", "seats": "table_id", "messages": "table_id"}
"""The rows of a table that has just been dealt, and the column that names it."""

Row = dict[str, Any]


async def start(bench: Bench) -> list[Figure]:
    """From launching the process to the lobby that `/GAME play` asks for; then a new table every second."""
    async with open_testbed(bench, "start") as testbed:
        database, world = testbed.bot.database, testbed.discord.world
        await _stop(testbed)
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM INTO ?", [str(empty := database.with_name("empty.db"))])
        await testbed.bot.start()
        originals = [testbed.players() for _ in GAMES]
        for players in originals:
            await players.deal(pace="daily")
        await testbed.discord.quiet(0.5)
        await _stop(testbed)
        _multiply(database, world, originals, bench.stored)
        testbed.discord.faults.pass_time(OVERDUE * DAY)

        full = database.rename(database.with_name("full.db"))
        empty.rename(database)
        with_none, _ = await _start_and_open_tables(testbed, 0)
        full.replace(database)
        restarted_at = world.now()
        with_many, waits = await _start_and_open_tables(testbed, 3.5 * bench.seconds)
        with closing(sqlite3.connect(database)) as connection:
            (overdue,) = connection.execute("SELECT count(*) FROM tables WHERE wake_at < ?", [restarted_at]).fetchone()
    label = f"With {bench.stored:,} daily tables, {OVERDUE * bench.stored:,.0f} overdue"
    return [
        Figure(f"{label}: start to first answer (baseline: with none)", with_many, "s", with_none, most=2),
        Figure(f"Of {len(waits)} new tables, those refused", waits.count(math.inf), most=0),
        Figure("Tables whose deadline or reminder is still to be put back", overdue),
        Figure("The slowest lobby", max((wait for wait in waits if wait < math.inf), default=math.inf), "s"),
    ]


async def _stop(testbed: Testbed) -> None:
    await testbed.bot.stop()
    testbed.discord.gateway.drop(resumable=False)


async def _start_and_open_tables(testbed: Testbed, seconds: float) -> tuple[float, list[float]]:
    """The seconds to the first answer, and those that each lobby took."""
    first, began = testbed.players(), time.monotonic()
    await testbed.bot.start()
    waits = [await _time_a_lobby(first)]
    asked = testbed.discord.interactions.by_channel[first.channel][0]
    waits += await asyncio.gather(
        *[asyncio.create_task(_time_a_lobby(testbed.players())) async for _ in beats(1, seconds)]
    )
    await _stop(testbed)
    return asked.sent_at + (asked.shown_in or math.inf) - began, waits


async def _time_a_lobby(players: Players) -> float:
    began = time.monotonic()
    with suppress(Declined):
        await players.open_lobby()
        return time.monotonic() - began
    return math.inf


def _multiply(database: Path, world: World, originals: list[Players], tables: int) -> None:
    """Copies of real tables, each with its own channel, people and messages. Their deadlines fill the next day."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.row_factory = sqlite3.Row
        rows = {players: _rows_of(connection, players) for players in originals}
        for table_id in range(len(originals) + 1, tables + 1):
            if (table_id - len(originals)) % TABLES_A_SERVER == 1:
                guild = world.add_guild(f"Server of table {table_id}")
            players = originals[table_id % len(originals)]
            ids, age = _copy_on_discord(world, players, guild), DAY * (table_id - 0.5) / tables
            for name, row in rows[players]:
                copy = _moved(row, ids, age) | ({COPIED[name]: table_id} if name in COPIED else {})
                connection.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(copy))})", list(copy.values()))


def _rows_of(connection: sqlite3.Connection, players: Players) -> list[tuple[str, Row]]:
    keys = [(name, column, players.table_id) for name, column in COPIED.items()]
    keys += [("people", "user_id", person.id) for person in players.people]
    return [
        (name, dict(row))
        for name, column, key in keys
        for row in connection.execute(f"SELECT * FROM {name} WHERE {column} = ?", [key])
    ]


def _copy_on_discord(world: World, players: Players, guild: Guild) -> dict[int, int]:
    """The id of each copy, by that of its original. The copied messages are blank until the bot edits them."""
    ids, channels = {players.channel.guild.id: guild.id}, {players.channel: world.add_channel(guild)}
    for person in players.people:
        ids[person.id] = (twin := world.add_user(person.name)).id
        channels[world.dm_of(person)] = world.dm_of(twin)
    for channel, copy in channels.items():
        ids[channel.id] = copy.id
        for message in channel.messages.values():
            ids[message.id] = message_id = world.new_id()
            copy.messages[message_id] = Message(message_id, copy, message.posted_at, flags=message.flags)
    return ids


def _moved(value: Any, ids: dict[int, int], age: float) -> Any:
    """With the copy's ids, and every time so many seconds earlier, inside JSON too."""
    match value:
        case int():
            return ids.get(value, value)
        case float() if abs(value - time.time()) < 30 * DAY:
            return value - age
        case dict():
            return {key: inner if key == "snapshot" else _moved(inner, ids, age) for key, inner in value.items()}
        case list():
            return [_moved(inner, ids, age) for inner in value]
        case str() if value.startswith(("{", "[")):
            return json.dumps(_moved(json.loads(value), ids, age))
    return value

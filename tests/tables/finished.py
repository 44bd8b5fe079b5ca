"""Finished games put straight into the store, by the same code that counts a real one."""

from itertools import count
from types import SimpleNamespace

from bot.games.registry import GAMES
from bot.tables.model.table import Seat, Table
from bot.tables.services import ratings
from bot.tables.store import tables

_CHANNELS = count(1)


def stranger(number):
    """Someone who played, and is no longer a member."""
    return SimpleNamespace(id=7_000_000_000_000_000 + number, name=f"Guest {number}")


async def finish(sql, guild_id, people, *, at, places=None, game="5211", rated=True, left=()):
    """With no `places`, people finish in the order given. None is a computer."""
    places = places or range(1, len(people) + 1)
    seats = [
        Seat(
            person.name if person else "🤖 Acorn",
            person and person.id,
            place=place,
            won=place == 1 and person not in left,
            presence="resigned" if person in left else "here",
        )
        for person, place in zip(people, places, strict=True)
    ]
    table = Table(
        game=GAMES[game],
        guild_id=guild_id,
        channel_id=next(_CHANNELS),
        server_name="The Snug",
        status="over",
        seats=seats,
        options=dict(GAMES[game].options(len(seats), {})),
        rated=rated,
        opened_at=at,
        started_at=at,
        ended_at=at,
    )
    table.id = await tables.insert(sql, table, None)
    await ratings.record(sql, table, at)
    await tables.update(sql, table, table, None)
    await sql.run("UPDATE tables SET synced_version = version WHERE id = ?", table.id)
    return table


async def seed(club, *games, guild=None, **terms):
    """Each game is a list of people. Returns the last table."""
    async with club.core.database.transaction() as sql:
        return [await finish(sql, (guild or club.guild).id, people, at=club.now(), **terms) for people in games][-1]

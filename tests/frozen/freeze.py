"""`python -m tests.frozen.freeze` saves today's formats in a new folder here, for every later release to open.

Run it whenever a migration is added. A set that has been released is never made again.
"""

import asyncio
import json
import sys
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.replay_position import replay
from bot.engine.record import read_record
from bot.features.history import model
from bot.games.registry import GAMES
from bot.store.backup import back_up
from bot.store.schema import migrations
from bot.tables.store import tables
from tests.harness.club import open_club
from tests.harness.shortcuts import skip_moves


async def finished_table(club, game, people, folder):
    channel = club.guild.create_text_channel(f"old-{game}")
    await club.start(game, people, channel)
    await skip_moves(club)
    table = await club.table()
    assert table.rated
    record = model.record_of(table, await tables.moves_of(club.core.database.read, table))
    (folder / f"{game}.json").write_bytes(record)
    ratings = {seat.name: seat.rating.after for seat in table.seats}
    outcome = replay(read_record(record.decode())).summary(None, chance=False)
    return {"id": table.id, "game": game, "board": asdict(club.board(channel)), "ratings": ratings, "replay": outcome}


async def live_table(club, game, people):
    channel = club.guild.create_text_channel(game)
    await club.start(game, people, channel, pace="daily")
    await skip_moves(club, 13)
    table, person = await club.table(), await club.on_turn(people)
    return {
        "id": table.id,
        "game": game,
        "board": asdict(club.board(channel)),
        "hands": table.game.hands(table.state),
        "moves": table.move_count,
        "on_turn": person.name,
        "panel": asdict(person.panel),
    }


async def freeze(folder):
    with TemporaryDirectory() as scratch:
        async with open_club(Path(scratch) / "parlour.db", thorough=True) as club:
            # Ids come from the time, and none of these may be one that a fresh simcord has already given out.
            await club.wait(60)
            club.guild = club.env.create_guild("The Snug")
            club.channel = club.guild.create_text_channel("games")
            people = club.people(2 * len(GAMES))
            pairs = {game: people[2 * number : 2 * number + 2] for number, game in enumerate(GAMES)}
            discord = {
                "guild": club.guild.id,
                "people": [{"name": each.name, "id": each.id, "dm": each.user.dm_channel.id} for each in people],
                "finished": [await finished_table(club, game, pair, folder) for game, pair in pairs.items()],
                "live": [await live_table(club, game, pair) for game, pair in pairs.items()],
                "lobby": {"board": asdict(await club.lobby("sequence", people[:1])), "id": (await club.table()).id},
                "now": club.now(),
            }
            back_up(club.path, folder / "parlour.db")
    (folder / "discord.json").write_text(json.dumps(discord) + "\n")


if __name__ == "__main__":
    target = Path(__file__).parent / f"format-{len(migrations())}"
    if target.exists():
        sys.exit(f"{target} exists. Delete it first, if no release has used that format.")
    target.mkdir()
    asyncio.run(freeze(target))

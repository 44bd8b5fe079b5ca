"""A server's daily deal, at which one person after another has their one attempt."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from bot.engine.base import Setup
from bot.games.par import SEAT, score_of, steady_rng
from bot.tables.model.clocks import DAY
from loopback.chaos.ledger import StoredGame
from loopback.chaos.players import ChaosGroup
from loopback.seen import Tap


class Daily(ChaosGroup):
    seatings = ((1, 1),)
    has_board = False

    async def open_table(self) -> None:
        if self.table_id:
            self.people, self.table_id = [self.discord.world.add_user(self.people[0].name)], None
        (person,) = self.people
        if answer := await self.discord.slash(person, self.channel, "daily").shown():
            taps = [self.discord.tap(person, answer, Tap("daily-play")) for _ in range(self.rng.randint(1, 2))]
            await taps[0].shown()

    @classmethod
    async def breaches(cls, database: Path, games: Sequence[StoredGame]) -> list[str]:
        with closing(sqlite3.connect(database)) as connection:
            rows = connection.execute(
                "SELECT table_id, deal ->> 'seed', progress, score FROM daily_attempts JOIN daily_days ON id = day_id"
            )
            attempts = {table_id: rest for table_id, *rest in rows}
        found = []
        for game in (game for game in games if game.table.is_private):  # Not a stranger's lobby.
            table = game.table
            seed, progress, score = attempts.get(table.id, (None, None, None))
            if seed is None and table.opened_at > time.time() + 300 * DAY and not table.is_open:
                continue  # Its day was a year ahead, and was deleted once the clock was right.
            if seed != table.seed:
                found.append(f"table {table.id} does not have its day's deal")
            if (progress == "playing") != table.is_open:
                found.append(f"table {table.id} is {table.status}, and its attempt {progress}")
            if progress == "finished" and score != score_of(table.game, table.state):
                found.append(f"table {table.id} has the wrong score")
            found += _other_replies(game)
        return found


def _other_replies(stored: StoredGame) -> Iterator[str]:
    table, game = stored.table, stored.table.game
    state = game.start(Setup(len(table.seats), table.options, table.seed))
    for made in stored.moves:
        move, rng = game.read(made.notation), steady_rng(made.turn, made.seat)
        if made.seat != SEAT and move != game.computer.choose(game.view(state, made.seat), table.level, rng):
            yield f"table {table.id}: move {made.number} is not the reply that everyone gets"
        state, _ = game.play(state, made.seat, move)


KIND = Daily

"""A private game against the computer, whose one panel nobody can repost. Its player also tries puzzles."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from loopback.chaos.ledger import StoredGame
from loopback.chaos.players import ChaosGroup
from loopback.messages import controls_of
from loopback.seen import Tap

PUZZLING = 0.1


class Practice(ChaosGroup):
    seatings = ((1, 1),)
    has_board = False

    async def open_table(self) -> None:
        """The first panel may have been lost, so they ask for it first."""
        (person,) = self.people
        answer = await self.discord.slash(person, self.channel, "hand").shown()
        if answer and not answer.controls:
            await self.discord.tap(person, answer, Tap(f"practise:{self.game}")).shown()

    async def before_step(self) -> None:
        (person,) = self.people
        if self.moves_shown and self.rng.random() < PUZZLING:
            menu = await self.discord.slash(person, self.channel, "play").shown()
            puzzle = menu and await self.discord.tap(person, menu, Tap(f"puzzlesof:{self.game}")).shown()
            if puzzle and (controls := controls_of(puzzle, "try") + controls_of(puzzle, "giveup")):
                await self.discord.tap(person, puzzle, Tap(self.rng.choice(controls)["custom_id"])).shown()

    @classmethod
    async def breaches(cls, database: Path, games: Sequence[StoredGame]) -> list[str]:
        query = "SELECT table_id FROM reviews UNION ALL SELECT table_id FROM unjudged"
        with closing(sqlite3.connect(database)) as connection:
            kept = [table_id for (table_id,) in connection.execute(query)]
        ended = (game.table for game in games if game.table.status == "over" and game.table.state is not None)
        return [
            f"table {table.id}: it is not either judged or waiting to be"
            for table in ended
            if any(seat.own_turns for seat in table.seats) and kept.count(table.id) != 1
        ]


KIND = Practice

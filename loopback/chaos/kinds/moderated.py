"""Tables whose moderator now and then forfeits a player's game, and voids all their results."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from loopback.chaos.ledger import StoredGame
from loopback.chaos.players import ChaosGroup
from loopback.messages import controls_of
from loopback.model import User
from loopback.seen import Tap

MODERATE_MEMBERS = 1 << 40
FORFEITING = 0.05


class Moderated(ChaosGroup):
    seatings = ((2, 0), (3, 0))

    async def open_table(self) -> None:
        if self.table_id and self.rng.random() < 0.5:
            await self._moderate(self.people[-1], "void")
        await self.discord.slash(self.people[0], self.channel, f"{self.game} play").shown()

    async def before_step(self) -> None:
        if self.moves_shown and self.rng.random() < FORFEITING:
            self.ledger.resigning.add((self.table_id, (person := self.rng.choice(self.people)).id))
            await self._moderate(person, "forfeit")

    async def _moderate(self, member: User, kind: str) -> None:
        moderator = self.discord.world.add_user("Moderator")
        moderator.permissions |= MODERATE_MEMBERS
        page = await self.discord.user_command(moderator, self.channel, "Moderate", member).shown()
        for select in controls_of(page, "modask") if page else ():
            for option in [each for each in select["options"] if f":{kind}:" in each["value"]][:1]:
                assert page
                question = await self.discord.tap(moderator, page, Tap(select["custom_id"], (option["value"],))).shown()
                for button in controls_of(question, "modact") if question else ():
                    taps = [self.discord.tap(moderator, page, Tap(button["custom_id"])) for _ in range(2)]
                    await taps[0].shown()

    @classmethod
    async def breaches(cls, database: Path, games: Sequence[StoredGame]) -> list[str]:
        with closing(sqlite3.connect(database)) as connection:
            return list(_breaches(connection, games))


def _breaches(connection: sqlite3.Connection, games: Sequence[StoredGame]) -> Iterator[str]:
    for table in (game.table for game in games):
        query = "SELECT count(*) FROM moderation_acts WHERE kind = 'forfeit' AND number = ?"
        if connection.execute(query, (table.id,)).fetchone() != (sum(seat.by_moderator for seat in table.seats),):
            yield f"table {table.id}: its forfeits are not those in the log"
    for guild_id in {game.table.guild_id for game in games}:
        listed, voided = connection.execute(
            "SELECT total(number), (SELECT count(*) FROM finishes WHERE guild_id = ?1 AND status = 'voided')"
            " FROM moderation_acts WHERE guild_id = ?1 AND kind = 'void'",
            (guild_id,),
        ).fetchone()
        if listed != voided:
            yield f"server {guild_id}: {listed:.0f} results were to be voided, and {voided} are"


KIND = Moderated

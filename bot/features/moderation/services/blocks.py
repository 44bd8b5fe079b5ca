"""A person's blocks, which are the same in every server."""

from bot.engine.errors import Refusal
from bot.features.moderation.model import Block
from bot.features.moderation.store import blocks as stored
from bot.message import msg
from bot.store.database import Database
from bot.tables.model.clocks import Clock
from bot.tables.model.people import Person

MOST_BLOCKS = 25


class Blocks:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def made_by(self, user_id: int) -> list[Block]:
        return await stored.made_by(self._database.read, user_id)

    async def block(self, user_id: int, other: Person | None) -> None:
        """`other` is None if a bot was chosen."""
        if other is None or other.user_id == user_id:
            raise Refusal(msg("You can block only another person."))
        async with self._database.transaction() as sql:
            await stored.add(sql, user_id, other, self._clock())
            if len(await stored.made_by(sql, user_id)) > MOST_BLOCKS:
                raise Refusal(msg("You can block {most} people at most. Unblock one first.", most=MOST_BLOCKS))

    async def unblock(self, user_id: int, block_id: int) -> None:
        async with self._database.transaction() as sql:
            await stored.remove(sql, user_id, block_id)

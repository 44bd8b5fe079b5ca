"""How many tables a person and a server may have open."""

from dataclasses import dataclass

from bot.engine.errors import Refusal
from bot.i18n import msg, nmsg
from bot.store.database import Database
from bot.tables.store import lookup


@dataclass(frozen=True)
class Limits:
    database: Database
    per_person: int
    per_server: int

    async def check_person(self, user_id: int, *, is_reader: bool = True) -> None:
        if await self._reach(await lookup.open_for_person(self.database.read, user_id), self.per_person):
            if not is_reader:
                raise Refusal(msg("Another player is at as many tables as one person may be. Please try again later."))
            raise Refusal(
                nmsg(
                    "You are at {n} table, which is the limit. `/games` lists them.",
                    "You are at {n} tables, which is the limit. `/games` lists them.",
                    self.per_person,
                )
            )

    async def check_server(self, guild_id: int) -> None:
        if await self._reach(await lookup.public_in_server(self.database.read, guild_id), self.per_server):
            raise Refusal(
                nmsg(
                    "This server has {n} table open, which is the limit. Please try again later.",
                    "This server has {n} tables open, which is the limit. Please try again later.",
                    self.per_server,
                )
            )

    async def _reach(self, table_ids: list[int], limit: int) -> bool:
        """Says whether these tables reach a limit.

        A cup's games do not count, or a slow league would stop all other play.
        """
        return len(table_ids) >= limit and await lookup.count_limited(self.database.read, table_ids) >= limit

"""Tells those whom a lobby waits for: the host when it can start, and the others when its terms have changed."""

from bot.store.database import Database, Sql
from bot.tables.model import lobby, lobby_calls
from bot.tables.model.table import Table
from bot.tables.services.lobbies import Lobbies
from bot.tables.services.posts import Posts
from bot.tables.services.repository import TableRepository
from bot.tables.services.scheduler import Scheduler
from bot.tables.store import lookup

KIND = "lobby call"


class LobbyCalls:
    def __init__(
        self, database: Database, repository: TableRepository, lobbies: Lobbies, posts: Posts, scheduler: Scheduler
    ) -> None:
        self._database, self._repository, self._lobbies = database, repository, lobbies
        self._posts, self._scheduler = posts, scheduler
        scheduler.register(self)
        repository.after_commit(self._follow)
        repository.on_seating(self._note_change)
        repository.on_close(self._note_change)

    async def deadlines(self) -> list[tuple[int, float]]:
        return [(table_id, 0) for table_id in await lookup.lobbies(self._database.read)]

    async def wake(self, table_id: int) -> None:
        """It also deals a lobby that filled just before a crash."""
        await self._lobbies.deal_if_due(table_id)
        self._follow(await self._repository.change(table_id, _call_if_due, self._post))

    def _follow(self, table: Table) -> None:
        if table.status == "lobby":
            self._scheduler.set(self, table.id, 0 if lobby.deals_by_itself(table) else lobby_calls.due_at(table))

    async def _post(self, sql: Sql, table: Table, _: float) -> None:
        await self._posts.open(sql, KIND, table.id, table.guild_id, table.channel_id)

    async def _note_change(self, sql: Sql, table: Table, _: float) -> None:
        if table.lobby_calls:
            await self._posts.changed(sql, KIND, table.id)


def _call_if_due(table: Table, now: float) -> None:
    if (due := lobby_calls.due_at(table)) is not None and due <= now + 1:
        lobby_calls.make(table, now)

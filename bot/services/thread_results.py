"""A game that ends in a public thread leaves one line in its channel, unless a cup's standings tell of it."""

from bot.services.posts import Posts
from bot.services.repository import TableRepository
from bot.services.seasons import Seasons
from bot.store.database import Sql
from bot.tables.model import Table

KIND = "thread result"


def register(repository: TableRepository, seasons: Seasons, posts: Posts) -> None:
    async def post(sql: Sql, table: Table, _: float) -> None:
        if table.parent_id and table.in_public_thread and table.ended != "gone" and not table.terms.cup:
            await posts.open(sql, KIND, table.id, table.guild_id, table.parent_id)

    repository.on_end(post)
    seasons.on_void(lambda sql, table, _: posts.changed(sql, KIND, table.id))

"""What a table posts besides its board: announcements, a lobby's call, and the result of a game in a thread."""

import discord

from bot.i18n import Language
from bot.messaging.client import Client
from bot.messaging.cog import Cog
from bot.tables.screens.announcement import table_news_post, thread_result_post
from bot.tables.screens.lobby import call_post
from bot.tables.services import announcements, lobby_calls
from bot.tables.services.announcements import Announcements
from bot.tables.services.finder import TableFinder
from bot.ui.post import Post


class TablePostsCog(Cog):
    def __init__(self, bot: Client, made: Announcements, finder: TableFinder) -> None:
        super().__init__(bot)
        self._announcements, self._finder = made, finder
        self._posts.register(announcements.KIND, self._draw_announcement)
        self._posts.register(announcements.THREAD_RESULT, self._draw_thread_result)
        self._posts.register(lobby_calls.KIND, self._draw_call)

    async def _draw_announcement(self, key: int, lang: Language) -> Post | None:
        announcement = await self._announcements.find(key)
        if announcement and (table := await self._finder.as_spectator(announcement.subject_id)):
            return table_news_post(self._plugins[table.game.key], announcement, table, lang)
        return None

    async def _draw_thread_result(self, table_id: int, lang: Language) -> Post | None:
        """A forum takes no message outside its threads, so it gets none."""
        await self.bot.wait_until_ready()
        table = await self._finder.as_spectator(table_id)
        if table and isinstance(self.bot.get_channel(table.parent_id or 0), discord.TextChannel):
            return thread_result_post(self._plugins[table.game.key], table, lang)
        return None

    async def _draw_call(self, table_id: int, lang: Language) -> Post | None:
        table = await self._finder.as_spectator(table_id)
        return call_post(self._plugins[table.game.key], table, lang) if table else None

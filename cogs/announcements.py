"""The messages that tell people what was done to their seat, their game or their cup."""

from typing import get_args

from bot.i18n import Language
from bot.messaging.cog import Cog
from bot.messaging.sync.post_sync import PostSync
from bot.screens.announcement import table_news_post
from bot.screens.cups.news import cup_news_post
from bot.screens.plugin import Plugins
from bot.screens.post import Post
from bot.services.announcements import KIND, Announcements
from bot.services.cups.entrants import CupEntrants
from bot.services.finder import TableFinder
from bot.tables.announcements import CupNews


class AnnouncementsCog(Cog):
    def __init__(
        self, announcements: Announcements, finder: TableFinder, cups: CupEntrants, posts: PostSync, plugins: Plugins
    ) -> None:
        self._announcements, self._finder, self._cups, self._plugins = announcements, finder, cups, plugins
        posts.register(KIND, self._draw)

    async def _draw(self, key: int, lang: Language) -> Post | None:
        if (announcement := await self._announcements.find(key)) is None:
            return None
        if announcement.kind in get_args(CupNews):
            posted = await self._cups.posted(announcement.subject_id)
            return cup_news_post(self._plugins, announcement, posted, lang) if posted else None
        table = await self._finder.as_spectator(announcement.subject_id)
        return table_news_post(self._plugins[table.game.key], announcement, table, lang) if table else None

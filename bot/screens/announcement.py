"""An announcement's message: whom it is for, what has happened, and the way to it."""

from collections.abc import Sequence

from bot.i18n import Language
from bot.screens.common import ENDING_WORDS
from bot.screens.controls import Link
from bot.screens.plugin import AnyPlugin
from bot.screens.post import Notification, Post
from bot.screens.screen import screen
from bot.screens.text import dotted, mentions
from bot.screens.verdict import headline
from bot.tables.announcements import Announcement
from bot.tables.view import TableView


def announcement_post(announcement: Announcement, news: str, links: Sequence[Link] = (), *, can_wait: bool) -> Post:
    text = f"{news} {mentions(announcement.user_ids)}"
    return Post(screen(text, links), Notification(text, announcement.user_ids, can_wait=can_wait), final=True)


def table_news_post(plugin: AnyPlugin, announcement: Announcement, table: TableView, lang: Language) -> Post:
    game = plugin.words(lang).title
    match announcement.kind:
        case "removed from a lobby":
            news = lang.tr("The host removed you from the table of {game}.", game=game)
        case "lobby closed":
            news = dotted(game, lang.say(ENDING_WORDS[table.ended or "cancelled"]))
        case "game voided":
            news = lang.tr("An admin voided your game of {game}.", game=game)
        case _:
            news = dotted(lang.tr("Your game of {game} is over", game=game), headline(table, lang))
    return announcement_post(announcement, news, can_wait=table.is_slow or announcement.kind == "game voided")

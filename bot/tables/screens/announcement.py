"""What a table tells a channel besides its board: announcements, and the result of a game in a thread."""

from collections.abc import Sequence

from bot.i18n import Language
from bot.tables.model.announcements import Announcement
from bot.tables.model.view import TableView
from bot.tables.screens.common import ENDING_WORDS
from bot.tables.screens.names import link, names
from bot.tables.screens.verdict import headline
from bot.ui.controls import Link
from bot.ui.plugin import AnyPlugin
from bot.ui.post import Notification, Post
from bot.ui.screen import screen
from bot.ui.text import dotted, mentions


def announcement_post(announcement: Announcement, news: str, links: Sequence[Link] = (), *, can_wait: bool) -> Post:
    text = f"{news} {mentions(announcement.user_ids)}"
    return Post(screen(text, links), Notification(text, announcement.user_ids, can_wait=can_wait), final=True)


def table_news_post(plugin: AnyPlugin, announcement: Announcement, table: TableView, lang: Language) -> Post:
    game = plugin.words(lang).title_under(table.chosen)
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


def thread_result_post(plugin: AnyPlugin, table: TableView, lang: Language) -> Post:
    """The post is not final while the result counts, since it may yet be voided."""
    game = lang.tr(
        "{game} with {name}", game=plugin.words(lang).title_under(table.chosen), name=lang.all_of(names(table, lang))
    )
    there = f"[{lang.tr('Go to the game')}]({link(table)})"
    return Post(screen(dotted(headline(table, lang), game, there)), final=not table.verdict.counts)

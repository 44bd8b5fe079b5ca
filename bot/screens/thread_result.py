"""The line that a thread's game leaves in its channel."""

from bot.i18n import Language
from bot.screens.plugin import AnyPlugin
from bot.screens.post import Post
from bot.screens.screen import screen
from bot.screens.text import dotted, link, names
from bot.screens.verdict import headline
from bot.tables.view import TableView


def thread_result_post(plugin: AnyPlugin, table: TableView, lang: Language) -> Post:
    """A result that counts may yet be voided."""
    game = lang.tr("{game} with {name}", game=plugin.words(lang).title, name=lang.all_of(names(table, lang)))
    there = f"[{lang.tr('Go to the game')}]({link(table)})"
    return Post(screen(dotted(headline(table, lang), game, there)), final=not table.verdict.counts)

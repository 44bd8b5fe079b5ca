"""`Moves`, `Describe` and `Check the deal`: pages of a panel, and private answers to a board or a result."""

from collections.abc import Callable, Sequence

from bot.i18n import Language
from bot.tables.model.table import PublicMove
from bot.tables.model.view import TableView
from bot.tables.screens import common, recent_moves, routes
from bot.tables.screens.names import names
from bot.tables.screens.verdict import headline, reason
from bot.ui.controls import Button
from bot.ui.plugin import AnyPlugin
from bot.ui.screen import Block, page_buttons
from bot.ui.text import clip, length, lines, small

PAGE_LENGTH = 700
"""A page of this length is about one screen of a phone."""
_LONGEST = 3400
"""A page is cut at this length, to leave room for a panel's heading and a refusal."""


def check_button(table: TableView, lang: Language) -> Button:
    return Button(lang.tr("Check the deal"), routes.CHECK_DEAL(table.id))


def reading_buttons(table: TableView, lang: Language) -> list[Button]:
    moves = Button(lang.tr("Moves"), routes.MOVES(table.id))
    return [moves, Button(lang.tr("Describe"), routes.DESCRIBE(table.id)), check_button(table, lang)]


def description(plugin: AnyPlugin, table: TableView, view: object, lang: Language) -> str:
    now = common.turn_line(table, lang) if table.is_open else lines(reason(table, lang), headline(table, lang))
    return lines(clip(plugin.words(lang).describe(view, names(table, lang)), _LONGEST - length(now)), now)


def deal_proof(table: TableView, lang: Language) -> str:
    title = lang.tr("Check the deal")
    if table.released_seed:
        seed = lines(
            lang.tr("The seed:"),
            f"`{table.released_seed}`",
            lang.tr("If its SHA-256 is the hash that was shown from the start, no card was changed during the game."),
        )
    elif table.is_open:
        seed = lang.tr("The seed is shown here after the game. If it fits this hash, no card was changed meanwhile.")
    else:
        seed = lang.tr("Others may still play these cards, so the seed stays secret for now.")
    return lines(
        f"**{title}**",
        lang.tr("One random seed fixes every shuffle before the first move. Its SHA-256 hash:"),
        f"`{table.seed_sha256}`",
        seed,
        small(lang.tr("It cannot prove that whoever runs the bot did not look at the cards.")),
    )


def move_list(
    plugin: AnyPlugin,
    table: TableView,
    moves: Sequence[PublicMove],
    number: int,
    route: Callable[[int], str],
    lang: Language,
) -> list[Block]:
    """Pages count from 1. Any other number is the last page."""
    pages = _pages(plugin, table, moves, lang)
    number = number if 1 <= number <= len(pages) else len(pages)
    where = small(lang.tr("Moves · page {page} of {pages}", page=number, pages=len(pages))) if len(pages) > 1 else ""
    text = clip(pages[number - 1], _LONGEST) or lang.tr("Nobody has moved yet.")
    return [lines(text, where), page_buttons(number, number < len(pages), route, lang)]


def _pages(plugin: AnyPlugin, table: TableView, moves: Sequence[PublicMove], lang: Language) -> list[str]:
    """A page that starts within a round or a deal repeats its heading."""
    pages, section = [recent_moves.cut_line(table, lang)], ""
    for move in moves:
        told, title = recent_moves.tell(plugin, table, move, lang), plugin.words(lang).section(move.event)
        if pages[-1] and length(pages[-1]) + length(told) > PAGE_LENGTH:
            pages.append("")
            section = ""
        pages[-1] = lines(pages[-1], f"**{title}**" if title != section else "", told)
        section = title
    return pages

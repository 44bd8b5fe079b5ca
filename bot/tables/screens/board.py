"""The table's one public message: first the lobby, then the board, then the result."""

from bot.i18n import Language
from bot.tables.model import presence
from bot.tables.model.view import TableView
from bot.tables.screens import common, recent_moves, routes
from bot.tables.screens.lobby import closed_screen, lobby_screen
from bot.tables.screens.names import drawn_names, names
from bot.tables.screens.reading import reading_buttons
from bot.tables.screens.result import ResultExtras, result_screen
from bot.tables.screens.spots import Spots
from bot.tables.screens.verdict import running_score
from bot.ui.controls import Button, in_rows
from bot.ui.plugin import AnyPlugin
from bot.ui.screen import Screen, screen
from bot.ui.text import heading, lines

TURNS_TOLD = 3


def board_screen(
    plugin: AnyPlugin,
    table: TableView,
    spots: Spots,
    lang: Language,
    extras: ResultExtras | None = None,
    note: str = "",
) -> Screen:
    """`table` is a spectator's view, and `note` comes from the feature that opened it."""
    match table.status:
        case "lobby":
            return lobby_screen(plugin, table, spots, lang)
        case "closed":
            return closed_screen(plugin, table, lang)
        case "over":
            return result_screen(
                plugin, table, lines(note, common.terms_in_force(plugin, table, lang)), spots, lang, extras
            )
        case "live":
            return _live_screen(plugin, table, note, spots, lang)


def _live_screen(plugin: AnyPlugin, table: TableView, note: str, spots: Spots, lang: Language) -> Screen:
    words = plugin.words(lang)
    head = heading(
        words.title_under(table.chosen),
        lines(note, common.terms_in_force(plugin, table, lang), running_score(table, lang)),
    )
    final_table = table.game.recap(table.position)
    position = words.position(final_table or table.position, names(table, lang))
    status = lines(common.remarks(plugin, table, lang), common.turn_line(table, lang))
    told = recent_moves.fitted(recent_moves.story(plugin, table, TURNS_TOLD, lang, final_table), head, position, status)
    picture = common.picture_of(plugin, final_table or table.position, drawn_names(table.seats), lang)
    rows = [*in_rows(_buttons(plugin, table, spots, lang)), reading_buttons(table, lang)]
    return screen(lines(head, position), picture, told, status, *rows)


def _buttons(plugin: AnyPlugin, table: TableView, spots: Spots, lang: Language) -> list[Button]:
    buttons = [common.hand_button(table, lang), *spots.rules(table, lang)]
    buttons += common.ballot_buttons(table, lang) or common.motion_buttons(plugin, table, lang)
    if any(seat.presence == "away" for seat in table.seats):
        buttons.append(common.back_button(table, lang))
    if presence.free_seat(table):
        buttons.append(Button(lang.tr("Take a seat"), routes.TAKE_SEAT(table.id)))
    return buttons

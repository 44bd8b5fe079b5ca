"""`More`: what a panel seldom needs. It opens in the panel, in place of the moves.

It stays open until `Back`, so that a second tap on one of its buttons never finds a move there.
"""

from dataclasses import replace

from bot.i18n import Language
from bot.tables.model import presence
from bot.tables.model.policy import PRACTICE
from bot.tables.model.view import TableView
from bot.tables.screens import common, practice, reading, routes
from bot.tables.screens.panel_state import PanelState
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Controls, Row, Select
from bot.ui.plugin import AnyPlugin
from bot.ui.screen import Block, in_a_list


def menu_rows(
    plugin: AnyPlugin, table: TableView, controls: Controls, edition: int, spots: Spots, lang: Language
) -> list[Row]:
    """Returns the controls of `More`: a list of what there is to read or ask for, and buttons for one's own seat."""
    extras = [replace(each, action=routes.EXTRA(table.id, each.action)) for each in controls.extras]
    listed = [
        *spots.rules(table, lang),
        Button(lang.tr("Moves"), routes.MORE(table.id, "moves", 0)),
        *(each for each in extras if isinstance(each, Button)),
        Button(lang.tr("Describe"), routes.MORE(table.id, "describe", 0)),
        Button(lang.tr("Check the deal"), routes.MORE(table.id, "deal", 0)),
        *([] if table.own_seat.left else common.motion_buttons(plugin, table, lang)),
        *spots.in_more(table, lang),
        *([practice.options_button(table, lang)] if table.policy.kind == PRACTICE else []),
    ]
    return [
        in_a_list(lang.tr("Rules, moves and more"), routes.MORE_CHOSEN(table.id), listed, edition),
        *(each for each in extras if isinstance(each, Select)),
        _seat_buttons(table, controls, lang),
    ]


def _seat_buttons(table: TableView, controls: Controls, lang: Language) -> list[Button]:
    seat, resign = table.own_seat, Button(lang.tr("Resign"), routes.ASK_TO_RESIGN(table.id))
    if seat.left:
        return [resign] if seat.presence == "away" else []
    pause = Button(lang.tr("Pause"), routes.PAUSE(table.id), disabled=not presence.may_pause(table, seat))
    return [
        *([pause] if table.pace == "live" else []),
        resign,
        *([_abandon_button(table, controls, lang)] if table.policy.may_abandon else []),
    ]


def _abandon_button(table: TableView, controls: Controls, lang: Language) -> Button:
    if table.own_seat.abandons and not presence.all_abandon(table):
        return Button(lang.tr("Play on"), routes.ABANDON(table.id, 0))
    urged = controls.stalled or any(seat.abandons for seat in table.seats)
    return Button(lang.tr("Abandon"), routes.ABANDON(table.id, 1), "danger" if urged else "secondary")


def opened_page(plugin: AnyPlugin, table: TableView, view: object, state: PanelState, lang: Language) -> list[Block]:
    if state.menu == "describe":
        return [reading.description(plugin, table, view, lang)]
    if state.menu == "deal":
        return [reading.deal_proof(table, lang)]
    return reading.move_list(
        plugin, table, state.moves, state.moves_page, lambda page: routes.MORE(table.id, "moves", page), lang
    )

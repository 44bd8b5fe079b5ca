"""Moves that are typed: completing them. `offers.read_typed` reads them."""

from collections.abc import Sequence
from typing import Any

from bot.engine.errors import Refusal
from bot.engine.reading import tidy
from bot.i18n import Language
from bot.screens.controls import SELECT_LENGTH, Choice
from bot.screens.plugin import AnyPlugin
from bot.tables import presence
from bot.tables.view import TableView


def suggestions(plugin: AnyPlugin, tables: Sequence[TableView], typed: str, lang: Language) -> list[Choice]:
    """The legal moves that hold every word typed so far, if it is clear which of these tables is meant."""
    tables = [table for table in tables if table.viewer in table.waiting] or tables
    try:
        words, local = tidy(typed).split(), plugin.words(lang).notation(typed).split()
        moves = _labelled_moves(plugin, tables[0], lang) if len(tables) == 1 else []
    except Refusal:
        return []
    found = [
        Choice(label, notation)
        for label, move in moves
        for notation in [plugin.game.write(move)]
        if _holds(label, notation, words) or _holds(label, notation, local)
    ]
    return found[:SELECT_LENGTH]


def _holds(label: str, notation: str, words: Sequence[str]) -> bool:
    return all(word in tidy(label) or word in tidy(notation).replace(" ", "") for word in words)


def _labelled_moves(plugin: AnyPlugin, table: TableView, lang: Language) -> list[tuple[str, Any]]:
    presence.playing_seat(table, table.own_seat.user_id or 0)
    moves = [move for move in table.game.moves(table.position) if table.helpers or not table.game.takes_finding(move)]
    return [(plugin.words(lang).move(table.position, move), move) for move in moves]

"""Reading and completing typed moves. The text of any button or list entry is accepted too."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.engine.errors import Ambiguous, Malformed, Refusal
from bot.engine.reading import tidy, with_english_letters
from bot.i18n import ENGLISH, AnyOf, Language, msg
from bot.i18n.folding import folded
from bot.tables.model import presence
from bot.tables.model.view import TableView
from bot.ui.controls import SELECT_LENGTH, USUAL, Button, Choice, Controls, Display, Play, Select
from bot.ui.plugin import AnyPlugin


def suggestions(plugin: AnyPlugin, tables: Sequence[TableView], typed: str, lang: Language) -> list[Choice]:
    """Returns the legal moves that hold every word typed so far, if it is clear which of these tables is meant."""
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


@dataclass(frozen=True, slots=True)
class OfferedMove:
    label: str
    """This is the label of the last button or list entry on the way to the move."""
    moves: tuple[Any, ...]
    taps: tuple[Button | Select, ...]


def offers(plugin: AnyPlugin, view: Any, page: str, lang: Language, display: Display = USUAL) -> Iterator[OfferedMove]:
    """Everything that can be played from a page, by the fewest taps first."""
    ways: dict[str, tuple[Button | Select, ...]] = {page: ()}
    pages = [page]
    for at in pages:
        for control, label, values in _taps(plugin.panel.controls(view, at, lang, display)):
            meant = plugin.panel.resolve(view, control.action, values)
            if isinstance(meant, Play):
                yield OfferedMove(label, meant.moves, (*ways[at], control))
            elif meant.page not in ways:
                ways[meant.page] = (*ways[at], control)
                pages.append(meant.page)


def _taps(controls: Controls) -> Iterator[tuple[Button | Select, str, tuple[str, ...]]]:
    for row in controls.rows:
        if not isinstance(row, Select):
            yield from ((item, item.label, ()) for item in row if isinstance(item, Button) and not item.disabled)
        elif row.most == 1:
            yield from ((row, choice.label, (choice.value,)) for choice in row.choices)


def read_typed(plugin: AnyPlugin, view: Any, text: str, lang: Language, display: Display = USUAL) -> tuple[Any, ...]:
    """The moves meant by the notation, with its own verbs or the reader's, or by the text of a suggestion, a button
    or a list entry. Raises `Malformed` or `Ambiguous`."""
    try:
        return (plugin.game.read(with_english_letters(text, lang.code)),)
    except Malformed:
        pass
    for language in dict.fromkeys((lang, ENGLISH)):
        if moves := _labelled(plugin, view, text, language, replace(display, seen=None)):
            return moves
    return (plugin.game.read(plugin.words(lang).notation(text)),)


def _labelled(plugin: AnyPlugin, view: Any, text: str, lang: Language, display: Display) -> tuple[Any, ...]:
    """A phone sends a suggestion's label, not its value, if the text is touched after it was picked."""
    typed, words = _letters(tidy(text)), plugin.words(lang)
    suggested = [OfferedMove(words.move(view, move), (move,), ()) for move in plugin.game.moves(view)]
    found = [each for each in (*suggested, *offers(plugin, view, "", lang, display)) if typed in _forms(each.label)]
    meanings = list(dict.fromkeys(each.moves for each in found if len(each.taps) == len(found[0].taps)))
    if len(meanings) > 1:
        notations = AnyOf([f"`{plugin.game.write(moves[0])}`" for moves in meanings])
        raise Ambiguous(msg("That could be {moves}: type the one that you mean.", moves=notations))
    return meanings[0] if meanings else ()


def _forms(label: str) -> tuple[str, str]:
    """Returns a label whole, and without the remark at its end."""
    return _letters(tidy(label)), _letters(tidy(re.split(r" · | \(", label)[0]))


def _letters(tidied: str) -> str:
    return "".join(filter(str.isalnum, folded(tidied)))

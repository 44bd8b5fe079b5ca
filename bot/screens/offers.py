"""The moves that a panel's controls lead to: for reading a control's text as a typed move, and for lessons."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.engine.errors import Ambiguous, Malformed
from bot.engine.reading import tidy
from bot.i18n import ENGLISH, AnyOf, Language, msg
from bot.i18n.folding import folded
from bot.screens.controls import USUAL, Button, Controls, Display, Play, Row, Select
from bot.screens.plugin import AnyPlugin


@dataclass(frozen=True, slots=True)
class Offer:
    label: str
    """Of the last button or list entry."""
    moves: tuple[Any, ...]
    taps: tuple[Button | Select, ...]


def offers(plugin: AnyPlugin, view: Any, page: str, lang: Language, display: Display = USUAL) -> Iterator[Offer]:
    """Everything that can be played from a page, by the fewest taps first."""
    ways: dict[str, tuple[Button | Select, ...]] = {page: ()}
    pages = [page]
    for at in pages:
        for control, label, values in _taps(plugin.panel.controls(view, at, lang, display)):
            meant = plugin.panel.resolve(view, control.action, values)
            if isinstance(meant, Play):
                yield Offer(label, meant.moves, (*ways[at], control))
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
        return (plugin.game.read(text),)
    except Malformed:
        pass
    for language in dict.fromkeys((lang, ENGLISH)):
        if moves := _labelled(plugin, view, text, language, replace(display, seen=None)):
            return moves
    return (plugin.game.read(plugin.words(lang).notation(text)),)


def _labelled(plugin: AnyPlugin, view: Any, text: str, lang: Language, display: Display) -> tuple[Any, ...]:
    """A phone sends a suggestion's label, not its value, if the text is touched after it was picked."""
    typed, words = _letters(tidy(text)), plugin.words(lang)
    suggested = [Offer(words.move(view, move), (move,), ()) for move in plugin.game.moves(view)]
    found = [each for each in (*suggested, *offers(plugin, view, "", lang, display)) if typed in _forms(each.label)]
    meanings = list(dict.fromkeys(each.moves for each in found if len(each.taps) == len(found[0].taps)))
    if len(meanings) > 1:
        notations = AnyOf([f"`{plugin.game.write(moves[0])}`" for moves in meanings])
        raise Ambiguous(msg("That could be {moves}: type the one that you mean.", moves=notations))
    return meanings[0] if meanings else ()


def _forms(label: str) -> tuple[str, str]:
    """A label whole, and without the remark at its end."""
    return _letters(tidy(label)), _letters(tidy(re.split(r" · | \(", label)[0]))


def _letters(tidied: str) -> str:
    return "".join(filter(str.isalnum, folded(tidied)))


def pointing_to(plugin: AnyPlugin, view: Any, page: str, moves: Sequence[Any], lang: Language) -> list[Row]:
    """A page's rows, with only the next tap towards these moves in colour: green. A list has no colour, so a move
    that is chosen from one also gets a button."""
    first = next(each.taps[0] for each in offers(plugin, view, page, lang) if each.moves == tuple(moves))
    rows: list[Row] = []
    for row in plugin.panel.controls(view, page, lang).rows:
        if row == first:
            rows.append([Button(plugin.words(lang).move(view, moves[0]), plugin.game.write(moves[0]), "success")])
        if not isinstance(row, Select):
            row = [
                replace(item, style="success" if item == first else "secondary") if isinstance(item, Button) else item
                for item in row
            ]
        rows.append(row)
    return rows

"""What has just happened at a table, in words."""

from collections.abc import Sequence

from bot.engine.common_words import pretty, unbroken
from bot.i18n import Language
from bot.tables.model.table import PublicMove
from bot.tables.model.view import TableView
from bot.tables.screens.names import name_of
from bot.ui.plugin import AnyPlugin
from bot.ui.text import called, escaped, length, lines, room_beside


def tell(plugin: AnyPlugin, table: TableView, move: PublicMove, lang: Language) -> str:
    names = [unbroken(escaped(called(seat.name_at(move.number), lang))) for seat in table.seats]
    reader = table.viewer if table.viewer and table.own_seat.name_at(move.number) == table.own_seat.name else None
    told = plugin.words(lang).event(move.event, names, reader)
    return f"⏰ {told}" if move.made_by == "clock" and not table.game.simultaneous else told


def cut_line(table: TableView, lang: Language) -> str:
    if table.cut is None:
        return ""
    dealer, card = name_of(table.seat(table.cut.seat), lang), pretty(table.cut.card, lang)
    if table.cut.seat == table.viewer:
        return lang.tr("You cut the lowest card ({card}) and dealt.", card=card)
    return lang.tr("{name} cut the lowest card ({card}) and dealt.", name=dealer, card=card)


def story(plugin: AnyPlugin, table: TableView, turns: int, lang: Language, shown: object = None) -> list[str]:
    """Returns the last few turns of the deal on show, oldest first.

    `shown` is its view, if not the table's present one.
    """
    moves, first = _of_deal(table, turns, shown)
    told = [tell(plugin, table, move, lang) for move in moves if move.turn >= first]
    return [cut_line(table, lang), *told] if table.cut and first < 0 else told


def of_panel(plugin: AnyPlugin, table: TableView, shown: object, lang: Language) -> tuple[list[str], list[str]]:
    """Returns the earlier and the latest of as many turns as the seat has rivals.

    `own_clock` tells of a missed turn.
    """
    moves, first = _of_deal(table, len(table.seats) - 1, shown)
    missed = (table.own_seat.missed_turn, table.viewer, "clock") if not table.game.simultaneous else None
    moves = [move for move in moves if move.turn >= first and (move.turn, move.seat, move.made_by) != missed]
    latest = max((move.turn for move in moves if move.turn < table.turn), default=0)
    return (
        [tell(plugin, table, move, lang) for move in moves if move.turn < latest],
        [tell(plugin, table, move, lang) for move in moves if move.turn >= latest],
    )


def _of_deal(table: TableView, turns: int, shown: object) -> tuple[list[PublicMove], int]:
    """Returns the recent moves of the deal on show, and the number of the turn that was `turns` turns ago."""
    moves = [move for move in table.recent if table.game.belongs(move.event, shown or table.position)]
    now = moves[-1].turn + 1 if shown and moves else table.turn
    return moves, now - (1 if table.game.simultaneous else turns)


def fitted(told: Sequence[str], *other_text: str) -> str:
    """Returns the latest of these lines that fit in a message beside its other text, as a quotation."""
    room = room_beside(*other_text) if told else 0
    kept: list[str] = []
    for entry in reversed(told):
        quoted = "\n".join(f"> {line}" for line in entry.splitlines() if line)
        room -= length(quoted) + 1
        if room < 0:
            break
        kept.insert(0, quoted)
    return lines(*kept)

"""A table's players and its link, as text for a message."""

from collections.abc import Sequence

from bot.engine.common_words import unbroken
from bot.engine.marks import Spellings
from bot.i18n import Language
from bot.tables.model.lobby import COMPUTER_NAMES
from bot.tables.model.table import Seat, TableInfo
from bot.ui.text import NOBODY, called, channel_link, clip, escaped

SHORT_NAME_LENGTH = 12


def name_of(seat: Seat, lang: Language) -> str:
    return escaped(called(seat.name, lang))


def names(table: TableInfo, lang: Language) -> list[str]:
    return [unbroken(name_of(seat, lang)) for seat in table.seats]


def link(table: TableInfo, message_id: int | None = None) -> str:
    return channel_link(table.guild_id, table.channel_id) + (f"/{message_id}" if message_id else "")


def short_name(name: str) -> str:
    return clip(name, SHORT_NAME_LENGTH)


def spellings(name: str, username: str) -> Spellings:
    """A forgotten person has no name to draw."""
    return () if name == NOBODY else (name, username)


def drawn_names(seats: Sequence[Seat]) -> tuple[Spellings, ...]:
    return tuple(spellings(seat.name, seat.username) for seat in seats)


def names_against_computers(players: int, seat: int | None, lang: Language) -> tuple[Spellings, ...]:
    """Returns the names for a picture that has no table, in which the reader has this seat, if any."""
    names: list[Spellings] = [(name,) for name in COMPUTER_NAMES]
    if seat:
        names.insert(seat - 1, (lang.tr("You"), "You"))
    return tuple(names[:players])

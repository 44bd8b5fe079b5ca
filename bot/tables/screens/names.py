"""A table's players and its link, as text for a message."""

from bot.engine.common_words import unbroken
from bot.i18n import Language
from bot.tables.model.table import Seat, TableInfo
from bot.ui.text import called, channel_link, clip, escaped

SHORT_NAME_LENGTH = 12


def name_of(seat: Seat, lang: Language) -> str:
    return escaped(called(seat.name, lang))


def names(table: TableInfo, lang: Language) -> list[str]:
    return [unbroken(name_of(seat, lang)) for seat in table.seats]


def link(table: TableInfo, message_id: int | None = None) -> str:
    return channel_link(table.guild_id, table.channel_id) + (f"/{message_id}" if message_id else "")


def short_name(name: str) -> str:
    return clip(name, SHORT_NAME_LENGTH)

"""Asking which of a person's tables they mean."""

from collections.abc import Callable, Sequence

from bot.engine.errors import Refusal
from bot.i18n import Language, msg
from bot.screens import routes
from bot.screens.common import private_words
from bot.screens.controls import Choice, Select
from bot.screens.plugin import Plugins
from bot.screens.screen import Screen, screen
from bot.screens.text import called, dotted
from bot.tables.view import TableView

LONGEST_ID = 100

ChannelName = Callable[[int], str | None]


def which_hand_screen(
    plugins: Plugins, tables: Sequence[TableView], channel_name: ChannelName, lang: Language
) -> Screen:
    return screen(lang.tr("Which table?"), _hand_select(plugins, tables, channel_name, lang))


def which_table_screen(
    plugins: Plugins, tables: Sequence[TableView], notation: str, channel_name: ChannelName, lang: Language
) -> Screen:
    if len(custom_id := routes.WHICH_TABLE(notation)) > LONGEST_ID:
        raise Refusal(msg("That is longer than any move of this game."))
    choices = [_choice(plugins, table, f"{table.id}:{table.decision}", channel_name, lang) for table in tables]
    question = lang.tr("Which table is `{move}` for?", move=notation)
    return screen(question, Select(lang.tr("Choose the table"), custom_id, choices))


def _hand_select(
    plugins: Plugins, tables: Sequence[TableView], channel_name: ChannelName, lang: Language
) -> Select | None:
    choices = [_choice(plugins, table, str(table.id), channel_name, lang) for table in tables if table.status == "live"]
    return Select(lang.tr("Open my hand at…"), routes.HAND_AT(), choices) if choices else None


def _choice(plugins: Plugins, table: TableView, value: str, channel_name: ChannelName, lang: Language) -> Choice:
    channel = channel_name(table.channel_id)
    others = ", ".join(called(seat.name, lang) for seat in table.seats if seat is not table.own_seat)
    place = private_words(table, lang) if table.is_private else f"#{channel}" if channel else ""
    label = dotted(plugins.title(table.game.key, lang), place, table.server_name)
    turn = lang.tr("Your turn") if table.viewer in table.waiting else ""
    return Choice(label, value, dotted(turn, lang.tr("with {names}", names=others)))

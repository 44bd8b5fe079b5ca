"""What a player is asked before something that cannot be undone."""

from collections.abc import Mapping
from typing import Any

from bot.engine.base import Motion
from bot.i18n import Language
from bot.screens import routes
from bot.screens.controls import Button, in_rows
from bot.screens.plugin import AnyPlugin
from bot.screens.screen import Screen, screen
from bot.screens.text import names
from bot.tables.view import TableView


def question(text: str, confirm: Button, lang: Language) -> Screen:
    return screen(text, [confirm, Button(lang.tr("Keep playing"), routes.KEEP_PLAYING())])


def stacked_question(text: str, confirm: Button, way_out: Button) -> Screen:
    """For a question that a message's last row opens. A phone keeps the bottom of the channel in place, so a second
    tap lands on the way out."""
    return screen(text, [confirm], [way_out])


def resign_question(plugin: AnyPlugin, table: TableView, lang: Language) -> Screen:
    asked = lang.tr("**Resign this game of {game}?**", game=plugin.words(lang).title)
    if table.rated:
        cost = lang.tr("You rank last, and the game stays rated. There is no way back.")
    else:
        cost = lang.tr("You rank last. There is no way back.")
    return question(f"{asked} {cost}", Button(lang.tr("Resign for good"), routes.RESIGN(table.id), "danger"), lang)


def abandon_question(table_id: int, lang: Language) -> Screen:
    asked = lang.tr("**Abandon this game?** It ends now, with no result. There is no way back.")
    return question(asked, Button(lang.tr("Abandon for good"), routes.ABANDON_FOR_GOOD(table_id), "danger"), lang)


def end_question(plugin: AnyPlugin, table: TableView, lang: Language) -> Screen:
    asked = lang.tr(
        "**End this table of {game}, with no result?** Seated: {names}. There is no way back.",
        game=plugin.words(lang).title,
        names=lang.all_of(names(table, lang)),
    )
    end = Button(lang.tr("End the table"), routes.END(table.id), "danger")
    return screen(asked, [end, Button(lang.tr("Keep it open"), routes.UNCHANGED())])


def motions_question(plugin: AnyPlugin, table_id: int, motions: Mapping[str, Motion[Any]], lang: Language) -> Screen:
    words = plugin.words(lang)
    first = next(iter(motions.values())).move
    buttons = [Button(words.motion(each.move), routes.CALL(table_id, move), "danger") for move, each in motions.items()]
    text = f"**{words.motion_title(first)}**\n{words.motion_rule(first)}"
    return screen(text, *in_rows(buttons))

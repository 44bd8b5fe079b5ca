"""The questions that a player is asked: which table they mean, and whether to do what cannot be undone."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from bot.engine.base import Motion
from bot.engine.errors import Refusal
from bot.i18n import Language, msg
from bot.tables.model.view import TableView
from bot.tables.screens import routes
from bot.tables.screens.common import private_words
from bot.tables.screens.names import names
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button, Choice, Select, in_rows
from bot.ui.plugin import AnyPlugin, Plugins
from bot.ui.screen import Screen, screen
from bot.ui.text import called, dotted

ChannelName = Callable[[int], str | None]

LONGEST_ID = 100


def question(text: str, confirm: Button, lang: Language) -> Screen:
    return screen(text, [confirm, Button(lang.tr("Keep playing"), routes.KEEP_PLAYING())])


def resign_question(plugin: AnyPlugin, table: TableView, lang: Language) -> Screen:
    asked = lang.tr("**Resign this game of {game}?**", game=plugin.words(lang).title_under(table.chosen))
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
        game=plugin.words(lang).title_under(table.chosen),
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


def go_on_question(plugins: Plugins, old: TableView, key: str, lang: Language) -> Screen:
    """`key` is the game that they asked for, as `with_rule_set` names it."""
    plugin, rules = plugins.with_rules(key)
    before, wanted = plugins.title(old.game.key, lang, old.chosen), plugin.words(lang).title_under(rules)
    return screen(
        lang.tr("You have a practice game of {game} under way. A new one ends it.", game=before),
        [
            Button(lang.tr("Go on with {game}", game=before), routes.HAND(old.id), "success"),
            Button(lang.tr("New game of {game}", game=wanted), routes.PRACTISE_ANEW(key, old.id)),
        ],
    )


def which_hand_screen(
    plugins: Plugins, tables: Sequence[TableView], channel_name: ChannelName, spots: Spots, lang: Language
) -> Screen:
    return screen(lang.tr("Which table?"), _hand_select(plugins, tables, channel_name, spots, lang))


def which_table_screen(
    plugins: Plugins,
    tables: Sequence[TableView],
    notation: str,
    channel_name: ChannelName,
    spots: Spots,
    lang: Language,
) -> Screen:
    if len(custom_id := routes.WHICH_TABLE(notation)) > LONGEST_ID:
        raise Refusal(msg("That is longer than any move of this game."))
    choices = [_choice(plugins, table, f"{table.id}:{table.decision}", channel_name, spots, lang) for table in tables]
    question = lang.tr("Which table is `{move}` for?", move=notation)
    return screen(question, Select(lang.tr("Choose the table"), custom_id, choices))


def _hand_select(
    plugins: Plugins, tables: Sequence[TableView], channel_name: ChannelName, spots: Spots, lang: Language
) -> Select | None:
    choices = [
        _choice(plugins, table, str(table.id), channel_name, spots, lang) for table in tables if table.status == "live"
    ]
    return Select(lang.tr("Open my hand at…"), routes.HAND_AT(), choices) if choices else None


def _choice(
    plugins: Plugins, table: TableView, value: str, channel_name: ChannelName, spots: Spots, lang: Language
) -> Choice:
    channel = channel_name(table.channel_id)
    others = ", ".join(called(seat.name, lang) for seat in table.seats if seat is not table.own_seat)
    place = private_words(table, spots, lang) if table.is_private else f"#{channel}" if channel else ""
    label = dotted(plugins.title(table.game.key, lang, table.chosen), place, table.server_name)
    turn = lang.tr("Your turn") if table.viewer in table.waiting else ""
    return Choice(label, value, dotted(turn, lang.tr("with {names}", names=others)))


def cancel_button(lang: Language) -> Button:
    return Button(lang.tr("Cancel"), routes.UNCHANGED())

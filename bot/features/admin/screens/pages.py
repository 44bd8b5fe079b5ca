"""The pages of `/admin` for a server's channels, defaults, open tables and language."""

from collections.abc import Mapping, Sequence

from bot.features.admin import routes
from bot.features.admin.screens.panel import back_button
from bot.i18n import Language
from bot.tables.model.settings import ServerSettings
from bot.tables.model.view import TableView
from bot.tables.screens.common import PACE_WORDS, house_rules
from bot.tables.screens.language import language_select
from bot.tables.screens.names import name_of
from bot.tables.screens.options import pace_select, rule_controls
from bot.ui.controls import Button, Choice, EntitySelect, Select
from bot.ui.plugin import AnyPlugin, Plugins
from bot.ui.screen import Screen, page_buttons, screen
from bot.ui.text import dotted, heading, lines, when

TABLES_A_PAGE = 10
ChannelNames = Mapping[int, str | None]
"""This has each allowed channel's name, which is empty if the bot cannot see it, or None if it is gone."""


def channels_value(allowed: ChannelNames, lang: Language) -> str:
    where = lang.all_of(f"<#{channel_id}>" for channel_id, name in allowed.items() if name is not None)
    return where or lang.tr("any channel")


def channels_screen(allowed: ChannelNames, lang: Language) -> Screen:
    unnamed = {None: lang.tr("deleted-channel"), "": lang.tr("hidden-channel")}
    choices = [Choice(f"#{unnamed.get(name, name)}", str(channel_id)) for channel_id, name in allowed.items()]
    where = lang.tr("Only in {channels}, with their threads.", channels=channels_value(allowed, lang))
    is_limited = any(name is not None for name in allowed.values())
    add = lang.tr("Allow another channel") if is_limited else lang.tr("Allow only one channel")
    return screen(
        heading(lang.tr("Where tables may open"), lang.tr("Tables that are open play on.")),
        where if is_limited else lang.tr("In any channel."),
        EntitySelect(add, routes.ALLOW_CHANNEL(), of="place for tables"),
        Select(lang.tr("Take a channel off the list"), routes.UNLIST_CHANNEL(), choices) if choices else None,
        [back_button(lang), Button(lang.tr("Allow every channel"), routes.ALLOW_EVERY_CHANNEL(), disabled=not allowed)],
    )


def defaults_value(plugins: Plugins, settings: ServerSettings, lang: Language) -> str:
    changed = [_rules_line(each, settings, lang) for each in plugins.values() if _rules(each, settings, lang)]
    return dotted(lang.say(PACE_WORDS[settings.pace]), *changed)


def defaults_screen(plugins: Plugins, settings: ServerSettings, key: str, lang: Language) -> Screen:
    plugin, chosen = plugins[key], settings.house_rules.get(key, {})
    choices = [
        Choice(lang.tr("House rules for {game}", game=plugins.title(each, lang)), each, chosen=each == key)
        for each in plugins
    ]
    return screen(
        heading(lang.tr("Defaults for new tables"), lang.tr("A host can still change them in the lobby.")),
        lines(
            f"- {lang.tr('Pace')}: {lang.say(PACE_WORDS[settings.pace])}",
            *(f"- {_rules_line(each, settings, lang)}" for each in plugins.values()),
        ),
        pace_select(settings.pace, routes.DEFAULT_PACE(key), lang),
        Select(lang.tr("Game"), routes.DEFAULT_GAME(), choices),
        *rule_controls(plugin, plugin.game.house_rules, chosen, lambda rule: routes.DEFAULT_RULE(key, rule), lang),
        [back_button(lang)],
    )


def _rules(plugin: AnyPlugin, settings: ServerSettings, lang: Language) -> str:
    words, chosen = plugin.words(lang), settings.house_rules.get(plugin.game.key, {})
    rule_set = [words.title_under(chosen)] if words.title_under(chosen) != words.title else []
    return ", ".join([*rule_set, *house_rules(plugin, chosen, lang)])


def _rules_line(plugin: AnyPlugin, settings: ServerSettings, lang: Language) -> str:
    return f"{plugin.words(lang).title}: {_rules(plugin, settings, lang) or lang.tr('the usual rules')}"


def tables_screen(plugins: Plugins, tables: Sequence[TableView], page: int, total: int, lang: Language) -> Screen:
    if not total:
        return screen(lang.tr("No table is open in this server."), [back_button(lang)])
    return screen(
        heading(lang.ntr("{n} open table", "{n} open tables", total), lang.tr("`/end` in a table's channel ends it.")),
        lines(*(_table_line(plugins, table, lang) for table in tables)),
        [back_button(lang), *page_buttons(page, page * TABLES_A_PAGE < total, routes.OPEN_TABLES, lang)],
    )


def _table_line(plugins: Plugins, table: TableView, lang: Language) -> str:
    first, *others = [name_of(seat, lang) for seat in table.seats if seat.user_id is not None] or [lang.tr("computers")]
    who = lang.all_of([first, *(others if len(others) < 2 else [lang.ntr("{n} other", "{n} others", len(others))])])
    state = lang.tr("started {when}", when=when(table.started_at)) if table.started_at else lang.tr("in the lobby")
    where = lang.tr(
        "{game} in {channel}", game=plugins.title(table.game.key, lang, table.chosen), channel=f"<#{table.channel_id}>"
    )
    return dotted(f"- {where}", who, lang.tr("rated") if table.rated else "", state)


def language_screen(chosen: str | None, lang: Language) -> Screen:
    return screen(
        heading(lang.tr("This server's language")),
        lang.tr("Boards and whatever else a channel sees use it. Each person reads their own panel in their own."),
        language_select(chosen, routes.SERVER_LANGUAGE(), lang),
        [back_button(lang)],
    )

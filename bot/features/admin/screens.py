"""What a server's admins see."""

from collections.abc import Mapping, Sequence

from bot.features.admin import routes
from bot.i18n import Language
from bot.tables.model.settings import ServerSettings
from bot.tables.model.view import TableView
from bot.tables.screens.common import PACE_WORDS, house_rules
from bot.tables.screens.language import language_select
from bot.tables.screens.names import name_of
from bot.tables.screens.options import pace_select, rule_controls
from bot.ui.controls import Button, Choice, Select
from bot.ui.plugin import AnyPlugin, Plugins
from bot.ui.screen import Screen, page_buttons, screen
from bot.ui.text import dotted, heading, lines, when

TABLES_A_PAGE = 10


def channels_screen(allowed: Mapping[int, str | None], here: int, lang: Language) -> Screen:
    """`allowed` gives each channel's name, which is empty if the bot cannot see it, or None if it is gone."""
    where = lang.all_of(f"<#{channel_id}>" for channel_id, name in allowed.items() if name is not None)
    unnamed = {None: lang.tr("deleted-channel"), "": lang.tr("hidden-channel")}
    choices = [Choice(f"#{unnamed.get(name, name)}", str(channel_id)) for channel_id, name in allowed.items()]
    add_here = lang.tr("Allow this channel") if where else lang.tr("Allow only this channel")
    return screen(
        heading(
            lang.tr("Where tables may open"),
            lang.tr("`/admin channels allow:` adds any other. Tables that are open play on."),
        ),
        lang.tr("Only in {channels}, with their threads.", channels=where) if where else lang.tr("In any channel."),
        Select(lang.tr("Take a channel off the list"), routes.UNLIST_CHANNEL(), choices) if choices else None,
        [
            Button(add_here, routes.ALLOW_CHANNEL(here), disabled=here in allowed),
            Button(lang.tr("Allow every channel"), routes.ALLOW_EVERY_CHANNEL(), disabled=not allowed),
        ],
    )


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
            *(_rules_line(each, settings, lang) for each in plugins.values()),
        ),
        pace_select(settings.pace, routes.DEFAULT_PACE(key), lang),
        Select(lang.tr("Game"), routes.DEFAULT_GAME(), choices),
        *rule_controls(plugin, plugin.game.house_rules, chosen, lambda rule: routes.DEFAULT_RULE(key, rule), lang),
    )


def _rules_line(plugin: AnyPlugin, settings: ServerSettings, lang: Language) -> str:
    rules = house_rules(plugin, settings.house_rules.get(plugin.game.key, {}), lang)
    return f"- {plugin.words(lang).title}: {', '.join(rules) or lang.tr('the usual rules')}"


def tables_screen(plugins: Plugins, tables: Sequence[TableView], page: int, total: int, lang: Language) -> Screen:
    if not total:
        return screen(lang.tr("No table is open in this server."))
    return screen(
        heading(lang.ntr("{n} open table", "{n} open tables", total), lang.tr("`/end` in a table's channel ends it.")),
        lines(*(_table_line(plugins, table, lang) for table in tables)),
        page_buttons(page, page * TABLES_A_PAGE < total, routes.OPEN_TABLES, lang),
    )


def _table_line(plugins: Plugins, table: TableView, lang: Language) -> str:
    first, *others = [name_of(seat, lang) for seat in table.seats if seat.user_id is not None] or [lang.tr("computers")]
    who = lang.all_of([first, *(others if len(others) < 2 else [lang.ntr("{n} other", "{n} others", len(others))])])
    state = lang.tr("started {when}", when=when(table.started_at)) if table.started_at else lang.tr("in the lobby")
    where = lang.tr("{game} in {channel}", game=plugins.title(table.game.key, lang), channel=f"<#{table.channel_id}>")
    return dotted(f"- {where}", who, lang.tr("rated") if table.rated else "", state)


def server_language_screen(chosen: str | None, lang: Language) -> Screen:
    return screen(
        heading(lang.tr("This server's language")),
        lang.tr("Boards and whatever else a channel sees use it. Each person reads their own panel in their own."),
        language_select(chosen, routes.SERVER_LANGUAGE(), lang),
    )

"""What a server's admins see."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.i18n import Language
from bot.screens import routes
from bot.screens.common import PACE_WORDS, heading, house_rules, page_buttons
from bot.screens.controls import Button, Choice, Select
from bot.screens.history import games_select, games_text
from bot.screens.options import pace_select, rule_controls
from bot.screens.plugin import AnyPlugin, Plugins
from bot.screens.screen import Screen, screen
from bot.screens.text import dotted, escaped, lines, name_of, names, small, when
from bot.tables.own_play import OWN_LOSS, is_own_loss
from bot.tables.results import PastGames
from bot.tables.settings import ServerSettings
from bot.tables.standings import Line
from bot.tables.view import TableView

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


def void_list_screen(plugins: Plugins, past: PastGames, admin_id: int, lang: Language) -> Screen:
    allowed = [game for game in past.games if not (game.details and is_own_loss(game.details, admin_id))]
    select = games_select(plugins, replace(past, games=allowed), lang.tr("Void a game"), routes.ASK_TO_VOID(), lang)
    return screen(
        heading(lang.tr("Void a result"), lang.tr("Finished games, newest first · page {page}", page=past.page)),
        lines(games_text(plugins, past, lang), small(lang.say(OWN_LOSS)) if allowed != past.games else ""),
        select if allowed else None,
        page_buttons(past.page, past.has_older, lambda page: routes.VOID_LIST(past.user_id or 0, page), lang),
    )


def void_question(plugins: Plugins, table: TableView, effects: str, stamp: str, lang: Language) -> Screen:
    """`effects` says what else follows in a cup, and `stamp` names that."""
    text = lang.tr(
        "**Void game #{number} of {game}, between {names}?** "
        "Its wins and rating changes are taken back for good. Its replay stays.",
        number=table.id,
        game=plugins.title(table.game.key, lang),
        names=lang.all_of(names(table, lang)),
    )
    return screen(
        lines(text, effects), [Button(lang.tr("Void it"), routes.VOID(table.id, stamp), "danger"), _cancel(lang)]
    )


def season_question(season: int, lang: Language) -> Screen:
    text = lang.tr(
        "**Start season {season}?** Everyone's ratings, wins and streaks in this server start again from nothing, "
        "and there is no way back. Histories and replays stay, and games under way count in the new season.",
        season=season,
    )
    start = Button(lang.tr("Start season {season}", season=season), routes.SEASON(season), "danger")
    return screen(text, [start, _cancel(lang)])


def season_champions(season: int, champions: Sequence[Line], lang: Language) -> Screen:
    named = lang.all_of(escaped(line.name) for line in champions)
    return screen(
        heading(lang.tr("🏆 Champion of season {season}: {names}", season=season, names=named)),
        lang.tr("Season {season} has begun, with an empty leaderboard.", season=season + 1),
    )


def _cancel(lang: Language) -> Button:
    return Button(lang.tr("Cancel"), routes.UNCHANGED())

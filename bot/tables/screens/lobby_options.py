"""A lobby's `Options`, which only its host sees. Each control shows its value."""

from bot.engine.options import HouseRule, Number
from bot.i18n import Language
from bot.tables.model import lobby, seating
from bot.tables.model.view import TableView
from bot.tables.screens import routes
from bot.tables.screens.options import level_select, pace_select, rule_controls
from bot.ui.controls import Button, Choice, Select
from bot.ui.plugin import AnyPlugin
from bot.ui.screen import Screen, screen, stacked_question
from bot.ui.text import heading, plain, small


def options_screen(plugin: AnyPlugin, table: TableView, lang: Language) -> Screen:
    if table.status != "lobby":
        return screen(lang.tr("The cards are dealt.") if table.started_at else lang.tr("This table was cancelled."))
    note = lang.tr("If you change the terms, those who are seated are asked again.") if len(table.people) > 1 else ""
    return screen(
        heading(lang.tr("Options"), note),
        pace_select(table.pace, routes.PACE(table.id), lang),
        *rule_controls(plugin, _open_rules(table), table.chosen, lambda rule: routes.HOUSE_RULE(table.id, rule), lang),
        level_select(table.level, routes.LEVEL(table.id), lang)
        if table.computers or not seating.is_playable(table)
        else None,
        _size_select(table, lang),
        _remove_select(table, lang),
        _switches(plugin, table, lang),
        small(lang.tr("**Helpers** count points and suggest melds.")) if plugin.panel.has_helpers else None,
        _actions(table, lang),
    )


def cancel_question(table: TableView, lang: Language) -> Screen:
    return stacked_question(
        lang.tr("**Cancel this table for everyone?** If you **Leave** instead, the others can play."),
        Button(lang.tr("Cancel the table"), routes.CANCEL_FOR_GOOD(table.id), "danger"),
        Button(lang.tr("Keep it open"), routes.KEEP_LOBBY(table.id)),
    )


def _switches(plugin: AnyPlugin, table: TableView, lang: Language) -> list[Button]:
    def switch(on: bool, if_on: str, if_off: str, name: str) -> Button:
        return Button(if_on if on else if_off, routes.SWITCH(table.id, name, int(not on)))

    buttons = []
    if not table.computers:
        buttons.append(switch(table.casual, lang.tr("Rated: no"), lang.tr("Rated: yes"), "casual"))
    buttons.append(
        switch(table.invited_only, lang.tr("Invited only: yes"), lang.tr("Invited only: no"), "invited_only")
    )
    if (table.computers or not seating.is_playable(table)) and not table.invited_only:
        buttons.append(switch(table.latecomers, lang.tr("Latecomers: yes"), lang.tr("Latecomers: no"), "latecomers"))
    if plugin.panel.has_helpers:
        buttons.append(switch(table.helpers, lang.tr("Helpers: yes"), lang.tr("Helpers: no"), "helpers"))
    return buttons


def _actions(table: TableView, lang: Language) -> list[Button]:
    add = Button(lang.tr("Add bot"), routes.ADD_BOT(table.id), disabled=lobby.is_full(table))
    shuffle = [Button(lang.tr("Shuffle teams"), routes.SHUFFLE(table.id))] if seating.team_count(table) else []
    return [add, *shuffle, Button(lang.tr("Cancel the table"), routes.CANCEL(table.id))]


def _size_select(table: TableView, lang: Language) -> Select:
    labels = {0: lang.tr("Deals when you tap Start")} | {
        size: lang.ntr("Deals by itself at {n} player", "Deals by itself at {n} players", size)
        for size in seating.sizes(table)
        if size > len(table.seats) or size == table.deals_at
    }
    choices = [Choice(label, str(size), chosen=size == table.deals_at) for size, label in labels.items()]
    return Select(lang.tr("When to deal"), routes.SIZE(table.id), choices)


def _open_rules(table: TableView) -> list[HouseRule]:
    """Returns the house rules, less any that this number of players settles by itself."""
    players = max(table.deals_at, seating.next_playable_size(table) or len(table.seats))

    def is_open(rule: HouseRule) -> bool:
        if not isinstance(rule, Number) or rule.default is not None or rule.key in table.chosen:
            return True
        return sum(seating.allows(table.game, players, {rule.key: value}) for value in rule.offers) > 1

    return list(filter(is_open, table.game.house_rules))


def _remove_select(table: TableView, lang: Language) -> Select | None:
    choices = [Choice(plain(seat.name), lobby.handle_of(seat)) for seat in table.seats if not seat.host]
    return Select(lang.tr("Remove someone"), routes.REMOVE(table.id), choices) if choices else None

"""A practice game's options, and the way up from its result."""

from bot.engine.computer import LEVELS
from bot.i18n import Language
from bot.tables.model import seating
from bot.tables.model.view import TableView
from bot.tables.screens import routes
from bot.tables.screens.common import LEVEL_WORDS
from bot.tables.screens.options import level_select, rule_controls
from bot.tables.services.practice import PracticeTerms
from bot.ui.controls import Button, Choice, Select
from bot.ui.plugin import AnyPlugin, with_rule_set
from bot.ui.screen import Screen, screen
from bot.ui.text import dotted, heading


def options_button(table: TableView, lang: Language) -> Button:
    label = lang.tr("Level, players and rules") if table.is_open else lang.tr("Options")
    return Button(
        label, routes.PRACTICE_OPTIONS(with_rule_set(table.game, table.chosen), table.id if table.is_open else 0)
    )


def next_level_button(table: TableView, lang: Language) -> Button | None:
    if table.level == LEVELS[-1] or not any(seat.won and seat.user_id for seat in table.seats):
        return None
    level = LEVELS[LEVELS.index(table.level) + 1]
    label = lang.tr("Next: {computers}", computers=lang.say(LEVEL_WORDS[level]))
    return Button(label, routes.PRACTISE_AT(with_rule_set(table.game, table.chosen), level), "success")


def options_screen(plugin: AnyPlugin, terms: PracticeTerms, old_id: int, lang: Language) -> Screen:
    """`old_id` is the practice game that was under way when the screen was opened, or 0."""
    game, key = plugin.game, plugin.game.key
    sizes = [
        Choice(lang.ntr("{n} player", "{n} players", size), str(size), chosen=size == terms.players)
        for size in seating.sizes_under(game, terms.rules)
    ]
    deal = lang.tr("End this game, and deal") if old_id else lang.tr("Practise now")
    return screen(
        heading(
            dotted(lang.tr("Options"), plugin.words(lang).title), lang.tr("I remember these for **Practise now**.")
        ),
        level_select(terms.level, routes.PRACTICE_LEVEL(key, old_id), lang),
        Select(lang.tr("Players"), routes.PRACTICE_SIZE(key, old_id), sizes) if sizes else None,
        *rule_controls(
            plugin, game.house_rules, terms.rules, lambda rule: routes.PRACTICE_RULE(key, old_id, rule), lang
        ),
        [Button(deal, routes.PRACTISE_ANEW(key, old_id), "success")],
    )

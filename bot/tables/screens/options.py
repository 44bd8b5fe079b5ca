"""Controls for a table's pace, level and house rules: in a lobby, in practice and in a server's defaults."""

from collections.abc import Callable, Sequence

from bot.engine.computer import Level
from bot.engine.options import RULE_SET, HouseRule, Number, Options, Switch, defaults_under, in_effect, rule_sets_among
from bot.i18n import Language, Message, msg
from bot.tables.model.table import PACES, Pace
from bot.tables.screens.common import PACE_WORDS
from bot.ui.controls import Button, Choice, Row, Select
from bot.ui.plugin import AnyPlugin
from bot.ui.text import labelled

SIDE_BY_SIDE = 3
PACE_NAMES: dict[Pace, Message] = {
    "live": msg("Live"),
    "relaxed": msg("Relaxed"),
    "daily": msg("Daily"),
    "three-day": msg("Three-day"),
    "untimed": msg("Untimed"),
}
LEVEL_NAMES: dict[Level, tuple[Message, Message]] = {
    "easy": (msg("Easy computers"), msg("For a first game")),
    "normal": (msg("Normal computers"), msg("Knows the game well")),
    "hard": (msg("Hard computers"), msg("The strongest: hints come from it")),
}


def level_select(chosen: Level, action: str, lang: Language) -> Select:
    choices = [
        Choice(lang.say(name), level, lang.say(about), level == chosen) for level, (name, about) in LEVEL_NAMES.items()
    ]
    return Select(lang.tr("Level of the computers"), action, choices)


def pace_label(pace: Pace, lang: Language) -> str:
    return labelled(lang.say(PACE_NAMES[pace]), lang.say(PACE_WORDS[pace]), lang)


def pace_select(chosen: Pace, custom_id: str, lang: Language) -> Select:
    choices = [Choice(pace_label(pace, lang), pace, chosen=pace == chosen) for pace in PACES]
    return Select(lang.tr("Pace"), custom_id, choices)


def rule_controls(
    plugin: AnyPlugin,
    rules: Sequence[HouseRule],
    chosen: Options,
    route: Callable[[str], str],
    lang: Language,
) -> list[Row]:
    """The route gets a setting, for `rule_choice`."""
    words, rules = plugin.words(lang), in_effect(rules, chosen)
    chosen = defaults_under(plugin.game.house_rules, chosen) | dict(chosen)
    rows: list[Row] = [rule_set_select(plugin, chosen, route(RULE_SET), lang)] if rule_sets_among(rules) else []
    rows += [_number_control(plugin, rule, chosen, route, lang) for rule in rules if isinstance(rule, Number)]
    switches = [
        Choice(words.rule_label(rule.key), rule.key, words.rule_help(rule.key), bool(chosen.get(rule.key)))
        for rule in rules
        if isinstance(rule, Switch)
    ]
    if switches:
        rows.append(Select(lang.tr("House rules: none"), route(""), switches, 0, len(switches)))
    return rows


def rule_set_select(plugin: AnyPlugin, chosen: Options, action: str, lang: Language, first: str = "") -> Select:
    """`first` names a rule set to put at the top of the list."""
    words, offered = plugin.words(lang), plugin.game.rule_sets
    choices = [
        Choice(words.rule_value(RULE_SET, name), name, words.rule_set_line(name), name == chosen.get(RULE_SET))
        for name in sorted(offered.sets if offered else (), key=lambda name: name != first)
    ]
    return Select(words.rule_label(RULE_SET), action, choices)


def _number_control(
    plugin: AnyPlugin, rule: Number, chosen: Options, route: Callable[[str], str], lang: Language
) -> Row:
    words, current = plugin.words(lang), chosen.get(rule.key)
    offers = [(words.rule_value(rule.key, value), value) for value in rule.offers]
    if len(offers) > SIDE_BY_SIDE:
        choices = [Choice(label, str(value), chosen=value == current) for label, value in offers]
        return Select(labelled(words.rule_label(rule.key), current, lang), route(rule.key), choices)
    return [
        Button(label, route(f"{rule.key}={value}"), "primary" if value == current else "secondary")
        for label, value in offers
    ]


def rule_choice(setting: str, values: Sequence[str]) -> tuple[str, list[str]]:
    """Returns which rule a tap on one of `rule_controls` is about, and what was chosen."""
    key, _, value = setting.partition("=")
    return key, [value, *values]

"""Pieces that the lobby, the board and the panel share."""

from dataclasses import replace

from bot.engine.marks import NO_MARKS, Marks, Spellings
from bot.engine.options import RULE_SET, Number, Options, defaults_under, in_effect
from bot.i18n import Language, Message, msg
from bot.tables.model import votes
from bot.tables.model.table import Ending, Pace
from bot.tables.model.view import TableView
from bot.tables.screens import routes
from bot.tables.screens.clock_lines import clock_remarks
from bot.tables.screens.names import name_of, short_name
from bot.tables.screens.spots import Spots
from bot.ui.controls import Button
from bot.ui.plugin import AnyPlugin
from bot.ui.screen import Picture
from bot.ui.text import dotted, lines, when

PACE_WORDS: dict[Pace, Message] = {
    "live": msg("90 seconds a turn"),
    "relaxed": msg("5 minutes a turn"),
    "daily": msg("24 hours a turn"),
    "three-day": msg("3 days a turn"),
    "untimed": msg("no clock"),
}
LEVEL_WORDS = {"easy": msg("easy computers"), "normal": msg("normal computers"), "hard": msg("hard computers")}
ENDING_WORDS: dict[Ending, Message] = {
    "abandoned": msg("The players agreed to abandon this game."),
    "silence": msg("Nobody has played for a week."),
    "moderator": msg("A moderator ended this table."),
    "gone": msg("The table's channel is gone."),
    "unreadable": msg("I could not read this saved game. I am sorry."),
    "cancelled": msg("This table was cancelled."),
    "day_over": msg("The day ended before this game did. It still counts for your streak."),
    "expired": msg("This table closed, since nobody started it."),
}
"""This is why a table stopped with no result."""


def picture_of(
    plugin: AnyPlugin, view: object, names: tuple[Spellings, ...], lang: Language, marks: Marks = NO_MARKS
) -> Picture:
    seated = ", ".join(short_name(each[0]) if each else lang.tr("Someone") for each in names)
    alt = f"{plugin.words(lang).alt(view)} {lang.tr('From seat 1: {names}.', names=seated)}"
    return Picture(plugin.picture, view, alt, replace(marks, names=names, language=lang.code))


def house_rules(plugin: AnyPlugin, options: Options, lang: Language) -> list[str]:
    """Returns the options that are not their rule set's usual ones, in words. The rule set itself is in the title."""
    words, usual, found = plugin.words(lang), defaults_under(plugin.game.house_rules, options), []
    for rule in in_effect(plugin.game.house_rules, options):
        value = options.get(rule.key)
        if value is None or value == usual.get(rule.key) or rule.key == RULE_SET:
            continue
        if isinstance(rule, Number):
            found.append(words.rule_value(rule.key, value))
        else:
            name = words.rule_label(rule.key)
            found.append(name if value else lang.tr("{rule}: off", rule=name))
    return found


def terms_in_force(plugin: AnyPlugin, table: TableView, lang: Language) -> str:
    """Returns text such as `Rated · 90 seconds a turn`."""
    kind = "" if table.void else lang.tr("Rated") if table.rated else lang.tr("Casual")
    computers = lang.say(LEVEL_WORDS[table.level]) if table.computers else ""
    seconds = table.policy.turn_seconds
    pace = seconds_a_turn(seconds, lang) if seconds else lang.say(PACE_WORDS[table.pace])
    return dotted(kind, pace, computers, *house_rules(plugin, table.chosen, lang))


def seconds_a_turn(seconds: int, lang: Language) -> str:
    return lang.ntr("{n} second a turn", "{n} seconds a turn", seconds)


def turn_line(table: TableView, lang: Language) -> str:
    waiting = (table.viewer or 0,) if table.my_turn else table.waiting
    if table.my_turn:
        who = lang.tr("**Your turn**")
    elif len(waiting) == 1 and not table.game.simultaneous:
        who = lang.tr("**{name}** to play", name=name_of(table.seat(waiting[0]), lang))
    else:
        who = lang.tr("Waiting for **{names}**", names=lang.all_of(name_of(table.seat(each), lang) for each in waiting))
    deadlines = [deadline for number in waiting if (deadline := table.seat(number).deadline)]
    return dotted(who, lang.tr("time is up {when}", when=when(min(deadlines))) if deadlines else "")


def remarks(plugin: AnyPlugin, table: TableView, lang: Language) -> str:
    """Returns what is unusual at a live table just now."""
    away = lang.all_of(name_of(seat, lang) for seat in table.seats if seat.presence == "away")
    resigned = lang.all_of(
        name_of(seat, lang) for seat in table.seats if seat.presence == "resigned" and not seat.by_moderator
    )
    willing = lang.all_of(name_of(seat, lang) for seat in table.seats if seat.abandons)
    paused = when(table.paused_until) if table.paused_until else ""
    return lines(
        paused and lang.tr("⏸️ Paused: the clocks run again {when}.", when=paused),
        away and lang.tr("💤 Away, with a computer standing in: {names}.", names=away),
        resigned and lang.tr("🏳️ Resigned, so a computer plays: {names}.", names=resigned),
        willing and lang.tr("🤝 Willing to abandon the game: {names}.", names=willing),
        clock_remarks(table, lang),
        *_calls(plugin, table, lang),
    )


def _calls(plugin: AnyPlugin, table: TableView, lang: Language) -> list[str]:
    words = plugin.words(lang)
    return [
        lang.tr(
            "✋ **{title}:** {motion}? {ayes} for, {needed} needed.",
            title=words.motion_title(motion.move),
            motion=words.motion(motion.move),
            ayes=len(vote.ayes),
            needed=votes.needed(motion),
        )
        for vote in table.votes
        if (motion := table.motions.get(vote.move))
    ]


def ballot_buttons(table: TableView, lang: Language) -> list[Button]:
    """Returns the buttons to vote on the oldest open call. Those on a board serve any voter."""
    for vote in table.votes:
        motion = table.motions.get(vote.move)
        if motion and table.viewer in (None, *motion.voters) and table.viewer not in vote.ayes + vote.noes:
            return [
                Button(lang.tr("Uphold"), routes.VOTE(table.id, 1, vote.move), "danger"),
                Button(lang.tr("Dismiss"), routes.VOTE(table.id, 0, vote.move)),
            ]
    return []


def motion_buttons(plugin: AnyPlugin, table: TableView, lang: Language) -> list[Button]:
    """Returns the button that calls a vote, if there is one to call."""
    moves = [motion.move for motion in table.motions.values() if table.viewer in (None, *motion.voters)]
    return [Button(plugin.words(lang).motion_title(move), routes.MOTIONS(table.id, "")) for move in moves[:1]]


def back_button(table: TableView, lang: Language) -> Button:
    return Button(lang.tr("I'm back"), routes.COME_BACK(table.id), "success")


def hand_button(table: TableView, lang: Language) -> Button:
    return Button(lang.tr("My hand"), routes.HAND(table.id), "primary")


def private_words(table: TableView, spots: Spots, lang: Language) -> str:
    """Returns what a list of tables says in place of a private table's channel."""
    return lang.say(spots.private_kinds.get(table.policy.kind) or msg("private"))


def table_buttons(key: str, lang: Language) -> list[Button]:
    return [
        Button(lang.tr("Practise now"), routes.PRACTISE(key), "success"),
        Button(lang.tr("Open a table"), routes.OPEN(key)),
    ]

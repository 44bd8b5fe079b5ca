"""The host's options."""

from bot.features.nights import routes
from bot.features.nights.model import hosting
from bot.features.nights.model.night import Night
from bot.features.nights.screens import words
from bot.features.nights.services.hosts import HostedNight
from bot.i18n import Language
from bot.tables.screens.start_time import start_lists, zone_question
from bot.ui.controls import Button, Choice, Select
from bot.ui.plugin import Plugins
from bot.ui.screen import Screen, screen, stacked_question
from bot.ui.text import heading, lines

IN_TURN = "*"
"""This is the value of the choice that names no game."""


def options_screen(plugins: Plugins, hosted: HostedNight, now: float, lang: Language) -> Screen:
    night = hosted.night
    head = lines(heading(words.title(lang), words.terms(plugins, night, lang)), words.state(night, now, lang))
    if night.closed:
        return screen(head)
    games = [Choice(lang.tr("Each game in turn"), IN_TURN, chosen=night.game is None)]
    games += [Choice(plugins.title(key, lang), key, chosen=key == night.game) for key in plugins]
    lengths = [
        Choice(words.minutes(each, lang), str(each), chosen=each == night.minutes)
        for each in hosting.lengths(night, now)
    ]
    schedule = [Button(lang.tr("Start time and repeat"), routes.NIGHT_SCHEDULE(night.id))] if hosted.may_plan else []
    return screen(
        head,
        Select(lang.tr("Game"), routes.NIGHT_GAME(night.id), games),
        Select(lang.tr("Length"), routes.NIGHT_LENGTH(night.id), lengths) if lengths else None,
        schedule,
        [Button(lang.tr("End the night"), routes.NIGHT_ASK_TO_END(night.id))],
    )


def zone_screen(night: Night, now: float, lang: Language) -> Screen:
    return zone_question(routes.NIGHT_LOCAL_TIME(night.id), _back(night, lang), now, lang)


def schedule_screen(night: Night, zone: str, now: float, lang: Language) -> Screen:
    state = lines(words.state(night, now, lang), words.every_week(night.weekly, lang) if night.weekly else "")
    if night.weekly:
        repeat = Button(lang.tr("Stop repeating"), routes.NIGHT_REPEAT(night.id, 0, zone))
    else:
        repeat = Button(lang.tr("Repeat every week"), routes.NIGHT_REPEAT(night.id, 1, zone))
    if night.started_at:
        return screen(state, [repeat], [_back(night, lang)])
    planned = night.starts_at if night.starts_at > now else None
    lists = start_lists(state, planned, zone, lambda tag: routes.NIGHT_START(night.id, tag, zone), now, lang)
    start_now = [Button(lang.tr("Start now"), routes.NIGHT_START_NOW(night.id))] if planned else []
    return screen(*lists, [repeat], [_back(night, lang), *start_now])


def end_question(night: Night, lang: Language) -> Screen:
    text = lines(
        lang.tr("End this game night? No more tables are dealt, and games under way finish."),
        lang.tr("The weeks after this one still take place, unless an organiser stops repeating it.")
        if night.weekly
        else "",
    )
    return stacked_question(text, Button(lang.tr("End it"), routes.NIGHT_END(night.id), "danger"), _back(night, lang))


def _back(night: Night, lang: Language) -> Button:
    return Button(lang.tr("Back"), routes.NIGHT_OPTIONS(night.id))

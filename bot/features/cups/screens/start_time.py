"""Choosing a cup's start."""

from collections.abc import Sequence
from datetime import datetime

from bot.features.cups import routes
from bot.features.cups.model.cup import Cup
from bot.features.cups.screens import words
from bot.i18n import Language
from bot.tables.screens.start_time import start_label, start_lists, zone_question
from bot.ui.controls import Button, in_rows
from bot.ui.screen import Screen, screen


def zone_screen(cup: Cup, now: float, lang: Language) -> Screen:
    return zone_question(routes.CUP_LOCAL_TIME(cup.id), _back(cup, lang), now, lang)


def start_time_screen(cup: Cup, zone: str, now: float, lang: Language) -> Screen:
    starts_at = cup.plan.starts_at
    state = words.start_words(cup.plan, lang) or lang.tr("With no start time, the cup starts when you tap **Start**.")
    clear = [Button(lang.tr("No start time"), routes.CUP_START_AT(cup.id, 0))] if starts_at else []
    lists = start_lists(state, starts_at, zone, lambda tag: routes.CUP_START_CHOSEN(cup.id, tag, zone), now, lang)
    return screen(*lists, [_back(cup, lang), *clear])


def which_start_screen(cup: Cup, starts: Sequence[datetime], lang: Language) -> Screen:
    buttons = [Button(start_label(each, lang), routes.CUP_START_AT(cup.id, int(each.timestamp()))) for each in starts]
    return screen(lang.tr("**Which start time do you mean?**"), *in_rows(buttons, 1), [_back(cup, lang)])


def _back(cup: Cup, lang: Language) -> Button:
    return Button(lang.tr("Back"), routes.CUP_BACK(cup.id))

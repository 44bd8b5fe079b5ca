"""Choosing a cup's start from lists, which need no reading."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.features.cups import routes
from bot.features.cups.model.cup import Cup
from bot.features.cups.screens import words
from bot.i18n import Language
from bot.tables.model.zones import zone_info
from bot.tables.screens.zones import time_choices
from bot.ui.controls import SELECT_LENGTH, Button, Choice, Select, in_rows
from bot.ui.screen import Screen, screen
from bot.ui.text import heading, lines, small

MINUTES = (0, 15, 30, 45)


def start_label(start: datetime, lang: Language) -> str:
    """Returns text such as `Tuesday 2027-07-06 20:00 Europe/Paris`, which reads back as the same time if it is
    typed.
    """
    return f"{lang.day(start, 'EEEE')} {start:%Y-%m-%d %H:%M} {start.tzinfo}"


def zone_question(cup: Cup, now: float, lang: Language) -> Screen:
    return screen(
        heading(lang.tr("Day and hour")),
        lang.tr("**What time is it where you are?**"),
        Select(lang.tr("Choose the time"), routes.CUP_LOCAL_TIME(cup.id), time_choices(now, lang)),
        [_back(cup, lang)],
    )


def start_time_screen(cup: Cup, zone: str, now: float, lang: Language) -> Screen:
    """Each choice is a whole start time, which differs from the present one in its own part only."""
    local = datetime.fromtimestamp(now, zone_info(zone))
    starts_at = cup.plan.starts_at
    next_hour = local.replace(minute=0, second=0, microsecond=0) + timedelta(hours=1)
    start = datetime.fromtimestamp(starts_at, local.tzinfo).replace(second=0, microsecond=0) if starts_at else next_hour
    dates = [next_hour.date() + timedelta(ahead) for ahead in range(SELECT_LENGTH)]
    days = [each if (each := datetime.combine(day, start.timetz())) > local else next_hour for day in dates]

    def select(placeholder: str, tag: str, starts: Sequence[tuple[str, datetime]]) -> Select | None:
        choices = [
            Choice(label, f"{each.timestamp():.0f}", chosen=bool(starts_at) and each == start)
            for label, each in starts
            if each > local
        ]
        return Select(placeholder, routes.CUP_START_CHOSEN(cup.id, tag, zone), choices) if choices else None

    hours, minutes = [start.replace(hour=hour) for hour in range(24)], [start.replace(minute=each) for each in MINUTES]
    state = words.start_words(cup.plan, lang) or lang.tr("With no start time, the cup starts when you tap **Start**.")
    clear = [Button(lang.tr("No start time"), routes.CUP_START_AT(cup.id, 0))] if starts_at else []
    return screen(
        lines(
            heading(lang.tr("Day and hour")),
            state,
            small(lang.tr("The lists are in {city} time.", city=lang.city(zone))),
        ),
        select(lang.tr("Day"), "day", [(lang.day(each, "full"), each) for each in days]),
        select(lang.tr("Hour"), "hour", [(lang.time(each.time()), each) for each in hours]),
        select(lang.tr("Minute"), "minute", [(lang.time(each.time()), each) for each in minutes]),
        [_back(cup, lang), *clear],
    )


def which_start_screen(cup: Cup, starts: Sequence[datetime], lang: Language) -> Screen:
    buttons = [Button(start_label(each, lang), routes.CUP_START_AT(cup.id, int(each.timestamp()))) for each in starts]
    return screen(lang.tr("**Which start time do you mean?**"), *in_rows(buttons, 1), [_back(cup, lang)])


def _back(cup: Cup, lang: Language) -> Button:
    return Button(lang.tr("Back"), routes.CUP_BACK(cup.id))

"""Choosing an event's start from lists, which need no reading."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from bot.i18n import Language
from bot.tables.model.zones import zone_info
from bot.tables.screens.zones import time_choices
from bot.ui.controls import SELECT_LENGTH, Button, Choice, Select
from bot.ui.screen import Block, Screen, screen
from bot.ui.text import heading, lines, small

MINUTES = (0, 15, 30, 45)


def start_label(start: datetime, lang: Language) -> str:
    """Returns text such as `Tuesday 2027-07-06 20:00 Europe/Paris`, which reads back as the same time if typed."""
    return f"{lang.day(start, 'EEEE')} {start:%Y-%m-%d %H:%M} {start.tzinfo}"


def zone_question(action: str, back: Button, now: float, lang: Language) -> Screen:
    return screen(
        heading(lang.tr("Day and hour")),
        lang.tr("**What time is it where you are?**"),
        Select(lang.tr("Choose the time"), action, time_choices(now, lang)),
        [back],
    )


def start_lists(
    state: str, starts_at: float | None, zone: str, route: Callable[[str], str], now: float, lang: Language
) -> list[Block | None]:
    """Each choice is a whole start time, which differs from the present one in its own part only.

    `state` says when the event starts as things stand, and `route` makes a list's id from its tag.
    """
    local = datetime.fromtimestamp(now, zone_info(zone))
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
        return Select(placeholder, route(tag), choices) if choices else None

    hours, minutes = [start.replace(hour=hour) for hour in range(24)], [start.replace(minute=each) for each in MINUTES]
    in_zone = lang.tr("The lists are in {city} time.", city=lang.city(zone))
    return [
        lines(heading(lang.tr("Day and hour")), state, small(in_zone)),
        select(lang.tr("Day"), "day", [(lang.day(each, "full"), each) for each in days]),
        select(lang.tr("Hour"), "hour", [(lang.time(each.time()), each) for each in hours]),
        select(lang.tr("Minute"), "minute", [(lang.time(each.time()), each) for each in minutes]),
    ]

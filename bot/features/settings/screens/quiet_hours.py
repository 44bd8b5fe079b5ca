"""Choosing quiet hours and, since Discord does not tell it, a time zone."""

from datetime import time

from bot.features.settings import routes
from bot.features.settings.model import LONGEST_QUIET, USUAL_QUIET
from bot.i18n import Language
from bot.tables.model.preferences import Preferences
from bot.tables.model.typed_zones import LONGEST_NAME
from bot.tables.screens.zones import time_choices, time_in
from bot.ui.controls import SELECT_LENGTH, Button, Choice, Select, in_rows
from bot.ui.form import Field, Form
from bot.ui.screen import Screen, screen
from bot.ui.text import heading, lines


def back_button(lang: Language) -> Button:
    return Button(lang.tr("Back"), routes.SETTINGS())


def quiet_line(chosen: Preferences, lang: Language) -> str:
    if not (chosen.quiet and chosen.zone):
        return lang.tr("🌙 You have no quiet hours.")
    start, end = (lang.time(time(hour)) for hour in chosen.quiet)
    return lang.tr("🌙 Quiet from {start} to {end}, {city} time.", start=start, end=end, city=lang.city(chosen.zone))


def quiet_screen(chosen: Preferences, now: float, lang: Language) -> Screen:
    if chosen.zone is None:
        return time_question(now, lang)
    local = lang.tr(
        "Your time zone is {city}, where it is {time}.",
        city=lang.city(chosen.zone),
        time=time_in(chosen.zone, now, lang),
    )
    head = lines(
        heading(lang.tr("Quiet hours")),
        lang.tr("In these hours your slow games send you nothing, and your time does not run out."),
    )
    others = [Button(lang.tr("Change time zone"), routes.ASK_ZONE()), back_button(lang)]
    text = lines(local, quiet_line(chosen, lang))
    if chosen.quiet is None:
        usual = Button(lang.tr("Turn on"), routes.SET_QUIET(*USUAL_QUIET), "primary")
        return screen(head, text, [usual, *others])
    start, end = chosen.quiet
    starts = [(hour + 18) % 24 for hour in range(24)]
    ends = [(start + hours) % 24 for hours in range(1, LONGEST_QUIET + 1)]
    froms = [Choice(lang.tr("From {time}", time=lang.time(time(h))), str(h), chosen=h == start) for h in starts]
    untils = [Choice(lang.tr("Until {time}", time=lang.time(time(h))), str(h), chosen=h == end) for h in ends]
    return screen(
        head,
        text,
        Select(lang.tr("From"), routes.QUIET_FROM(), froms),
        Select(lang.tr("Until"), routes.QUIET_UNTIL(), untils),
        [Button(lang.tr("Turn off"), routes.SET_QUIET(0, 0)), *others],
    )


def time_question(now: float, lang: Language) -> Screen:
    """Anyone can read the time off their phone, and few know the name of their zone."""
    return screen(
        heading(lang.tr("Quiet hours")),
        lang.tr("**What time is it where you are?**"),
        Select(lang.tr("Choose the time"), routes.LOCAL_TIME(), time_choices(now, lang)),
        [_type_button(lang), back_button(lang)],
    )


def city_question(names: list[str], lang: Language) -> Screen:
    return screen(
        heading(lang.tr("Quiet hours")),
        lang.tr("**Which city keeps the same time as you all year?**"),
        *in_rows([Button(lang.city(name), routes.SET_ZONE(name), "primary") for name in names[:SELECT_LENGTH]]),
        [_type_button(lang), Button(lang.tr("Back"), routes.ASK_ZONE())],
    )


def city_form(lang: Language) -> Form:
    city = Field("zone", lang.tr("Your country, or an offset such as UTC+2"), longest=LONGEST_NAME)
    return Form(lang.tr("Time zone"), routes.TYPED_ZONE(), (city,))


def _type_button(lang: Language) -> Button:
    return Button(lang.tr("Type a city"), routes.TYPE_ZONE())

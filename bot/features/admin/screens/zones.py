"""Choosing a server's time zone, by the time that it is there."""

from datetime import datetime

from bot.features.admin import routes
from bot.features.admin.screens.panel import back_button
from bot.i18n import Language
from bot.tables.model import zones
from bot.tables.model.typed_zones import LONGEST_NAME
from bot.tables.screens.zones import time_in
from bot.ui.controls import SELECT_LENGTH, Choice, Select
from bot.ui.form import Field, Form
from bot.ui.screen import Screen, screen
from bot.ui.text import dotted, heading

ANOTHER_ZONE = "?"


def zone_words(zone: str, now: float, lang: Language) -> str:
    return dotted(lang.city(zone), time_in(zone, now, lang))


def zone_select(chosen: str, custom_id: str, now: float, lang: Language) -> Select:
    offered = list(dict.fromkeys((chosen, *zones.COMMON)))[: SELECT_LENGTH - 1]
    offered.sort(key=lambda zone: datetime.fromtimestamp(now, zones.zone_info(zone)).replace(tzinfo=None))
    choices = [Choice(f"🕒 {zone_words(zone, now, lang)}", zone, chosen=zone == chosen) for zone in offered]
    return Select(lang.tr("Time zone"), custom_id, [*choices, Choice(lang.tr("Another time zone…"), ANOTHER_ZONE)])


def zone_form(custom_id: str, lang: Language) -> Form:
    field = Field("zone", lang.tr("Your country, or an offset such as UTC+2"), longest=LONGEST_NAME)
    return Form(lang.tr("Time zone"), custom_id, (field,))


def zone_screen(chosen: str, now: float, lang: Language) -> Screen:
    return screen(
        heading(lang.tr("Time zone")),
        lang.tr("The daily deal, months and events keep to it. Today's deal ends when it was due to."),
        zone_select(chosen, routes.SERVER_ZONE(), now, lang),
        [back_button(lang)],
    )

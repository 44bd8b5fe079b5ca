"""`/admin`: how much the server plays, each setting's value, and the list that opens their pages."""

from collections.abc import Mapping, Sequence

from bot.features.admin import routes
from bot.features.admin.model import Use
from bot.i18n import Language
from bot.ui.controls import Button, Choice, Select
from bot.ui.screen import Screen, screen
from bot.ui.text import dotted, heading, lines


def admin_screen(use: Sequence[Use], values: Mapping[str, str], pages: Mapping[str, str], lang: Language) -> Screen:
    """`values` are by each setting's title, and `pages` has the titles by key. A mere moderator is shown no use."""
    return screen(
        lines(heading(lang.tr("Parlour in this server")), *(_use_line(each, lang) for each in use)),
        lines(*(dotted(f"**{title}**", value) for title, value in values.items() if value)),
        Select(
            lang.tr("Change or look at…"), routes.ADMIN_PAGE(), [Choice(title, key) for key, title in pages.items()]
        ),
        [set_up_button(lang)] if use else None,
    )


def _use_line(use: Use, lang: Language) -> str:
    return dotted(
        f"**{lang.ntr('{n} day', '{n} days', use.days)}**",
        lang.ntr("{n} player", "{n} players", use.players),
        lang.ntr("{n} newcomer", "{n} newcomers", use.newcomers),
        lang.ntr("{n} game", "{n} games", use.games),
    )


def set_up_button(lang: Language) -> Button:
    return Button(lang.tr("Set up"), routes.SET_UP())


def back_button(lang: Language) -> Button:
    return Button(lang.tr("Back"), routes.ADMIN())

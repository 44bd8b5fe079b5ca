"""Choosing a language, for a person or a server."""

from bot.i18n import Language, locales
from bot.ui.controls import Choice, Select

AS_IN_DISCORD = "auto"


def language_select(chosen: str | None, custom_id: str, lang: Language) -> Select:
    choices = [Choice(lang.tr("Language: as in Discord"), AS_IN_DISCORD, chosen=chosen is None)]
    choices += [Choice(f"🌐 {locales.own_name(code)}", code, chosen=code == chosen) for code in locales.codes()]
    return Select(lang.tr("Language"), custom_id, choices)


def chosen_code(value: str) -> str | None:
    return None if value == AS_IN_DISCORD else value

"""The commands' descriptions and choices in each of Discord's locales. Their names stay English: messages cite them."""

import discord
from discord import app_commands
from typing_extensions import override

from bot.i18n import ENGLISH, locales, msg
from bot.tables.screens.options import PACE_NAMES

_CHOICES = {
    **{str(value): name for value, name in PACE_NAMES.items()},
    "easy": msg("Easy"),
    "normal": msg("Normal"),
    "hard": msg("Hard"),
}
"""These name the choices of the options that are declared by a `Literal`."""


class CommandTranslator(app_commands.Translator):
    @override
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        lang = locales.language(locales.code_for(locale.value))
        if lang is ENGLISH:
            return None
        if worded := string.extras.get("worded"):
            return str(worded(lang))
        is_choice = context.location is app_commands.TranslationContextLocation.choice_name
        return lang.say(_CHOICES[string.message]) if is_choice and string.message in _CHOICES else None

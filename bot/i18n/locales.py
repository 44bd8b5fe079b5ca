"""The languages on offer: English, and one for each `.po` file in `catalogues`."""

import logging
from functools import cache
from hashlib import sha256
from importlib.resources import files

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import PoFileError

from bot.i18n.catalogue import PoCatalogue
from bot.i18n.language import ENGLISH, Language

log = logging.getLogger(__name__)

FOLDER = files("bot.i18n") / "catalogues"


@cache
def codes() -> tuple[str, ...]:
    """Returns the languages on offer as gettext writes them, such as `fr` and `pt_BR`."""
    return ("en", *sorted(file.name.removesuffix(".po") for file in FOLDER.iterdir() if file.name.endswith(".po")))


@cache
def code_for(locale: str) -> str | None:
    """Returns the language that serves one of Discord's locales, such as `es-419`, if any does."""
    by_name = {code.lower(): code for code in codes()}
    wanted = locale.replace("-", "_").lower()
    return by_name.get(wanted) or by_name.get(wanted.partition("_")[0])


def digest() -> str:
    """It changes whenever a translation does."""
    return sha256(b"".join((FOLDER / f"{code}.po").read_bytes() for code in codes()[1:])).hexdigest()


def own_name(code: str) -> str:
    """Returns text such as `Français`."""
    name = Locale.parse(code).get_display_name() or code
    return name[0].upper() + name[1:]


@cache
def language(code: str | None) -> Language:
    """Returns a language.

    It is English for None, for a language that is not on offer, and for a file that cannot be read.
    """
    if code is None or code not in codes()[1:]:
        return ENGLISH
    try:
        with (FOLDER / f"{code}.po").open("rb") as file:
            return Language(code, PoCatalogue(code, file))
    except (OSError, ValueError, LookupError, PoFileError, UnknownLocaleError) as error:
        log.warning("%s.po cannot be read, so its readers get English: %s", code, type(error).__name__)
        return ENGLISH

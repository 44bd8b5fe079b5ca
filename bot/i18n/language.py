"""One reader's language. It is always passed in: two people at one table may each read their own."""

import re
from collections.abc import Iterable, Mapping
from datetime import date, datetime, time
from gettext import NullTranslations
from typing import Literal
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_date, format_time, get_timezone_gmt, get_timezone_location
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from bot.message import AllOf, AnyOf, CardName, InARow, Message, rank_letter

_SPANISH_CONJUNCTIONS = {
    "standard": (re.compile(r"[*`]*(?:[ií]|h[ií](?![aeou]))", re.IGNORECASE), "e"),
    "or": (re.compile(r"[*`]*(?:h?[oó]|8|11(?!\d))", re.IGNORECASE), "u"),
}
"""Spanish changes `y` and `o` before a word that begins with the same sound. Babel does not."""


class Language:
    def __init__(self, locale: str, catalogue: NullTranslations) -> None:
        self.locale = Locale.parse(locale)
        self.code = self.locale.language
        self._catalogue = catalogue

    def tr(self, template: str, /, **values: object) -> str:
        """One whole sentence or label, with `{named}` places. The template is a literal, so that it can be extracted.

        Values are put in as they are and never read as templates, so a name with braces stays text.
        """
        return self._fill(self._catalogue.gettext(template), values)

    def ntr(self, singular: str, plural: str, n: int, /, **values: object) -> str:
        """This is `tr` for words that depend on a count, whose place is `{n}`."""
        return self._fill(self._catalogue.ngettext(singular, plural, n), {"n": n, **values})

    def say(self, message: Message) -> str:
        if message.plural is None:
            return self._fill(self._catalogue.gettext(message.template), message.values)
        count = int(str(message.values["n"]))
        return self._fill(self._catalogue.ngettext(message.template, message.plural, count), message.values)

    def all_of(self, items: Iterable[object]) -> str:
        """Returns text such as `Ana, Ben and Cy`."""
        listed = [self._value(item) for item in items]
        return self._list(listed, "standard") if len(listed) > 1 else "".join(listed)

    def any_of(self, items: Iterable[object]) -> str:
        """Returns text such as `2, 3 or 4`."""
        return self._list([self._value(item) for item in items], "or")

    def rank(self, rank: str) -> str:
        """Returns a playing card's rank as this language's cards show it."""
        return rank_letter(rank, self.code)

    def number(self, value: float) -> str:
        return format_decimal(value, locale=self.locale)

    def percent(self, share: float) -> str:
        return format_percent(share, locale=self.locale)

    def day(self, day: date, pattern: str = "medium") -> str:
        """`pattern` is one of Babel's, such as `full`, or `EEEE` for the day of the week."""
        return format_date(day, pattern, self.locale)

    def time(self, moment: time) -> str:
        return format_time(moment, "short", locale=self.locale)

    def city(self, zone: str) -> str:
        """Returns what names a time zone: `New York`, or `GMT+02:00` for one that is only an offset."""
        if zone.startswith("Etc/"):
            return get_timezone_gmt(datetime.fromtimestamp(0, ZoneInfo(zone)), locale=self.locale)
        if "/" not in zone:
            return zone
        return get_timezone_location(ZoneInfo(zone), self.locale, return_city=True)

    def _list(self, items: list[str], style: Literal["standard", "or"]) -> str:
        text = format_list(items, style, self.locale)
        if self.code == "es" and len(items) > 1:
            sound, conjunction = _SPANISH_CONJUNCTIONS[style]
            if sound.match(items[-1]):
                return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
        return text

    def _fill(self, template: str, values: Mapping[str, object]) -> str:
        for value in values.values():
            if not isinstance(value, (str, int)):
                return template.format_map({name: self._value(each) for name, each in values.items()})
        return template.format_map(values) if values else template

    def _value(self, value: object) -> str:
        match value:
            case str():
                return value
            case Message():
                return self.say(value)
            case CardName(rank, symbol):
                return self.rank(rank) + symbol
            case AllOf(items):
                return self.all_of(items)
            case AnyOf(items):
                return self.any_of(items)
            case InARow(items):
                return " ".join(map(self._value, items))
        return str(value)


ENGLISH = Language("en_GB", NullTranslations())

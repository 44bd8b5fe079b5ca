"""The words with which a reader of one language may type a start time. English ones are always understood too."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Literal

from babel.dates import get_day_names, get_month_names
from babel.units import format_unit

from bot.i18n import ENGLISH, Language, Message, msg
from bot.i18n.folding import folded, listed_words
from bot.tables.model.clocks import DAY, HOUR, MINUTE

PartOfDay = Literal["morning", "afternoon", "night"]

_DAYS_AHEAD = {0: msg("`today`"), 1: msg("`tomorrow`")}
_HOURS = {12: msg("`noon`"), 24: msg("`midnight`")}
_PARTS_OF_A_DAY: dict[PartOfDay, Message] = {
    "morning": msg("`morning`"),
    "afternoon": msg("`afternoon`"),
    "night": msg("`tonight` `evening` `night`"),
}
_NEXT = msg("`next`")
_OCLOCK, _WAITING = msg("`o'clock`"), msg("`in` `from now`")
_FILLERS = msg("`at` `on` `this` `the` `of` `time`")
_WIDTHS: tuple[Literal["wide", "abbreviated"], ...] = "wide", "abbreviated"
_CONTEXTS: tuple[Literal["format", "stand-alone"], ...] = "format", "stand-alone"
_UNITS = {"duration-week": 7 * DAY, "duration-day": DAY, "duration-hour": HOUR, "duration-minute": MINUTE}


@dataclass(frozen=True)
class TimeWords:
    """The words of a start time in one language. All are in lower case, with no accents."""

    days_ahead: dict[str, int]
    weekdays: dict[str, int]
    """Monday is 0."""
    months: dict[str, int]
    hours: dict[str, int]
    units: dict[str, int]
    """This has each unit of time with its length in seconds."""
    parts_of_a_day: dict[str, PartOfDay]
    next_week: set[str]
    oclock: set[str]
    waiting: set[str]
    fillers: set[str]
    twelve_hours: bool
    """Whether the reader may write `8:30` for half past eight in the evening."""


@cache
def time_words(lang: Language) -> TimeWords:
    languages = ENGLISH, lang

    def listed(message: Message) -> set[str]:
        return {word for each in languages for word in listed_words(each.say(message))}

    calendars = list(product(_WIDTHS, _CONTEXTS, (each.locale for each in languages)))
    weekdays = _bare(pair for each in calendars for pair in get_day_names(*each).items())
    if lang.locale.language == "pl":  # "On Wednesday" is `w środę`, and Babel has only `środa`.
        weekdays |= {re.sub("a$", "e", name): number for name, number in weekdays.items()}
    return TimeWords(
        days_ahead={word: days for days, message in _DAYS_AHEAD.items() for word in listed(message)},
        weekdays=weekdays,
        months=_bare(pair for each in calendars for pair in get_month_names(*each).items()),
        hours={word: hour for hour, message in _HOURS.items() for word in listed(message)},
        units=_bare(pair for each in languages for pair in _unit_names(each)) | {"hrs": HOUR, "hr": HOUR},
        parts_of_a_day={word: part for part, message in _PARTS_OF_A_DAY.items() for word in listed(message)},
        next_week=listed(_NEXT),
        oclock=listed(_OCLOCK),
        waiting=listed(_WAITING),
        fillers=listed(_FILLERS),
        twelve_hours=lang.locale.language == "en",
    )


def any_of(words: Iterable[str]) -> str:
    """Returns a pattern for any one of these words, whole.

    A language that is written without spaces needs none around it.
    """
    longest_first = sorted(words, key=len, reverse=True)
    return "(?:{})".format(
        "|".join(f"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else word for word in longest_first)
    )


def _bare(names: Iterable[tuple[int, str]]) -> dict[str, int]:
    """Returns each name without an abbreviation's dot, and the Portuguese `sexta-feira` as `sexta` too."""
    found = {folded(name).strip(". "): number for number, name in names}
    return found | {name.partition("-")[0]: number for name, number in found.items()}


def _unit_names(lang: Language) -> list[tuple[int, str]]:
    return [
        (seconds, format_unit(count, unit, length, locale=lang.locale).replace(str(count), ""))
        for unit, seconds in _UNITS.items()
        for length in ("long", "short", "narrow")
        for count in (1, 2, 5)
    ]

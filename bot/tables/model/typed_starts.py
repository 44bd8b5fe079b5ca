"""Reading a cup's start time as people type it. Text that could mean two times is never taken for one of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from bot.engine.errors import Refusal
from bot.i18n import AnyOf, Language, msg
from bot.i18n.folding import folded
from bot.tables.model.clocks import DAY, HOUR, MINUTE
from bot.tables.model.time_words import PartOfDay, TimeWords, any_of, time_words
from bot.tables.model.typed_zones import OFFSET, read_zone, zones_called
from bot.tables.model.zones import zone_info

FURTHEST_START = 90
"""An event must start within so many days."""
LONGEST_TEXT = 100
_HALVES: dict[str, PartOfDay] = {"a": "morning", "p": "afternoon"}
_NIGHT_ENDS = 5


class UnreadableStart(Refusal):
    def __init__(self) -> None:
        super().__init__(
            msg("I cannot read that start time. Type it as `2h` or `tomorrow 20:00`, or choose it under **Options**.")
        )


class StartOutOfRange(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("The start must be in the next {days} days.", days=FURTHEST_START))


class SeveralStarts(Refusal):
    def __init__(self, starts: list[datetime]) -> None:
        times = AnyOf([f"<t:{int(start.timestamp())}:f>" for start in starts])
        super().__init__(
            msg("That could mean {times}, so nothing changed. Type the day and `20:00`, or `in 2h`.", times=times)
        )
        self.starts = starts


def read_start(text: str, zone: str | None, now: float, lang: Language) -> float:
    """Raises `SeveralStarts`, or another `Refusal`. `zone` is the organiser's own, if it is known."""
    starts = possible_starts(text, zone, now, lang)
    if len(starts) > 1:
        raise SeveralStarts(starts)
    return starts[0].timestamp()


def possible_starts(text: str, zone: str | None, now: float, lang: Language) -> list[datetime]:
    """Each time that the text could mean and that a cup may start at, in the zone meant. Raises `Refusal` for none."""
    # In Japanese, `20日` could be a date or a wait of twenty days.
    if len(text) > LONGEST_TEXT or re.fullmatch(r"\d+日", folded(text)):
        raise UnreadableStart
    readings = sorted(set(_readings(folded(text), zone, now, time_words(lang))))
    if starts := [start for start in readings if _is_in_range(start.timestamp(), now)]:
        return starts
    raise StartOutOfRange


def require_in_range(start: float, now: float) -> None:
    if not _is_in_range(start, now):
        raise StartOutOfRange


def _is_in_range(start: float, now: float) -> bool:
    return now < start <= now + FURTHEST_START * DAY


def _readings(typed: str, zone: str | None, now: float, words: TimeWords) -> Iterator[datetime]:
    own_zone = zone_info(zone) if zone else UTC
    if found := re.fullmatch(r"<t:(\d{1,11})(?::\w)?>", typed):
        yield datetime.fromtimestamp(int(found[1]), own_zone)
        return
    wait = _read_wait(typed, words)
    as_wait, as_clock = (False, True) if wait is None else _meanings(typed, words)
    if as_wait:
        yield datetime.fromtimestamp(now + (wait or 0), own_zone)
    if as_clock:
        yield from _read_clock(_Text(typed), zone, now, words)


def _read_wait(typed: str, words: TimeWords) -> float | None:
    """Returns the seconds of `in 2h 30m`, `1.5 hours` or `1h30`."""
    text, seconds, unit = _Text(typed), 0.0, 0
    text.take(any_of(words.waiting))
    while found := text.take(rf"^(?:and )?(\d{{1,4}}(?:[.,]\d\d?)?) ?({any_of(words.units)})\.?"):
        seconds += float(found[1].replace(",", ".")) * (unit := words.units[found[2]])
    if unit == HOUR and (found := text.take(r"^[0-5]\d$")):
        seconds += int(found[0]) * MINUTE
    return seconds if unit and not text.rest else None


def _meanings(typed: str, words: TimeWords) -> tuple[bool, bool]:
    """Says whether text that reads as a wait is meant as one, and whether as a time of day, as the French `20h` is."""
    found = re.fullmatch(rf"(\d\d?) ?{any_of({'h', *words.oclock})} ?(\d\d)?", typed)
    if found and found[1].startswith("0"):
        return False, True
    # No cup starts in the small hours, so `2h` is a wait.
    if not found or not 7 <= (hour := int(found[1])) < 24:
        return True, False
    if "h" in words.oclock:
        return False, True
    return (hour < 13, True) if found[2] else (True, hour >= 13)


@dataclass
class _Text:
    """Typed text, from which each part is taken out as it is read."""

    rest: str

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(pattern, self.rest):
            self.rest = " ".join(f"{self.rest[: found.start()]} {self.rest[found.end() :]}".split()).strip(" ,")
        return found


@dataclass
class _Words:
    """What the words around a time say."""

    days_ahead: int | None = None
    weekday: int | None = None
    part: PartOfDay | None = None
    not_today: bool = False


def _read_clock(text: _Text, zone: str | None, now: float, words: TimeWords) -> Iterator[datetime]:
    if (found := re.fullmatch(r"(\d\d?)\.(0[1-9]|1[0-2])", text.rest)) and int(found[1]):
        raise Refusal(msg("That could be a time or a date. Type a time as `20:07`, and a date with its hour."))
    offset = text.take(OFFSET)
    dates = _take_dates(text, words)
    hour, minute, part, exact = _take_time(text, words)
    said = _take_words(text, words)
    if offset and text.rest:
        raise UnreadableStart
    place = offset[0] if offset else text.rest
    if place and not zones_called(place):
        raise Refusal(
            msg(
                "Part of that start time is no day or time zone that I know. "
                "Type it as `tomorrow 20:00 Paris`, or choose it under **Options**."
            )
        )
    if not (zone := read_zone(place) if place else zone):
        raise Refusal(msg("I do not know your time zone. Add a city, as in `20:00 Paris`, or set it in `/settings`."))

    local = datetime.fromtimestamp(now, zone_info(zone))
    for each in _hours(hour, part or said.part, exact=exact or bool(dates and dates[0][0])):
        after_midnight = timedelta(hours=each, minutes=minute)
        for days in _days(dates, said, local.date()):
            starts = [datetime.combine(day, time(), local.tzinfo) + after_midnight for day in days]
            yield next((start for start in starts if start > local), starts[0])


def _take_dates(text: _Text, words: TimeWords) -> list[tuple[int | None, int, int]] | None:
    """Returns each year, month and day that a date may mean. It is None if the text has no date."""
    month, year = any_of(words.months), r"(?:,? (?:de )?(?P<year>\d{4}))?"
    day = r"(?<![\d:.])(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
    for pattern in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)t?",
        r"(?:(?P<year>\d{4})年)?(?P<month>\d\d?)月(?P<day>\d\d?)日",
        r"(?<![\d:])(?P<day>\d\d?)(?P<slash>/)(?P<month>\d\d?)(?:/(?P<year>\d{4}))?",
        r"(?<![\d:])(?P<day>\d\d?)\.(?P<month>\d\d?)(?:\.(?P<year>\d{4})?|(?= .*\d))",
        rf"{day} (?:de |of )?(?P<month>{month})\.?{year}",
        rf"(?P<month>{month})\.? {day}(?![\d:]){year}",
    ):
        if found := text.take(pattern):
            number = words.months.get(found["month"]) or int(found["month"])
            parts = int(found["year"]) if found["year"] else None, number, int(found["day"])
            # `7/8` is the 7th of August in most places, and July 8 in the USA.
            return [parts, (parts[0], parts[2], parts[1])] if "slash" in found.groupdict() else [parts]
    return None


def _take_time(text: _Text, words: TimeWords) -> tuple[int, int, PartOfDay | None, bool]:
    """Returns the hour, the minute, what am or pm says, and whether the hour is surely that of a 24-hour clock."""
    if found := text.take(any_of(words.hours)):
        return words.hours[found[0]], 0, None, True
    oclock = any_of({"h", *words.oclock})
    minutes = rf"(?:[:.]| ?{oclock} ?)(?P<minute>[0-5]\d)(?::00|分)?"
    found = text.take(
        rf"(?<!\d)(?P<hour>\d\d?)(?:{minutes})?(?!\d) ?(?:(?P<half>[ap])\.? ?m\b\.?|(?P<oclock>{oclock}))?"
    )
    if not found or int(found["hour"]) > (24 if found["minute"] in (None, "00") else 23):
        raise UnreadableStart
    minute = 30 if text.take("半") else int(found["minute"] or 0)
    exact = bool(found["minute"] or (found["oclock"] and found["oclock"] != "o'clock"))
    exact = exact and (not words.twelve_hours or found["hour"].startswith("0"))
    return int(found["hour"]), minute, _HALVES.get(found["half"]), exact


def _take_words(text: _Text, words: TimeWords) -> _Words:
    """Words are taken from either end until a place is left, since a place's name may hold one of them."""
    taken = []
    known = any_of(
        {*words.days_ahead, *words.weekdays, *words.parts_of_a_day, *words.next_week, *words.fillers, *words.waiting}
    )
    while text.rest and not zones_called(text.rest) and (found := text.take(rf"^({known})\.?|({known})\.?$")):
        taken.append(found[1] or found[2])
    days_ahead = {words.days_ahead[word] for word in taken if word in words.days_ahead}
    is_a_wait = not text.rest and bool(taken) and words.waiting.issuperset(taken)
    if len(days_ahead) > 1 or is_a_wait or (re.search(r"\d", text.rest) and not zones_called(text.rest)):
        raise UnreadableStart
    return _Words(
        days_ahead=next(iter(days_ahead), None),
        weekday=next((words.weekdays[word] for word in taken if word in words.weekdays), None),
        part=next((words.parts_of_a_day[word] for word in taken if word in words.parts_of_a_day), None),
        not_today=not words.next_week.isdisjoint(taken),
    )


def _hours(hour: int, part: PartOfDay | None, *, exact: bool) -> list[int]:
    """Returns each hour that may be meant, counted from the day's first midnight, so that `tonight at 1` is 25."""
    if hour > 12:
        return [hour]
    if part is None:
        return [hour] if exact or hour in (0, 12) else [hour, hour + 12]
    if part == "night" and hour % 12 < _NIGHT_ENDS:
        return [hour % 12 + 24]
    return [hour % 12 + 12 * (part != "morning")]


def _days(dates: list[tuple[int | None, int, int]] | None, said: _Words, today: date) -> list[list[date]]:
    """Returns, for each reading of the text, the days that it may fall on. The first that has yet to pass is meant."""
    if dates is not None:
        readings = [_next_date(*each, today) for each in dates]
    elif said.days_ahead is not None:
        readings = [[today + timedelta(said.days_ahead)]]
    else:
        readings = [[today + timedelta(ahead) for ahead in range(said.not_today, 8)]]
    fitting = [[day for day in days if said.weekday in (None, day.weekday())] for days in readings]
    if not any(fitting):
        raise UnreadableStart
    return [days for days in fitting if days]


def _next_date(year: int | None, month: int, day: int, today: date) -> list[date]:
    """Returns a list of the one date meant, which is empty if there is no such date.

    With no year, it is the next to come.
    """
    if year is None:
        year = today.year + ((month, day) < (today.month, today.day))
    if abs(year - today.year) > 1:
        raise StartOutOfRange
    try:
        return [date(year, month, day)]
    except ValueError:
        return []

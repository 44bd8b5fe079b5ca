"""Playing in any language: controls are found by their routes, since their labels differ."""

import re
from functools import cache

from babel.messages.pofile import read_po

from bot.i18n import extract, locales
from bot.tables.model.lobby import COMPUTER_NAMES
from bot.tables.model.zones import COMMON
from loopback.seen import Tap
from tests.harness import internals
from tests.harness.club import PROPER_NAMES
from tests.harness.marked import NOT_WORDS, WORDED_KEYS


def control(message, route):
    """The tap on a message's first button of a route, if it has one."""
    ids = (button.get("custom_id", "") for button in message.buttons if not button.get("disabled"))
    return next((Tap(each) for each in ids if each.partition(":")[0] == route.name), None)


def newest_with(person, route):
    """The newest message that the person can see with a button of this route."""
    seen = [*person.dms, *person.club.messages(viewer=person)]
    found = [message for message in seen if control(message, route)]
    assert found, f"no {route.name} among {[message.labels for message in seen]}"
    return max(found, key=lambda message: message.id)


async def tap(person, route, message=None):
    message = message or newest_with(person, route)
    return await person.tap(message, control(message, route))


def texts_in(payload):
    if isinstance(payload, list | tuple):
        return [text for part in payload for text in texts_in(part)]
    if not isinstance(payload, dict):
        return []
    own = [value for key, value in payload.items() if key in WORDED_KEYS and isinstance(value, str)]
    return own + texts_in(list(payload.values()))


def _words(texts):
    return {word.lower() for text in texts for word in re.findall(r"[^\W\d_]{3,}", NOT_WORDS.sub(" ", text))}


@cache
def _only_in_english(code):
    with (extract.FOLDER / f"{code}.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]

    def words(side):
        forms = (form for text in side for form in (text if isinstance(text, tuple) else (text,)))
        return _words(re.sub(r"\{\w+\}", " ", form) for form in forms)

    return words(entry.id for entry in entries) - words(entry.string for entry in entries)


def english_in(club, payload, code):
    """The words in it that the English sentences have and this language's do not, each with its text."""
    names = [
        *internals.all_names(club.env),
        *COMPUTER_NAMES,
        *map(locales.own_name, locales.codes()),
        "UTC",
        *COMMON,
        *PROPER_NAMES,
    ]
    english = _only_in_english(code) - _words(re.sub("[_/]", " ", name) for name in names)
    return {word: text for text in texts_in(payload) for word in _words([text]) & english}

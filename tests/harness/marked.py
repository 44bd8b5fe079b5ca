"""A made-up language that marks whatever has been through gettext, by writing its letters in full width.

The bot speaks it in every test under simcord. The marks come off on the way to Discord, so tests read English, and
a word that had no mark fails the test.
"""

import re
from functools import cache, lru_cache
from gettext import NullTranslations
from string import ascii_letters

from bot.i18n import Language
from loopback.seen import broken_links

_WIDE = "".join(chr(ord(letter) + 0xFEE0) for letter in ascii_letters)
_MARK, UNMARK = str.maketrans(ascii_letters, _WIDE), str.maketrans(_WIDE, ascii_letters)
_PLACE = re.compile(r"(\{\w+\})")
WORDED_KEYS = ("content", "label", "description", "placeholder", "title", "name")
NOT_WORDS = re.compile(
    r"`[^`]*`|<t:\d+(:\w)?>|https?://\S+|\b[0-9a-f]{16,}\b"  # Commands and notation, timestamps, links and hashes.
    r"|\b(JK|Parlour)\b|\b\w+/\w+\b"  # A joker, the bot's name, and a time zone's.
)


@cache
def mark(template):
    return "".join(part if _PLACE.fullmatch(part) else part.translate(_MARK) for part in _PLACE.split(template))


class _Marks(NullTranslations):
    def gettext(self, message):
        return mark(message)

    def ngettext(self, msgid1, msgid2, n):
        return mark(super().ngettext(msgid1, msgid2, n))


class _Marked(Language):
    """Babel's words are marked too."""

    def all_of(self, items):
        return _mark_last(" and ", super().all_of(items))

    def any_of(self, items):
        return _mark_last(" or ", super().any_of(items))

    def city(self, zone):
        return mark(super().city(zone))

    def day(self, *arguments):
        return mark(super().day(*arguments))


def _mark_last(word, text):
    return mark(word).join(text.rsplit(word, 1))


MARKED = _Marked("en_GB", _Marks())


@lru_cache(4096)
def _in_english(text):
    """And each word that had no mark, with where it stood."""
    english = text.translate(UNMARK)
    return english, dict.fromkeys(re.findall(r"[A-Za-z]{2,}", NOT_WORDS.sub(" ", text)), english)


class MarkChecker:
    def __init__(self):
        self._unmarked, self._broken_links, self._thread_names = {}, [], {}

    def unmark(self, payload):
        """A request to Discord as it would be in English."""
        if isinstance(payload, list | tuple):
            return [self.unmark(part) for part in payload]
        if isinstance(payload, dict):
            if "auto_archive_duration" in payload and (name := payload.get("name")):
                self._thread_names[f"#{name.translate(UNMARK)}"] = f"#{name}"
            return {
                key: self._read(value) if key in WORDED_KEYS and isinstance(value, str) else self.unmark(value)
                for key, value in payload.items()
            }
        return payload

    def _read(self, text):
        english, unmarked = _in_english(self._with_threads_marked(text))
        self._unmarked.update(unmarked)
        self._broken_links += broken_links(english) if "](" in english else []
        return english

    def _with_threads_marked(self, text):
        """The bot reads a thread's name back from Discord, where it has lost its marks."""
        for english, marked in self._thread_names.items():
            text = text.replace(english, marked)
        return text

    def check(self, names):
        assert not self._broken_links, "these masked links would show as raw text"
        known = " ".join(names)
        found = {word: text for word, text in self._unmarked.items() if not re.search(rf"(?<![A-Za-z]){word}", known)}
        assert not found, f"these words did not go through gettext (see tests/harness/marked.py): {found}"

"""Text for Discord: other people's names made harmless, links, timestamps and lengths."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bot.i18n import Language

NOBODY = "Someone"
"""The name on the seat of a person who has been forgotten."""

LONGEST_NAME = 32

MESSAGE_LENGTH = 4000

_JOINERS = "\u200c\u200d"
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0\U0001d159", " "))
"""Unicode counts these as letters or symbols, but they are drawn as empty space."""
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#:/]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")


def length(text: str) -> int:
    """Returns a text's length in UTF-16 units, the stricter of the two ways that Discord counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"


def plain(name: str, otherwise: str = NOBODY) -> str:
    """Returns a name for labels and for storage: one short line, with no control or direction characters.

    A name with nothing to see in it gives way to `otherwise`.
    """
    kept = "".join(
        char
        for char in " ".join(name.translate(_BLANKS).split())
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    visible = any(unicodedata.category(char)[0] not in "CMZ" for char in kept)
    return clip(kept.strip(), LONGEST_NAME) if visible else otherwise


@lru_cache(maxsize=4096)
def escaped(name: str) -> str:
    """Returns a name for message text, where it can neither format, mention, link, nor turn its line around."""
    text = _MARKUP.sub(lambda mark: "\\" + mark[0], plain(name)).replace("@", "@\u200b")
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def called(name: str, lang: Language) -> str:
    """Returns a stored name, not yet escaped. That of a forgotten person is a word, so it is translated."""
    return lang.tr("Someone") if name == NOBODY else name


def mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def when(time: float) -> str:
    """Returns a timestamp that Discord shows as `in 2 minutes`, counting down by itself."""
    return f"<t:{int(time)}:R>"


def date_and_time(time: float) -> str:
    """Returns a timestamp that Discord shows in the reader's own time zone."""
    return f"<t:{int(time)}:f>"


def channel_link(guild_id: int, channel_id: int) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}"


def lines(*parts: str) -> str:
    """Returns the parts that are not empty, one a line."""
    return "\n".join(filter(None, parts))


def dotted(*parts: str) -> str:
    """Returns the parts that are not empty, in one line. Each is a whole phrase."""
    return " · ".join(filter(None, parts))


def small(text: str) -> str:
    return "\n".join([f"-# {line}" for line in text.splitlines() if line]) if text else ""


def room_beside(*other_text: str) -> int:
    return MESSAGE_LENGTH - length("".join(other_text)) - 2 * len(other_text)


def within(text: str, *other_text: str) -> str:
    """Returns as much of a text as fits in a message beside its other text."""
    room = room_beside(*other_text)
    return clip(text, room) if room > 0 else ""


def heading(title: str, subtitle: str = "") -> str:
    return lines(f"### {title}", small(subtitle))


def labelled(label: str, value: object, lang: Language) -> str:
    """Returns `label: value`, with the reader's own kind of colon."""
    return lang.tr("{label}: {value}", label=label, value=value)

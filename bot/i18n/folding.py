"""Comparing what people type, whatever its case, accents and width."""

import re
import unicodedata

_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "’": "'"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def folded(text: str) -> str:
    """Returns the text in lower case, with no accents and single spaces."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_STROKED)
    return " ".join("".join(char for char in letters if not unicodedata.combining(char)).split())


def spellings(word: str) -> set[str]:
    """A word as it may be typed without its accents. German writes `ue` for `ü`."""
    return {folded(word), folded(word.lower().translate(_UMLAUTS))}


def listed_words(text: str) -> set[str]:
    """Returns the spellings of each word in a translated list such as "`meld` `lay`"."""
    return {each for word in re.findall("`([^`]+)`", text) for each in spellings(word)}

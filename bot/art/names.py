"""Players' names, fitted to a picture's font and to the room that they have."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from bot.art.palette import Colour
from bot.art.tiles import SMALLEST_TEXT, Tile, TileBuilder, font_has, text_width
from bot.engine.marks import Spellings

NAME_SIZE = SMALLEST_TEXT
NAME_HEIGHT = 48
"""This leaves room for accents and descenders."""


@lru_cache(1024)
def labels(names: tuple[Spellings, ...], count: int, width: int) -> tuple[str, ...]:
    """Returns a label for each of so many players that fits a width, and differs from everyone else's."""
    ways = [_ways(names[place] if place < len(names) else (), place + 1, width) for place in range(count)]
    chosen = [next(each) for each in ways]
    while (uses := Counter(map(str.casefold, chosen))).total() > len(uses):
        chosen = [
            next(each, text) if uses[text.casefold()] > 1 else text for each, text in zip(ways, chosen, strict=True)
        ]
    return tuple(chosen)


def _ways(spellings: Sequence[str], number: int, width: int) -> Iterator[str]:
    """Yields labels for one player, the best first. The last one is their number, which nobody else ends up with."""
    texts = [text for spelling in spellings if (text := drawable(spelling))]
    yield from (_clipped(text, width) for text in texts)
    if texts:
        yield _clipped(texts[-1][:-3], width, end=texts[-1][-3:])
        yield _clipped(f"{number} {texts[0]}", width)
    yield f"#{number}"


def drawable(name: str) -> str:
    """Returns a name without its emoji and ornaments, or nothing if the font lacks one of its letters."""
    letters = unicodedata.normalize("NFKC", name)
    if any(char.isalnum() and not font_has(char) for char in letters):
        return ""
    kept = " ".join(
        "".join(char for char in letters if unicodedata.category(char)[0] in "LNPSZ" and font_has(char)).split()
    )
    return kept if any(map(str.isalnum, kept)) else ""


def _clipped(text: str, width: int, end: str = "") -> str:
    """`end` stays whole, after the cut."""
    shorter = (f"{text[:length].rstrip()}…{end}" for length in range(len(text) - 1, 0, -1))
    return next((each for each in (text + end, *shorter) if text_width(each, NAME_SIZE) <= width), text[:1])


@lru_cache(512)
def name_tile(label: str, colour: Colour, background: Colour) -> Tile:
    tile = TileBuilder(text_width(label, NAME_SIZE) + 4, NAME_HEIGHT, background)
    tile.name(label, (tile.width / 2, NAME_HEIGHT / 2 - 1), NAME_SIZE, colour)
    return tile.build()

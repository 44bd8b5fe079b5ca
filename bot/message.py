"""A sentence as data, for when its reader is not known yet. `Language.say` words it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Message:
    template: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)
    plural: str | None = None
    """This is the template for any count but one. The count is the value `n`."""


@dataclass(frozen=True, slots=True)
class AllOf:
    """A value that is worded as `Ana, Ben and Cy`."""

    items: Sequence[object]


@dataclass(frozen=True, slots=True)
class AnyOf:
    """A value that is worded as `2, 3 or 4`."""

    items: Sequence[object]


@dataclass(frozen=True, slots=True)
class InARow:
    """A value that is worded as `6♠ 7♠ Joker`."""

    items: Sequence[object]


@dataclass(frozen=True, slots=True)
class CardName:
    """A value that is worded as `Q♠`, with the reader's own letter."""

    rank: str
    symbol: str


def msg(template: str, /, **values: object) -> Message:
    """Returns one whole sentence or label, with `{named}` places.

    The template is a literal, so that it can be extracted.
    """
    return Message(template, values)


def nmsg(singular: str, plural: str, n: int, /, **values: object) -> Message:
    """This is `msg` for words that depend on a count, whose place is `{n}`."""
    return Message(singular, {"n": n, **values}, plural)


COURT_LETTERS = {"fr": "VDR", "de": "BDK", "pl": "WDK"}
"""In these languages, a jack, a queen and a king bear these letters in place of J, Q and K."""


def rank_letter(rank: str, language: str) -> str:
    return dict(zip("JQK", COURT_LETTERS.get(language, "JQK"), strict=True)).get(rank, rank)

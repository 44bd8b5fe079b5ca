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


def msg(template: str, /, **values: object) -> Message:
    """Returns one whole sentence or label, with `{named}` places.

    The template is a literal, so that it can be extracted.
    """
    return Message(template, values)


def nmsg(singular: str, plural: str, n: int, /, **values: object) -> Message:
    """This is `msg` for words that depend on a count, whose place is `{n}`."""
    return Message(singular, {"n": n, **values}, plural)

"""A control's id is a route's name and then its arguments, of which only the last may hold a colon.

Posted controls outlive upgrades, so a name and its arguments never change their meaning.
"""

from functools import cached_property
from typing import Generic, TypeVarTuple, cast, get_args

from bot.engine.errors import Refusal
from bot.i18n import msg


class UnknownControl(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("I do not know that control. `/hand` brings a fresh panel, and `/play` a new game."))


TableId = int

UserId = int

ChannelId = int

Decision = int

PageNumber = int

Flag = int

GameKey = str

Notation = str

Action = str
"""This is what a game's panel gave one of its controls."""

ShownHash = str
"""This is a hash of the terms or the effects that the message showed."""

Tag = str
"""A tag is ignored. It only tells apart two controls of one message that lead to the same place."""

Arguments = TypeVarTuple("Arguments")


class Route(Generic[*Arguments]):
    """`Route[int, str]("name")` both builds an id and parses it. Each argument is an `int` or a `str`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, *arguments: *Arguments) -> str:
        return ":".join((self.name, *map(str, arguments)))

    def parse(self, custom_id: str) -> tuple[*Arguments]:
        """Raises `UnknownControl`."""
        texts = custom_id.partition(":")[2].split(":", len(self._kinds) - 1) if self._kinds else []
        if len(texts) != len(self._kinds):
            raise UnknownControl
        parsed = (whole_number(text) if kind is int else text for kind, text in zip(self._kinds, texts, strict=True))
        return cast("tuple[*Arguments]", tuple(parsed))

    @cached_property
    def _kinds(self) -> tuple[type, ...]:
        return get_args(vars(self)["__orig_class__"])


def whole_number(text: str) -> int:
    """Returns a number from a control, small enough for SQLite. Raises `UnknownControl`."""
    try:
        number = int(text)
    except ValueError:
        raise UnknownControl from None
    if abs(number) >= 2**63:
        raise UnknownControl
    return number

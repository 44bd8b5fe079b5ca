"""A control's id on the wire: a route's name, then its arguments, of which only the last may hold a colon."""

from functools import cached_property
from typing import Generic, TypeVarTuple, cast, get_args

from bot.tables.errors import UnknownControl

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
    """A number from a control, small enough for SQLite. Raises `UnknownControl`."""
    try:
        number = int(text)
    except ValueError:
        raise UnknownControl from None
    if abs(number) >= 2**63:
        raise UnknownControl
    return number

"""A message as plain, comparable data. Two equal screens look the same, so an edit between them is skipped."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from bot.engine.marks import NO_MARKS, Marks
from bot.screens.controls import Button, Row, Select


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn only when the message is sent."""

    draw: Callable[[Any, Marks], bytes]
    subject: Any = field(repr=False)
    alt: str
    marks: Marks = field(default=NO_MARKS, repr=False)


@dataclass(frozen=True, slots=True)
class Download:
    filename: str
    data: bytes = field(repr=False)


Block = str | Picture | Download | Row


@dataclass(frozen=True, slots=True)
class Screen:
    blocks: tuple[Block, ...]
    users: tuple[int, ...] = ()
    roles: tuple[int, ...] = ()
    """The mentions that an edit keeps. Discord rebuilds a message's mentions at each edit, but notifies nobody."""

    @property
    def picture(self) -> Picture | None:
        return next((block for block in self.blocks if isinstance(block, Picture)), None)


def screen(*blocks: Block | None) -> Screen:
    """A screen of the blocks that are not empty. A control's `action` is its whole id here, built by a `Route`."""
    return Screen(tuple(filter(None, blocks)))


def routed(rows: Iterable[Row], route: Callable[[str], str]) -> list[Row]:
    """A game's controls, with their actions as the last argument of a route."""
    return [
        replace(row, action=route(row.action))
        if isinstance(row, Select)
        else [item.leading_to(route(item.action)) if isinstance(item, Button) else item for item in row]
        for row in rows
    ]

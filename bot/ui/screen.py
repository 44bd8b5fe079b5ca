"""A message as plain, comparable data. Two equal screens look the same, so an edit between them is skipped."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.engine.marks import NO_MARKS, Marks
from bot.i18n import Language
from bot.ui.controls import Button, Choice, Link, Row, Select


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
    """These are the mentions that an edit keeps.

    Discord rebuilds a message's mentions at each edit, but notifies nobody.
    """

    @property
    def picture(self) -> Picture | None:
        return next((block for block in self.blocks if isinstance(block, Picture)), None)


def screen(*blocks: Block | None) -> Screen:
    """A screen of the blocks that are not empty. A control's `action` is its whole id here, built by a `Route`."""
    return Screen(tuple(filter(None, blocks)))


def routed(rows: Iterable[Row], route: Callable[[str], str]) -> list[Row]:
    """Returns a game's controls, with their actions as the last argument of a route."""
    return [
        replace(row, action=route(row.action))
        if isinstance(row, Select)
        else [item.leading_to(route(item.action)) if isinstance(item, Button) else item for item in row]
        for row in rows
    ]


def in_a_list(placeholder: str, action: str, buttons: Sequence[Button], edition: int = 0) -> Select:
    """Returns these buttons as one list, whose route hands the choice to `InteractionRouter.follow_choice`.

    A `primary` button is the one that is chosen now.
    """
    choices = [Choice(each.label, each.action, chosen=each.style == "primary") for each in buttons]
    return Select(placeholder, action, choices, edition=edition)


def page_buttons(page: int, has_next: bool, route: Callable[[int], str], lang: Language) -> list[Button]:
    """Pages count from 1."""
    buttons = [
        Button(lang.tr("Previous"), route(page - 1), disabled=page == 1),
        Button(lang.tr("Next"), route(page + 1), disabled=not has_next),
    ]
    return buttons if page > 1 or has_next else []


def stacked_question(text: str, confirm: Button, way_out: Button) -> Screen:
    """Ask a question that a message's last row has opened.

    A phone keeps the bottom of the channel in place, so a second tap lands on the way out.
    """
    return screen(text, [confirm], [way_out])


@dataclass(frozen=True)
class Section:
    """A section is a feature's part of `/play`.

    To fit a phone with the others, it has one line and two short buttons at most.
    """

    text: str
    buttons: Sequence[Button | Link] = ()
    waits_for_reader: bool = False
    """A section that waits for the reader's answer is listed first."""

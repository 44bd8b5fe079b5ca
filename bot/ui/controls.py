"""How a game describes the controls of its panel. No Discord here: the frame turns these into components."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from bot.engine.base import Move, View
from bot.engine.marks import Sort
from bot.i18n import Language

GAME_COMPONENTS = 27
"""This is a game's share of a message's 40 components. Every row counts as one, and so does each control in it."""
LONGEST_ACTION = 64
LONGEST_PROMPT = 900
ROW_WIDTH = 5
SELECT_LENGTH = 25

Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    """A label has at most 80 characters."""
    action: str
    """The action comes back to `Panel.resolve`.

    It is unique in its panel, and has at most `LONGEST_ACTION` characters.
    """
    style: Style = "secondary"
    disabled: bool = False

    def leading_to(self, action: str) -> "Button":
        return Button(self.label, action, self.style, self.disabled)


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    value: str
    """A value has at most 80 characters. Two choices may have equal values, as for two equal cards."""
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Select:
    placeholder: str
    action: str
    choices: Sequence[Choice]
    least: int = 1
    most: int = 1
    edition: int = 0
    """A client keeps what was ticked through an edit, unless this or the choices change."""


@dataclass(frozen=True, slots=True)
class EntitySelect(Select):
    """Discord lists the server's users, roles or text channels itself. `Reply.ids` has the choice."""

    choices: Sequence[Choice] = ()
    of: Literal["user", "role", "channel", "place for tables"] = "user"
    """A `channel` is a text channel. A `place for tables` may also be a voice channel or a forum."""
    chosen: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Link:
    label: str
    url: str


Row = Sequence[Button | Link] | Select


@dataclass(frozen=True, slots=True)
class Controls:
    prompt: str = ""
    """This is what to do now, or what an opened page has to say.

    Shown just above the rows; at most `LONGEST_PROMPT`.
    """
    rows: Sequence[Row] = ()
    stalled: bool = False
    """The game is going nowhere, so the frame makes `More` and `Abandon` stand out."""
    extras: Sequence[Button | Select] = ()
    """These controls lead to no move, such as `Discards`. They go under `More`, which shows their page's prompt."""
    shown: Any = None
    """This is the view to draw and word, if not the seat's present one."""


@dataclass(frozen=True, slots=True)
class Display:
    """What a panel depends on besides its view and page."""

    helpers: bool = True
    """Whether the table lets panels do the players' counting."""
    sort: Sort = "suit"
    names: Sequence[str] = ()
    """These are the seats' names, ready for a message's text."""
    seen: int | None = None
    """This is the latest `Show.seen` of this seat, or 0. None where nobody keeps it, as in a lesson."""


USUAL = Display()


@dataclass(frozen=True, slots=True)
class Play(Generic[Move]):
    """Make these moves, all or none, then show the panel's first page."""

    moves: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Show:
    """Make no move, and show another page of the panel."""

    page: str = ""
    sort: Sort | None = None
    """This is a new order for the hand, to be remembered for the person."""
    seen: int | None = None
    """This is how many deals' ends the player has moved on from, to be remembered for the seat."""


class Panel(ABC, Generic[Move, View]):
    """A seat's controls. Actions of posted panels come back after restarts and upgrades, so they are a format.

    A phone keeps the bottom of a message in place. So, counting rows from the bottom, what a tap puts under the
    finger must not be a move that cannot be undone.
    """

    has_helpers = False
    """Whether `Display.helpers` changes anything."""

    @abstractmethod
    def controls(self, view: View, page: str, lang: Language, display: Display = USUAL) -> Controls:
        """Controls for legal moves only, in or out of turn. The first page is "", which also serves for any page
        that no longer applies: others may have moved since it was opened."""

    @abstractmethod
    def resolve(self, view: View, action: str, values: Sequence[str]) -> Play[Move] | Show:
        """Returns what a tap means. `values` are a select's chosen values. Raises a `Refusal`."""


def in_rows(buttons: Sequence[Button | Link], width: int = ROW_WIDTH) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]

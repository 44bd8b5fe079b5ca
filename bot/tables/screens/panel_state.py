"""Where a player has got to in their panel. It is kept in memory only: a restart opens the first page."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from bot.engine.advice import Hint
from bot.engine.errors import Refusal
from bot.tables.model.table import PublicMove
from bot.tables.model.view import TableView

Menu = Literal["menu", "moves", "describe", "deal"]
"""These are `More`, and the pages that it leads to."""
Moment = tuple[int, int | None]


@dataclass(frozen=True, slots=True)
class Choosing:
    """This is what a player is in the middle of choosing. It lapses when they move, and when their turn begins."""

    moment: Moment | None = None
    page: str = ""
    hint: Hint[Any] | None = None
    to_confirm: Any = field(default=None, repr=False)
    """This is a move that waits for `Confirm`."""


@dataclass(frozen=True, slots=True)
class PanelState:
    choosing: Choosing = Choosing()
    menu: Menu | None = None
    """It stays open when the player's turn begins, so that no move appears under their finger."""
    moves: tuple[PublicMove, ...] = field(default=(), repr=False)
    moves_page: int = 0
    deals_seen: int = 0
    refusal: Refusal | None = field(default=None, repr=False)
    refused_at: tuple[int, int] | None = None
    list_edition: int = 0
    """This rises whenever a list must forget what was chosen in it."""
    moved_from_last_row: bool = False
    """Whether their latest tap was on `Confirm` or `Play the hint`. A result puts nothing grave in that row then."""
    guild_id: int | None = None
    """This is the server in which they last tapped, or None for a DM."""

    @classmethod
    def at(
        cls, table: TableView, page: str = "", hint: Hint[Any] | None = None, to_confirm: object = None
    ) -> "PanelState":
        return cls(Choosing(_moment_of(table), page, hint, to_confirm))

    def choosing_at(self, table: TableView) -> Choosing:
        return self.choosing if self.choosing.moment == _moment_of(table) else Choosing()

    def refusal_at(self, table: TableView) -> Refusal | None:
        """A refusal lasts until the player's next tap, or anyone's next turn."""
        return self.refusal if self.refused_at == (table.decision, table.turn) else None

    def followed_by(self, state: "PanelState | None") -> "PanelState":
        """After a tap that was accepted. None is one that leaves the panel where it was."""
        state = state or replace(self, list_edition=0)
        return replace(
            state,
            deals_seen=max(self.deals_seen, state.deals_seen),
            refusal=None,
            list_edition=self.list_edition + state.list_edition,
            guild_id=self.guild_id,
        )

    def refused(self, table: TableView, refusal: Refusal) -> "PanelState":
        # A traceback would keep the whole interaction alive.
        refusal, at = refusal.with_traceback(None), (table.decision, table.turn)
        return replace(self, refusal=refusal, refused_at=at, list_edition=self.list_edition + 1)

    def reopened(self) -> "PanelState":
        """Returns the state for a new message, which opens on the moves and not on `More`."""
        return replace(self, choosing=Choosing(), menu=None, moves=()) if self.menu else self


def _moment_of(table: TableView) -> Moment:
    return table.decision, table.own_seat.turn

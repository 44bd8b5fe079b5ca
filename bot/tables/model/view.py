"""A table as one person sees it. Screens and cogs get this and never a `Table`, so a leak there is a type error."""

from copy import copy
from dataclasses import dataclass, field, fields
from typing import Any

from bot.engine.base import Motion, Outcome
from bot.engine.deck import seed_digest
from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.tables.model import votes
from bot.tables.model.table import PublicDetails, PublicMove, Seat, Table, TableInfo
from bot.tables.model.verdict import Verdict, verdict_of

_SHARED = tuple(each.name for each in fields(TableInfo))


@dataclass(kw_only=True)
class TableView(TableInfo):
    viewer: int | None = None
    """This is the number of the person's seat, or None for a spectator."""
    position: Any = field(default=None, repr=False)
    """This is the game's view for that seat while they play, else a spectator's.

    None before the deal, or if unreadable.
    """
    outcome: Outcome | None = None
    """This is the rules' own outcome once the table is over, and serves for its scores. Who won is in `verdict`."""
    scores: tuple[int, ...] = ()
    """These are the seats' scores so far. They are filled in only for a list of a person's tables."""
    waiting: tuple[int, ...] = ()
    turn: int = 0
    decision: int = 0
    recent: tuple[PublicMove, ...] = ()
    motions: dict[str, Motion[Any]] = field(default_factory=dict)
    missed_move: str | None = field(default=None, repr=False)
    """This is the viewer's own entry of `Details.missed_moves`."""
    seed_sha256: str = ""
    released_seed: str | None = None

    @property
    def own_seat(self) -> Seat:
        assert self.viewer is not None
        return self.seat(self.viewer)

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self)

    @property
    def wants_viewer(self) -> bool:
        """It is their turn, or a computer is standing in for them."""
        return self.viewer is not None and self.status == "live" and (self.my_turn or self.own_seat.presence == "away")

    @property
    def has_moves_to_review(self) -> bool:
        """Says whether the viewer played a turn of their own. A board's viewer may be anyone, and so may have."""
        if self.viewer is None:
            return True
        return bool(self.own_seat.own_turns if self.own_seat.turns else self.own_seat.moves)

    @property
    def my_turn(self) -> bool:
        return self.viewer in self.waiting and not self.own_seat.left


def is_released(table: PublicDetails, now: float) -> bool:
    """Says whether the seed and the moves may be shown."""
    return table.status == "over" and now >= table.policy.secret_until


def view_of(table: Table, user_id: int | None, now: float) -> TableView:
    view = _spectators_view(table, now)
    number = None if user_id is None else table.number_of(user_id)
    return view if number is None else seats_view(view, table, number)


def seats_view(spectators: TableView, table: Table, number: int) -> TableView:
    view = copy(spectators)
    view.viewer = number
    if table.state is not None:
        if table.status == "live" and not table.seat(number).gave_up:
            view.position = table.view(number)
        view.decision, view.missed_move = table.decision(number), table.missed_moves.get(number)
    return view


def _spectators_view(table: Table, now: float) -> TableView:
    view = TableView(**{name: getattr(table, name) for name in _SHARED}, recent=table.recent)
    if table.started_at is not None:
        view.seed_sha256 = seed_digest(table.seed)
        view.released_seed = table.seed if is_released(table, now) else None
    if table.state is not None:
        view.position = table.view(None)
        view.waiting, view.turn, view.motions = table.waiting, table.turn, votes.motions(table, view.position)
        view.outcome = None if table.is_open else table.game.outcome(table.state)
    return view


def require_released(table: TableInfo, now: float) -> None:
    if table.is_open:
        raise Refusal(msg("A replay opens when its game is over."))
    if table.status != "over":
        raise Refusal(msg("That table was never dealt."))
    if not is_released(table, now):
        raise Refusal(msg("Others may still play these cards, so the moves stay secret for now."))

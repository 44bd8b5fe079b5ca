"""A table as it is stored. The fields of `Details` and what it holds are a format: add to them, with defaults."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from bot.engine.base import AnyGame
from bot.engine.computer import Level
from bot.engine.options import RuleValue
from bot.tables.model.policy import TablePolicy
from bot.ui.text import NOBODY

Status = Literal["lobby", "live", "over", "closed"]
"""`closed` is a lobby that never started."""
Pace = Literal["live", "relaxed", "daily", "three-day", "untimed"]
PACES: tuple[Pace, ...] = ("live", "relaxed", "daily", "three-day", "untimed")
Presence = Literal["here", "away", "resigned", "forfeited"]
"""`forfeited` is for not answering a last call."""
Ending = Literal[
    "resigned",
    "deserted",
    "abandoned",
    "silence",
    "moderator",
    "gone",
    "unreadable",
    "cancelled",
    "expired",
    "day_over",
]
"""This is why a table stopped early."""
Maker = Literal["person", "computer", "clock", "rules", "vote"]
Notice = Literal["turn", "reminder", "timed_out", "away", "last_call"]
"""Why a person is called. `away` is a computer standing in; `last_call` says that they are about to forfeit."""

RECENT_EVENTS = 24


def is_slow(pace: Pace) -> bool:
    """Says whether nobody is expected to stay at the table, so that quiet hours and holidays apply."""
    return pace not in ("live", "relaxed")


@dataclass(frozen=True)
class RatingChange:
    before: int
    after: int
    provisional: bool


@dataclass
class Seat:
    name: str
    user_id: int | None = None
    host: bool = False
    team: int = 0
    """This is the team chosen in the lobby, or 0."""
    agreed_to: str = ""
    """In a lobby, this is the hash of the terms that the seat's owner said yes to. Empty means the present terms."""
    agreed_teams: tuple[int, int] | None = None
    """The owner said yes to so many teams, and to this one as their own (0 for any). None means the present teams."""
    lobby_call: Literal["none", "due", "made"] = "none"
    """Whether its owner has news from the lobby, and has been told."""
    lobby_called_at: float = 0.0
    presence: Presence = "here"
    clicked: bool = False
    """Whether its owner has done anything since the deal."""
    moves: int = 0
    turns: int = 0
    """This is how many turns the seat has finished. People took `own_turns` of them."""
    own_turns: int = 0
    missed_turns: int = 0
    """These are the turns that the clock or a stand-in finished for its present owner."""
    earlier_turns: int = 0
    """These are the turns that it had finished when a latecomer took it."""
    came_late: bool = False
    """Whether a latecomer took it too late for the game to count for them."""
    turn: int | None = None
    """This is the turn in which the game waits for this seat, or None while it does not."""
    deadline: float | None = None
    due_at: float | None = None
    """This is what the deadline would be without quiet hours."""
    clock_from: float = 0.0
    """The deadline already includes the time of every outage before this moment."""
    time_left: float | None = None
    """This is the time that is left on a clock that a holiday has stopped."""
    remind_at: float | None = None
    reminded: bool = False
    missed_turn: int | None = None
    """This is the turn that the clock played, until its owner next moves."""
    timeouts: int = 0
    """The seat's time has run out so many turns in a row."""
    notices: int = 0
    """This is how often its owner has been due a notice, and `notice_at` when last."""
    notice_at: float = 0.0
    notice: Notice = "turn"
    """This is the kind of the latest notice."""
    mention_from: float = 0.0
    """Its owner knows of the deal already, so a turn that comes with the deal is not mentioned before then."""
    holiday_until: float | None = None
    removed: bool = False
    """Whether a cup's organiser resigned the seat, by removing its owner from the cup."""
    by_moderator: bool = False
    """Whether a moderator resigned the seat."""
    has_paused: bool = False
    abandons: bool = False
    place: int | None = None
    """This is the seat's side's place at the end, 1 being best. It is None if the game does not count."""
    won: bool = False
    counts: bool = True
    """Whether the result goes into its owner's rating, wins and streak."""
    rating: RatingChange | None = None
    computer_name: str = ""
    """If a latecomer took the seat: the computer that had it until move `taken_after`."""
    taken_after: int = 0
    username: str = ""
    """A picture draws this if its font lacks the letters of `name`."""
    is_new_to_the_game: bool | None = None
    """In a lobby, this says whether its owner has never been dealt this game. None means that nobody has checked."""
    earlier_wins: int = 0
    """Its owner has won so many of the games that this one is the latest rematch of."""

    @property
    def is_computer(self) -> bool:
        """Says whether the seat is a computer's.

        It is not enough that it has no user id, since a forgotten person has none either.
        """
        return self.user_id is None and self.name != NOBODY

    def name_at(self, move_number: int) -> str:
        return self.computer_name if self.computer_name and move_number <= self.taken_after else self.name

    @property
    def left(self) -> bool:
        return self.presence != "here"

    @property
    def gave_up(self) -> bool:
        """Says whether the seat's owner has left for good."""
        return self.presence in ("resigned", "forfeited")

    @property
    def by_computer(self) -> bool:
        return self.user_id is None or self.left


@dataclass(frozen=True)
class Vote:
    move: str
    """This is the notation of the motion's move."""
    turn: int
    ayes: tuple[int, ...] = ()
    noes: tuple[int, ...] = ()


@dataclass(frozen=True)
class Cut:
    seat: int
    card: str


@dataclass(kw_only=True)
class PublicDetails:
    """What anyone at the table may know."""

    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """This is the channel of the thread that it is played in."""
    in_public_thread: bool = False
    """Discord's cache drops an archived thread, so this is noted when the table opens."""
    server_name: str
    status: Status = "lobby"
    seats: list[Seat]
    chosen: dict[str, RuleValue] = field(default_factory=dict)
    """House rules as chosen in the lobby; `options` has all of them, settled at the deal."""
    options: dict[str, RuleValue] = field(default_factory=dict)
    pace: Pace = "live"
    level: Level = "normal"
    casual: bool = False
    """The host's wish; `rated` is what came of it."""
    rated: bool = False
    helpers: bool = True
    """Whether panels may do the players' counting."""
    latecomers: bool = True
    """Whether someone may take a computer's seat. Older tables all allowed it; a new one starts without."""
    invited_only: bool = False
    deals_at: int = 0
    """This is how many seats make the lobby deal by itself, or 0."""
    host_seen_at: float = 0.0
    lobby_calls: int = 0
    policy: Annotated[TablePolicy, Field(alias="terms")] = field(default_factory=TablePolicy)
    cut: Cut | None = None
    move_count: int = 0
    votes: tuple[Vote, ...] = ()
    opened_at: float
    started_at: float | None = None
    ended_at: float | None = None
    expires_at: float | None = None
    """This is when an idle lobby or a silent untimed table ends."""
    paused_until: float | None = None
    computers_wait_until: float | None = None
    """Computers wait until then for a person's chore, such as drawing a card.

    `computers_waited_in` is the turn in which they last did.
    """
    computers_waited_in: int | None = None
    ended: Ending | None = None
    void: bool = False
    rematch_id: int | None = None
    rematch_of: int | None = None
    earlier_games: int = 0
    """This game is the latest in a run of rematches, of which so many have counted."""
    shrunk: bool = False
    """Whether the channel's next game has begun, so that this one's result is shown as one line."""
    could_be_rated: bool = False
    """Whether the next game between these seats would be rated: the lobby's own, or a rematch."""


@dataclass(kw_only=True)
class Details(PublicDetails):
    seed: str = field(default="", repr=False)
    missed_moves: dict[int, str] = field(default_factory=dict, repr=False)
    """This has, by seat, the notation of what the clock last played in a simultaneous turn, where no event tells it."""


@dataclass(frozen=True)
class PublicMove:
    number: int
    turn: int
    seat: int
    event: Any
    made_by: Maker


@dataclass(frozen=True)
class MadeMove(PublicMove):
    notation: str = field(repr=False)


@dataclass(kw_only=True)
class TableInfo(PublicDetails):
    """What a `Table` and a `TableView` have in common: no card and no seed."""

    id: int = 0
    version: int = 1
    game: AnyGame

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "live")

    @property
    def is_private(self) -> bool:
        return self.policy.place == "private"

    @property
    def is_slow(self) -> bool:
        return is_slow(self.pace)

    @property
    def gives_hints(self) -> bool:
        return self.policy.hints and not self.rated

    @property
    def people(self) -> list[int]:
        return [seat.user_id for seat in self.seats if seat.user_id is not None]

    @property
    def computers(self) -> list[int]:
        """Returns the numbers of the seats that are no person's."""
        return [number for number, seat in self.numbered() if seat.is_computer]

    @property
    def sides(self) -> tuple[int, ...]:
        return self.game.sides(len(self.seats), self.options)

    @property
    def is_between_people(self) -> bool:
        """Says whether people sit on two sides or more of a table that has been dealt."""
        return len({side for side, seat in zip(self.sides, self.seats, strict=True) if not seat.is_computer}) > 1

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    def numbered(self) -> Iterator[tuple[int, Seat]]:
        return enumerate(self.seats, 1)

    def number_of(self, user_id: int) -> int | None:
        for number, seat in enumerate(self.seats, 1):
            if seat.user_id == user_id:
                return number
        return None


@dataclass(kw_only=True)
class Table(TableInfo, Details):
    """A loaded table. Everyone shares it, so only a `draft` is ever changed."""

    state: Any = field(default=None, repr=False)
    """This is the game's state. It is None before the deal, and if the snapshot is unreadable."""
    recent: tuple[MadeMove, ...] = ()
    """The latest moves that have an event, oldest first."""
    unsaved: tuple[MadeMove, ...] = ()
    acted_by: int | None = field(default=None, compare=False)
    """This person's tap made this version. They are looking, so they need not be told of it."""
    _views: tuple[object, dict[int | None, Any]] = field(default=(object(), {}), repr=False, compare=False)
    """This caches the views that have been asked for, with the state that they show."""

    def draft(self) -> "Table":
        draft = copy(self)
        draft.seats = [copy(seat) for seat in self.seats]
        draft.chosen, draft.acted_by = dict(self.chosen), None
        return draft

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.game.waiting(self.state) if self.status == "live" else ()

    @property
    def turn(self) -> int:
        return self.game.turn(self.state)

    def view(self, number: int | None) -> Any:
        if self._views[0] is not self.state:
            self._views = self.state, {}
        if number not in (views := self._views[1]):
            views[number] = self.game.view(self.state, number)
        return views[number]

    def decision(self, number: int) -> int:
        """Names what a seat has to decide, for its controls. It rises with the seat's own moves, and with another
        seat's only when that ends a simultaneous turn."""
        return self.seat(number).moves + (self.turn if self.game.simultaneous else 0)

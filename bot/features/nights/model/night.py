"""A game night as it is stored. Its fields are a format: add to them, with defaults."""

from dataclasses import dataclass, field
from typing import Literal

from bot.engine.errors import Refusal
from bot.i18n import msg
from bot.tables.model.clocks import MINUTE

KIND = "night"
"""This is the kind of a night's tables."""
MOON = "🌙"
"""This sign begins a night's title, and the name of each of its threads."""
TURN_SECONDS = 60
MOST_PEOPLE = 60
USUAL_MINUTES, LENGTHS = 90, (30, 60, 90, 120, 180)
LOOK = 15
"""A result is left in peace for so many seconds."""
LONGEST_WAIT = 53
"""Someone waits so many seconds at most for company, which leaves the rest of a minute for the deal."""
REMINDER = 15 * MINUTE
WAITS_FOR_TWO = 30 * MINUTE
"""A night whose first tables have not been dealt so long after its start is over."""

Index = int
"""This is a player's place in `Night.players`, which never changes."""
Status = Literal["booked", "in", "out", "away"]
"""`booked` has said that they will come, and has yet to confirm it. `away` is out for not answering."""


@dataclass
class Player:
    user_id: int | None
    """This is None once they have been forgotten."""
    status: Status = "out"
    knows: list[str] = field(default_factory=list)
    """They have played these games, or have done or skipped their lessons."""
    next_game: str = ""
    """They have been told that this game is their next."""
    seat_from: float = 0.0
    seat_by: float = 0.0
    is_elsewhere: bool = False
    """Whether they are at a live or relaxed game outside the night, whose end they must wait for."""

    @property
    def is_present(self) -> bool:
        return self.status in ("booked", "in")

    @property
    def needs_lesson(self) -> bool:
        return self.next_game not in self.knows


@dataclass
class Game:
    key: str
    players: list[Index]
    table_id: int = 0
    """This is 0 until the game is dealt."""
    thread_id: int = 0
    ended_at: float | None = None
    points: dict[Index, int] = field(default_factory=dict)
    """This is empty unless the game has a result."""
    made_way: bool = False
    """Whether it was one person's game against computers, and was stopped because others came free."""

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1


@dataclass(frozen=True)
class Weekly:
    zone: str
    weekday: int
    hour: int
    minute: int


@dataclass(kw_only=True)
class Night:
    id: int = 0
    guild_id: int
    channel_id: int
    host: int | None
    game: str | None = None
    """None means each game in turn."""
    minutes: int = USUAL_MINUTES
    weekly: Weekly | None = None
    empty_weeks: int = 0
    """Nobody came to so many of the weekly nights just before this one."""
    excused: bool = False
    """Whether it was called off, or lost to an outage, and so is no empty week."""
    next_id: int | None = None
    """This is next week's night, once this one is over."""
    announced_by: int | None = None
    """Until this night has a message of its own, the messages of that earlier one give its date."""

    starts_at: float
    confirming: bool = False
    """Whether the start is so near that `I'm in` means being there."""
    first_deal_at: float | None = None
    started_at: float | None = None
    closes_at: float
    """No table is dealt after this time."""
    closed: bool = False
    empty_since: float | None = None
    ended_at: float | None = None
    clock_from: float
    """The night's times already include every outage before this moment."""

    players: list[Player] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    threads: list[int] = field(default_factory=list)
    """These are the threads that it has opened and not yet archived."""
    retry_at: float | None = None
    """A table could not be opened, and is tried again at this time."""

    calls: int = 0
    """Those who have booked have been mentioned so many times."""
    call_at: float | None = None
    """They are told of the host's changes at this time, so that several changes make one mention."""
    is_posted: bool = True
    post_is_behind: bool = False
    post_changed_at: float = 0.0

    @property
    def is_active(self) -> bool:
        return self.ended_at is None or bool(self.threads)

    @property
    def is_planned(self) -> bool:
        """Says whether it lies ahead, or will come again."""
        return self.ended_at is None and (self.weekly is not None or not self.confirming)

    @property
    def is_on(self) -> bool:
        """Says whether people can come and play now, or in a few minutes."""
        return self.confirming and not self.closed

    @property
    def undealt(self) -> list[Game]:
        return [game for game in self.games if not game.table_id]

    @property
    def in_play(self) -> list[Game]:
        return [game for game in self.games if game.table_id and game.ended_at is None]

    @property
    def seated(self) -> set[Index]:
        return {index for game in self.games if game.ended_at is None for index in game.players}

    @property
    def unseated(self) -> list[Index]:
        """Returns those who are in and have no table, whether they wait for one or need a lesson first."""
        seated = self.seated
        return [index for index in self.who("in") if index not in seated]

    @property
    def user_ids(self) -> list[int]:
        return [player.user_id for player in self.players if player.user_id]

    def who(self, *statuses: Status) -> list[Index]:
        return [index for index, player in enumerate(self.players) if player.status in statuses]

    def ids_of(self, indexes: list[Index]) -> list[int]:
        return [user_id for index in indexes if (user_id := self.players[index].user_id)]

    def index_of(self, user_id: int) -> Index | None:
        return next((index for index, player in enumerate(self.players) if player.user_id == user_id), None)

    def game_of(self, index: Index | None) -> Game | None:
        """Returns the game that a player is at."""
        return next((game for game in self.in_play if index in game.players), None)

    def game_at(self, table_id: int) -> Game | None:
        return next((game for game in self.games if game.table_id == table_id), None)

    def require_open(self) -> None:
        if self.closed:
            raise Refusal(msg("This game night deals no more tables. `/night` starts another."))

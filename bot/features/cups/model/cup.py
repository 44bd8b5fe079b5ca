"""A cup as it is stored. Its fields are a format: add to them, with defaults. It holds no card."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from bot.engine.options import Options, RuleValue
from bot.tables.model.policy import Stage
from bot.tables.model.table import Pace, is_slow

Format = Literal["knockout", "league"]
CupPace = Literal["live", "relaxed", "daily", "three-day"]
Status = Literal["open", "running", "over", "cancelled"]
Out = Literal["withdrew", "absent", "removed"]
Decided = Literal["played", "bye", "walkover", "awarded", "void"]
NoteKind = Literal[
    "extended",
    "lapsed",
    "awarded",
    "replayed",
    "removed",
    "cancelled",
    "voided",
    "too_few",
    "offline",
    "unpaired",
    "unagreed",
    "no_pairing",
]

FEWEST, MOST = 3, 64
"""A cup takes so many entrants. A pair is one entrant."""
CALL_PARTS = 2
"""A round's call is split over so many messages, since one cannot mention everyone in 64 pairs."""
FORFEIT = 0
"""This is the place of an entrant who did not come, or left the cup."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What the organiser chooses."""

    game: str
    format: Format = "knockout"
    pace: Pace = "live"
    name: str = ""
    starts_at: float | None = None
    rules: dict[str, RuleValue] = field(default_factory=dict)
    games: int = 1
    """A match is the best of so many."""
    rounds: int = 5
    """This is the most matches that a league gives each entrant."""
    seats: int = 2
    """So many entrants sit at each table."""
    pairs: bool = False

    @property
    def is_slow(self) -> bool:
        return is_slow(self.pace)


@dataclass
class Member:
    user_id: int | None
    """This is None once the person has been forgotten."""
    name: str
    partner: int | None = None
    """Before the start, this is the person whom they would like to play with."""
    agreed_to: str = ""
    """Before the start, this is the `consent.hash_of` the plan that they said yes to. Empty means the present plan."""
    asked: bool = False
    """Whether they have been told that the plan has changed since."""


@dataclass
class Entrant:
    members: list[Member]
    out: Out | None = None
    came: bool = False
    """Whether they have ever tapped `Ready`, played, or been awarded a match."""
    withdrawn_by: int | None = None
    """This member tapped **Withdraw**, and so need not be told of it."""

    @property
    def people(self) -> list[int]:
        return [member.user_id for member in self.members if member.user_id is not None]


@dataclass(frozen=True)
class PlayedGame:
    table_id: int
    places: dict[int, int]
    """This has each seed's place, and 1 is best."""
    channel_id: int = 0


@dataclass
class LiveGame:
    table_id: int
    channel_id: int
    seeds: list[int]
    """The seeds are in the order of their seats."""
    resigned: list[int] = field(default_factory=list)
    """These seeds have left the cup, and the table has resigned their seats."""


@dataclass(kw_only=True)
class Match:
    round: int
    slot: int
    """This is the match's position in its round, from 0.

    In a knockout, slots 0 and 1 lead to the next round's slot 0.
    """
    seeds: list[int]
    """Whoever moves first in the first game comes first."""
    calling: bool = False
    """Whether it waits for `Ready`, which the people in `ready` have tapped."""
    ready: list[int] = field(default_factory=list)
    absent: list[int] = field(default_factory=list)
    games: list[PlayedGame] = field(default_factory=list)
    live: LiveGame | None = None
    decided: Decided | None = None
    places: dict[int, int] = field(default_factory=dict)
    """Once the match is decided, this has each seed's place."""

    @property
    def winner(self) -> int | None:
        first = [seed for seed, place in self.places.items() if place == 1]
        return first[0] if len(first) == 1 else None

    @property
    def needs_deal(self) -> bool:
        return not (self.decided or self.calling or self.live)

    def wins(self, seed: int) -> int:
        return sum(game.places.get(seed) == 1 and list(game.places.values()).count(1) == 1 for game in self.games)


@dataclass(frozen=True)
class Note:
    """Something that everyone should know was done."""

    kind: NoteKind
    at: float
    by: Member | None = None
    about: tuple[Member, ...] = ()
    round: int = 0


@dataclass(kw_only=True)
class Cup:
    id: int = 0
    guild_id: int
    channel_id: int
    organiser: Member
    plan: Plan
    status: Status = "open"
    signed_up: list[Member] = field(default_factory=list)
    """These people have entered. The start turns them into `entrants`."""
    entrants: list[Entrant] = field(default_factory=list)
    """The top seed comes first. Seeds count from 1."""
    round: int = 0
    rounds: int = 0
    matches: list[Match] = field(default_factory=list)
    due: float | None = None
    """This is when the time for `Ready` is up or, before the start, when entrants are told of a changed plan."""
    lapses_at: float | None = None
    """This is when an open cup that has no start time is cancelled, so that it does not hold one of a server's places.
    """
    reminded: bool = False
    """Whether a live cup's entrants have been told that it is about to start."""
    calls: int = 0
    """Players have been called to their matches so many times, last at `called_at`."""
    called_at: float = 0.0
    to_stop: list[int] = field(default_factory=list)
    """Tables that are still live, though the cup has no more use for them."""
    stuck: bool = False
    """Whether the latest deal was refused."""
    notes: list[Note] = field(default_factory=list)
    champion: int | None = None
    title_changes: int = 0
    """A voided game has changed the champion so many times since the end. Each new champion is told."""

    @property
    def is_active(self) -> bool:
        return self.status in ("open", "running")

    @property
    def is_knockout(self) -> bool:
        return self.plan.format == "knockout"

    @property
    def is_all_at_once(self) -> bool:
        """A slow league has a single round, which holds all its matches."""
        return self.plan.is_slow and not self.is_knockout and self.rounds <= 1

    @property
    def seeds(self) -> range:
        return range(1, len(self.entrants) + 1)

    @property
    def undecided(self) -> list[Match]:
        return [match for match in self.matches if not match.decided] if self.status == "running" else []

    @property
    def rounds_in_play(self) -> list[int]:
        """The latest round is not the only one, or not among them, while an earlier match is being replayed."""
        return sorted({match.round for match in self.undecided}) or [self.round]

    def stage(self, number: int) -> Stage:
        return Stage(self.plan.name, self.is_knockout, number, 0 if self.is_all_at_once else self.rounds)

    def entrant(self, seed: int) -> Entrant:
        return self.entrants[seed - 1]

    def seed_of(self, user_id: int) -> int | None:
        return next((seed for seed in self.seeds if user_id in self.entrant(seed).people), None)

    def in_round(self, number: int) -> list[Match]:
        return sorted((match for match in self.matches if match.round == number), key=lambda match: match.slot)

    def match(self, number: int, slot: int) -> Match | None:
        return next((match for match in self.matches if (match.round, match.slot) == (number, slot)), None)

    def following(self, match: Match) -> Match | None:
        """Returns the match of a knockout that this one leads to, once both its players are known."""
        return self.match(match.round + 1, match.slot // 2) if self.is_knockout else None

    def present(self, match: Match) -> list[int]:
        return [seed for seed in match.seeds if seed not in match.absent and not self.entrant(seed).out]

    def awaited(self, match: Match) -> list[int]:
        """The people who have yet to tap `Ready` for it."""
        people = (user_id for seed in self.present(match) for user_id in self.entrant(seed).people)
        return [user_id for user_id in people if user_id not in match.ready] if match.calling else []

    def called_in(self, part: int) -> list[Match]:
        """Returns the matches of one of the `CALL_PARTS`. A slow cup calls nobody."""
        size = MOST // 2 // (1 + self.plan.pairs)
        return [] if self.plan.is_slow else [match for match in self.undecided if match.slot // size == part]

    def members(self) -> Iterator[Member]:
        """Returns every `Member` that the cup holds, in its entries, entrants and notes."""
        yield self.organiser
        yield from self.signed_up
        for entrant in self.entrants:
            yield from entrant.members
        for note in self.notes:
            yield from filter(None, (note.by, *note.about))


@dataclass(frozen=True)
class Trophy:
    name: str
    game: str
    format: Format
    rules: Options

"""What a leaderboard and a person's statistics hold."""

from dataclasses import dataclass
from typing import Literal

from bot.tables.model.results import PEOPLE, Player, Rivalry

PAGE_LENGTH = 10
Measure = Literal["rating", "wins"]
Period = Literal["all time", "this month", "active"]
UNRATED = 0


@dataclass(frozen=True)
class Leaderboard:
    guild_id: int
    game: str
    month: str
    measure: Measure
    opponents: str = PEOPLE

    @property
    def key(self) -> tuple[int, str, str, str]:
        return self.guild_id, self.game, self.opponents, self.month


@dataclass(frozen=True)
class Line:
    user_id: int
    name: str
    games: int
    wins: int
    rating: int
    """On a month's leaderboard, this is 1500 plus that month's changes."""
    rated_games: int
    rating_score: int
    """This is what a board by rating sorts by. It puts every established rating above every provisional one."""

    def score(self, measure: Measure) -> int:
        return self.rating_score if measure == "rating" else self.wins


Ranked = tuple[int, Line]


@dataclass(frozen=True)
class Page:
    season: int
    number: int
    pages: int
    people: int
    lines: list[Ranked]
    own: Ranked | None
    own_page: int
    """The viewer's line is on this page, which a shared rank does not tell. It is 0 if they have no line."""
    since: float
    """This is when the present month began."""


@dataclass(frozen=True)
class Profile:
    season: int
    player: Player
    lines: dict[str, Line]
    """These are the totals against people, by game, and for all games under `ALL`."""
    computers: dict[str, Line]
    """These are the totals against computers, by level."""
    curves: dict[str, list[int]]
    """This has, by game, the rating before the latest rated games and after each of them."""
    rivalry: Rivalry | None
    """This is the head-to-head as the viewer sees it, or None in their own profile."""

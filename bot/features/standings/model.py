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
    """For a month, 1500 plus that month's changes."""
    rated_games: int
    rating_score: int
    """What a board by rating sorts by. It puts every established rating above every provisional one."""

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
    """Where the viewer's line is, which a shared rank does not tell. 0 if they have none."""
    since: float
    """When the present month began."""
    level: str
    """The hardest level of computers whose board has anyone on it, for this game and period."""


@dataclass(frozen=True)
class Profile:
    season: int
    player: Player
    lines: dict[str, Line]
    """Against people, by game, with `ALL`."""
    computers: dict[str, Line]
    """By level."""
    curves: dict[str, list[int]]
    """The rating before the latest rated games and after each, by game."""
    rivalry: Rivalry | None
    """As the viewer sees it. None in their own profile."""

"""A night's points, its ranks, and who played most with whom."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from bot.features.nights.model.night import Index, Night
from bot.tables.model.own_play import FEWEST_TURNS
from bot.tables.model.table import TableInfo

FIRST_PLACE = 12
"""This divides evenly among the places of any table of up to five."""
BEST_GAMES = 4
"""Only so many of a person's games count, so that a latecomer can still win."""


@dataclass(frozen=True)
class Line:
    rank: int
    player: Index
    games: tuple[int, ...]
    """These are the points of each game, the best first."""

    @property
    def points(self) -> int:
        return sum(self.games[:BEST_GAMES])


def points_for_place(table: TableInfo, number: int) -> int:
    """Returns a seat's share of the points: all of them for beating every other side, and half for a tie."""
    seat, side = table.seat(number), table.sides[number - 1]
    if seat.left or seat.place is None or (table.ended and seat.own_turns < FEWEST_TURNS):
        return 0
    rivals = {other: each.place or 0 for other, each in zip(table.sides, table.seats, strict=True) if other != side}
    halves = sum(2 * (place > seat.place) + (place == seat.place) for place in rivals.values())
    return FIRST_PLACE * halves // (2 * len(rivals))


def earned(table: TableInfo, number: int) -> int:
    """Returns the points for a seat's place, less the share of its turns that the clock or a stand-in played."""
    seat = table.seat(number)
    return points_for_place(table, number) * (seat.turns - seat.missed_turns) // seat.turns if seat.turns else 0


def standings(night: Night) -> list[Line]:
    """Rank everyone who has been dealt a game. Of those level on points, the higher average comes first."""
    games: dict[Index, list[int]] = {index: [] for game in night.games if game.table_id for index in game.players}
    for game in night.games:
        for index, points in game.points.items():
            games[index].append(points)
    lines = [Line(0, index, tuple(sorted(points, reverse=True))) for index, points in games.items()]
    merits = {line: (line.points, Fraction(sum(line.games), len(line.games) or 1)) for line in lines}
    ranks: dict[tuple[int, Fraction], int] = {}
    return [
        Line(ranks.setdefault(merits[line], place), line.player, line.games)
        for place, line in enumerate(sorted(lines, key=merits.__getitem__, reverse=True), 1)
    ]


def with_points(night: Night) -> dict[int | None, Line]:
    """Returns the lines of those who have scored, by user id."""
    return {night.players[line.player].user_id: line for line in standings(night) if line.points}


def winners(night: Night) -> list[Index]:
    """Nobody wins a night at which no two people finished a game together."""
    if night.ended_at is None or not any(len(game.points) > 1 for game in night.games):
        return []
    return [line.player for line in standings(night) if line.rank == 1 and line.points]


def closest_company(night: Night) -> tuple[Index, Index, int] | None:
    """Returns the two who finished most games at one table, and how many. Nobody who is forgotten is among them."""
    known = ([index for index in sorted(game.points) if night.players[index].user_id] for game in night.games)
    together = Counter(pair for players in known for pair in combinations(players, 2))
    return next(((*pair, games) for pair, games in together.most_common(1)), None)

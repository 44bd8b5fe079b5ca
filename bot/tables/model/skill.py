"""The arithmetic of ratings: openskill's Bradley-Terry model, on a scale that starts at 1500."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from openskill.models import BradleyTerryFull

PROVISIONAL_GAMES = 5
START, FLOOR, _POINTS_A_MU = 1500, 100, 40
# The default gamma narrows a rating so slowly that, hundreds of games on, a run of luck still reorders a server.
_MODEL = BradleyTerryFull(gamma=lambda *_: 1.0)


@dataclass(frozen=True)
class Rating:
    mu: float
    variance: float
    games: int
    shown: int


def shown(mu: float) -> int:
    return max(FLOOR, round(START + _POINTS_A_MU * (mu - _MODEL.mu)))


def _rating(mu: float, variance: float, games: int) -> Rating:
    return Rating(mu, variance, games, shown(mu))


NEWCOMER = _rating(_MODEL.mu, _MODEL.sigma**2, 0)


def is_provisional(rated_games: int) -> bool:
    return rated_games < PROVISIONAL_GAMES


@dataclass(frozen=True)
class Entrant:
    rating: Rating
    side: int
    place: int
    """This is the place of the entrant's side."""
    left: bool = False
    won: bool = False
    left_early: bool = False
    """Whether their side left so early that those who stayed gain nothing from it."""


def rate(entrants: Sequence[Entrant]) -> list[Rating]:
    """Everyone's new rating. Those who stayed take the real result, and a leaver the one with their side last alone.

    The sides stay as they began: rated as a side of one, a leaver would be expected to lose, and pay next to nothing.
    """
    places = {entrant.side: entrant.place for entrant in entrants}
    last = max(places.values()) + 1
    contested = {entrant.side: entrant.place for entrant in entrants if not entrant.left_early}
    return [
        _rate_one(entrants, index, places | {entrant.side: last} if entrant.left else contested)
        for index, entrant in enumerate(entrants)
    ]


def _rate_one(entrants: Sequence[Entrant], index: int, places: Mapping[int, int]) -> Rating:
    """Returns the mean of a duel with each other side, so that a big table moves a rating no further than a small
    one.
    """
    entrant = entrants[index]
    teammates = [other for at, other in enumerate(entrants) if other.side == entrant.side and at != index]
    duels = []
    for side in places.keys() - {entrant.side}:
        teams = [entrant, *teammates], [other for other in entrants if other.side == side]
        rated = [[_MODEL.rating(each.rating.mu, each.rating.variance**0.5) for each in team] for team in teams]
        duels.append(_MODEL.rate(rated, ranks=[float(places[entrant.side]), float(places[side])])[0][0])
    if not duels:
        return entrant.rating
    mu = fmean(duel.mu for duel in duels)
    # A favourite who shares the win would otherwise lose points by winning.
    mu = max(mu, entrant.rating.mu) if entrant.won else mu
    return _rating(mu, fmean(duel.sigma**2 for duel in duels), entrant.rating.games + 1)


def taken_back(rating: Rating, mu_change: float, variance_change: float) -> Rating:
    """Returns a rating less what one game did to it. What later games did stays as it was."""
    if rating.games <= 1:
        return NEWCOMER
    variance = min(rating.variance - variance_change, NEWCOMER.variance)
    return _rating(rating.mu - mu_change, variance, rating.games - 1)

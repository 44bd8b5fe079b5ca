"""A day's places, a month's points, and streaks. All are worked out from the attempts, so erasing one leaves no gap."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from bot.engine.par_format import Format
from bot.features.daily.model.day import Attempt

Item = TypeVar("Item")

POINTS = (10, 8, 6, 5, 4, 3, 2)
"""These are the points for each place. A lower place gets the last of them, and an attempt with no score gets 1."""
BEST_DAYS = 20
"""Only so many of a person's days count in a month."""


@dataclass(frozen=True)
class Streak:
    now: int = 0
    best: int = 0


@dataclass(frozen=True)
class Total:
    user_id: int
    points: int
    days: int


def places(attempts: Iterable[Attempt], scoring: Format) -> list[tuple[int, Attempt]]:
    """Rank the attempts that were played out or resigned, best first. Those with no score share the last place."""
    ended = [attempt for attempt in attempts if attempt.progress in ("finished", "resigned")]
    return _ranked({attempt: -inf if attempt.score is None else scoring.merit(attempt.score) for attempt in ended})


def month(days: Iterable[tuple[Format, Iterable[Attempt]]]) -> list[tuple[int, Total]]:
    earned: dict[int, list[int]] = defaultdict(list)
    for scoring, attempts in days:
        for place, attempt in places(attempts, scoring):
            earned[attempt.user_id].append(1 if attempt.score is None else POINTS[min(place, len(POINTS)) - 1])
    totals = [Total(user_id, sum(sorted(points)[-BEST_DAYS:]), len(points)) for user_id, points in earned.items()]
    return _ranked({total: total.points for total in totals})


def streak(played: Iterable[int], days_off: Collection[int], today: int) -> Streak:
    """Days are given by number.

    A day off adds to a streak only if it was played, and today breaks none until it is over.
    """

    def joined(earlier: int, later: int) -> bool:
        return all(day in days_off for day in range(earlier + 1, later))

    run = best = last = 0
    for day in sorted(played):
        run = run + 1 if joined(last, day) else 1
        best, last = max(best, run), day
    return Streak(run if joined(last, today) else 0, best)


def _ranked(merits: Mapping[Item, float]) -> list[tuple[int, Item]]:
    first_with: dict[float, int] = {}
    best_first = sorted(merits, key=lambda item: -merits[item])
    return [(first_with.setdefault(merits[item], place), item) for place, item in enumerate(best_first, 1)]

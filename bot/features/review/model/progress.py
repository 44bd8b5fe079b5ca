"""What a person's latest reviews say of their play, and how people rank by accuracy."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from bot.engine.computer import Fault
from bot.engine.review import Review

LATEST_GAMES, FEWEST_RANKED_GAMES = 20, 5
PAGE_LENGTH = 10


class Judged(NamedTuple):
    table_id: int
    review: Review


@dataclass(frozen=True)
class Form:
    """This is how a person has lately played one game."""

    accuracies: Sequence[float]
    """The oldest comes first."""
    luck: int | None
    """This is the mean share of the cards, in points of chance, over the games that were played out."""


@dataclass(frozen=True)
class Weakness:
    game: str
    fault: Fault
    games: int
    table_id: int
    point: int
    """This is the index of the fault's turning point in the review of that table, the latest that has one."""


def form_of(latest: Sequence[Judged]) -> Form:
    """`latest` has the newest first, here and below."""
    reviews = [each.review for each in reversed(latest)]
    cards = [review.shares.cards for review in reviews if review.ending == "played out"]
    accuracies = [review.accuracy for review in reviews if review.accuracy is not None]
    return Form(accuracies, round(fmean(cards)) if cards else None)


def commonest_mistake(latest: Mapping[str, Sequence[Judged]]) -> Weakness | None:
    """Returns the fault that was named in the most games."""
    named = Counter[tuple[str, Fault]]()
    examples: dict[tuple[str, Fault], tuple[int, int]] = {}
    for game, judged in latest.items():
        for table_id, review in judged:
            shown = [point.fault if point.unaided else None for point in review.turning_points]
            for fault in (fault for fault, _ in review.faults if fault in shown):
                named[game, fault] += 1
                examples.setdefault((game, fault), (table_id, shown.index(fault)))
    return next((Weakness(*kind, games, *examples[kind]) for kind, games in named.most_common(1)), None)


class Ranked(NamedTuple):
    rank: int
    name: str
    percent: int
    games: int


@dataclass(frozen=True)
class AccuracyPage:
    game: str
    number: int
    people: int
    lines: Sequence[Ranked]
    own: Ranked | None

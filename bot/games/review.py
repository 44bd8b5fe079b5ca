"""What the findings of a game come to, for one seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from bot.games.findings import Finding, Mistake

FEW_TURNING_POINTS, MOST_TURNING_POINTS, CLEAR_LOSS = 3, 5, 0.02
"""Beyond the few costliest, only clear losses are shown. In a match or at a large table, most losses are small."""
FEWEST_DECISIONS = 8
"""With fewer real choices than this, a game says nothing about its player."""
PRAISED_ACCURACY, PRAISED_WORST_LOSS = 0.85, 0.06

Ending = Literal["played out", "left", "others left", "stopped"]


@dataclass(frozen=True, slots=True)
class TurningPoint:
    turn: int
    """Which of the seat's own turns, from 1."""
    loss: float
    timed_out: bool
    mistake: Mistake[Any, Any]


@dataclass(frozen=True, slots=True)
class Shares:
    """From an even start to the result, in whole points of chance that add up exactly."""

    start: int
    own_play: int
    others_play: int
    result: int

    @property
    def cards(self) -> int:
        """All that no player's choice explains."""
        return self.result - self.start - self.own_play - self.others_play


@dataclass(frozen=True, slots=True)
class Review:
    chances: tuple[float, ...]
    """Before the deal, at each of the seat's turns, and at the end."""
    parts: tuple[int, ...]
    """The round or deal of each of those turns, or 0."""
    turning_points: tuple[TurningPoint, ...]
    """The costliest, in the order of play."""
    shares: Shares
    accuracy: float | None
    """The part of a blind player's losses that the seat avoided; None if it had too few choices."""
    timeouts: int
    lost_cards: int
    ending: Ending
    praised: bool


def summarise(
    findings: Sequence[Finding], seat: int, sides: Sequence[int], result: float | None, ending: Ending
) -> Review:
    """`result` is the seat's share of the win; a stopped game has none, and ends at the seat's last chance.

    What a computer played in the seat counts among the others' play, and nothing once the seat has left.
    """
    start = 1 / len(set(sides))
    turns: dict[int, list[Finding]] = {}
    own: list[tuple[int, Finding]] = []
    chance, others, pending = start, 0.0, 0.0
    for finding in findings:
        if finding.seat != seat or finding.maker == "computer":
            pending += _effect(finding, chance, sides, seat)
            continue
        if finding.chance is not None:
            chance = finding.chance
            turns.setdefault(finding.turn, []).append(finding)
        own.append((len(turns), finding))
        chance = max(chance - finding.loss, 0)
        others, pending = others + pending, 0
    losses = [finding.loss for _, finding in own]
    result = chance if result is None else result
    others += pending * (ending == "played out")
    # Whoever leaves a game gives up the chance that they had.
    given_up = result - chance
    own_play, others_play = given_up * (ending == "left") - sum(losses), given_up * (ending == "others left") + others
    accuracy = _accuracy([finding for _, finding in own])
    timeouts = len({finding.turn for _, finding in own if finding.maker == "clock"})
    lost_cards = sum(finding.chance is None for _, finding in own)
    clean = ending != "left" and not timeouts and not lost_cards and max(losses, default=0) < PRAISED_WORST_LOSS
    # A turn of several moves is drawn at its worst mistake, so that the graph and the turning point agree.
    drawn = [max(turn, key=lambda finding: finding.loss if finding.mistake else 0) for turn in turns.values()]
    return Review(
        chances=(start, *(finding.chance or 0 for finding in drawn), result),
        parts=tuple(finding.part for finding in drawn),
        turning_points=_turning_points(own),
        shares=Shares(*(round(100 * share) for share in (start, own_play, others_play, result))),
        accuracy=accuracy,
        timeouts=timeouts,
        lost_cards=lost_cards,
        ending=ending,
        praised=clean and (accuracy or 0) >= PRAISED_ACCURACY,
    )


def _effect(finding: Finding, chance: float, sides: Sequence[int], seat: int) -> float:
    """What another's loss does to the seat. A rival's is shared among the other sides, by their chances."""
    if sides[finding.seat - 1] == sides[seat - 1]:
        return -finding.loss
    if len(set(sides)) == 2:
        return finding.loss
    return finding.loss * chance / max(1 - (finding.chance or 0), chance, 1e-6)


def _accuracy(own: Sequence[Finding]) -> float | None:
    if sum(finding.stake > 0 for finding in own) < FEWEST_DECISIONS:
        return None
    return max(1 - sum(finding.loss for finding in own) / sum(finding.stake for finding in own), 0)


def _turning_points(own: Sequence[tuple[int, Finding]]) -> tuple[TurningPoint, ...]:
    points = [
        TurningPoint(turn, finding.loss, finding.maker == "clock", finding.mistake)
        for turn, finding in own
        if finding.mistake and finding.loss >= 0.005
    ]
    clear = sum(point.loss >= CLEAR_LOSS for point in points)
    shown = min(max(clear, FEW_TURNING_POINTS), MOST_TURNING_POINTS)
    worst = sorted(range(len(points)), key=lambda index: -points[index].loss)[:shown]
    return tuple(points[index] for index in sorted(worst))

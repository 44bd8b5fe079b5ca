"""What the findings of a game come to, for one seat."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.engine.computer import Fault
from bot.engine.findings import HALF_A_POINT, Finding, Maker

FEW_TURNING_POINTS, MOST_TURNING_POINTS, CLEAR_LOSS = 3, 5, 0.02
"""Beyond the few costliest, only clear losses are shown. In a match or at a large table, most losses are small."""
ROOM_ON_THE_GRAPH = 12
"""Named faults add turning points up to this many. The review still counts those that find no room."""
FEWEST_DECISIONS = 8
"""With fewer real choices than this, a game says nothing about its player."""
NEARLY_PERFECT = 0.99
"""A game with a turning point never has its accuracy rounded up to 100%."""
PRAISED_ACCURACY, PRAISED_WORST_LOSS = 0.85, 0.06
LEFT_BY_A_FAULT = 0.9
"""Accuracy is multiplied by this for each oversight, and once for each other kind of fault that is named."""

Ending = Literal["played out", "left", "others left", "stopped"]


@dataclass(frozen=True, slots=True)
class TurningPoint:
    turn: int
    """This counts the seat's own turns, from 1."""
    loss: float
    maker: Maker
    number: int
    """This is the move's place in the game."""
    fault: Fault | None

    @property
    def unaided(self) -> bool:
        return self.maker == "person"

    @property
    def cost(self) -> int:
        return cost_shown(self.loss, self.fault)


def cost_shown(loss: float, fault: Fault | None) -> int:
    """Returns a mistake's cost in whole points, or 0 if none is shown.

    An oversight is a fact, which an estimate would only make light of.
    """
    return max(round(100 * loss), 1) if fault is None or (not fault.oversight and loss >= HALF_A_POINT) else 0


@dataclass(frozen=True, slots=True)
class Shares:
    """The shares lead from an even start to the result, in whole points of chance that add up exactly."""

    start: int
    own_play: int
    others_play: int
    result: int

    @property
    def cards(self) -> int:
        """Returns all that no player's choice explains."""
        return self.result - self.start - self.own_play - self.others_play


@dataclass(frozen=True, slots=True)
class Review:
    """Reviews are stored, so their fields, and those of what they hold, are a format."""

    chances: tuple[float, ...]
    """These are the seat's chances before the deal, at each of its turns, and at the end."""
    parts: tuple[int, ...]
    """This has the round or deal of each of those turns, or 0."""
    turning_points: tuple[TurningPoint, ...]
    """These are the oversights and the costliest moves, in the order of play."""
    faults: tuple[tuple[Fault, int], ...]
    """This has each fault that the review names, with the number of turns in which it was made."""
    shares: Shares
    accuracy: float | None
    """This is the part of a blind player's losses that the seat avoided, less for faults, or None if it had too few
    choices.
    """
    timeouts: int
    lost_cards: int
    ending: Ending
    praised: bool

    @property
    def cost_of_turning_points(self) -> int:
        return sum(point.cost for point in self.turning_points)


def summarise(
    findings: Sequence[Finding], seat: int, sides: Sequence[int], result: float | None, ending: Ending
) -> Review:
    """`result` is the seat's share of the win; a stopped game has none, and ends at the seat's last chance.

    What a computer played in the seat counts among the others' play, and nothing once the seat has left. Moves
    made with a hint or by the clock count toward neither the accuracy nor the named faults.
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
    if (result, ending) == (0, "played out") and own and (fatal := own[-1][1].if_lost):
        own[-1] = (own[-1][0], fatal)
    losses = [finding.loss for _, finding in own]
    result = chance if result is None else result
    others += pending * (ending == "played out")
    # Whoever leaves a game gives up the chance that they had.
    given_up = result - chance
    own_play, others_play = given_up * (ending == "left") - sum(losses), given_up * (ending == "others left") + others
    unaided = [finding for _, finding in own if finding.maker == "person"]
    faults = _named_faults(unaided)
    accuracy, points = _accuracy(unaided, faults), _turning_points(own, faults)
    if accuracy is not None and any(point.unaided for point in points):
        accuracy = min(accuracy, NEARLY_PERFECT)
    # The costs that are shown go into the total as they are rounded, so that they add up to it.
    own_play += sum(point.loss - point.cost / 100 for point in points if point.cost)
    timeouts = len({finding.turn for _, finding in own if finding.maker == "clock"})
    lost_cards = sum(finding.chance is None for _, finding in own)
    clean = ending != "left" and not timeouts and not lost_cards and max(losses, default=0) < PRAISED_WORST_LOSS
    # A turn of several moves is drawn at its worst mistake, so that the graph and the turning point agree.
    drawn = [max(turn, key=lambda finding: finding.loss if finding.mistake else 0) for turn in turns.values()]
    return Review(
        chances=(start, *(finding.chance or 0 for finding in drawn), result),
        parts=tuple(finding.part for finding in drawn),
        turning_points=points,
        faults=tuple(faults.items()),
        shares=Shares(*(round(100 * share) for share in (start, own_play, others_play, result))),
        accuracy=accuracy,
        timeouts=timeouts,
        lost_cards=lost_cards,
        ending=ending,
        praised=clean and not faults and (accuracy or 0) >= PRAISED_ACCURACY,
    )


def _effect(finding: Finding, chance: float, sides: Sequence[int], seat: int) -> float:
    """Returns what another's loss does to the seat. A rival's is shared among the other sides, by their chances."""
    if sides[finding.seat - 1] == sides[seat - 1]:
        return -finding.loss
    if len(set(sides)) == 2:
        return finding.loss
    return finding.loss * chance / max(1 - (finding.chance or 0), chance, 1e-6)


def _named_faults(own: Sequence[Finding]) -> dict[Fault, int]:
    """Oversights come first. Another fault is named if it was repeated, or if it lost clearly."""
    named = {}
    kinds = dict.fromkeys(finding.fault for finding in own if finding.fault)
    for fault in sorted(kinds, key=lambda fault: not fault.oversight):
        made = [finding for finding in own if finding.fault == fault]
        turns = len({finding.turn for finding in made})
        if fault.oversight or turns > 1 or sum(finding.loss for finding in made) >= CLEAR_LOSS:
            named[fault] = turns
    return named


def _accuracy(own: Sequence[Finding], faults: Mapping[Fault, int]) -> float | None:
    if sum(finding.stake > 0 for finding in own) < FEWEST_DECISIONS:
        return None
    avoided = max(1 - sum(finding.loss for finding in own) / sum(finding.stake for finding in own), 0)
    return avoided * LEFT_BY_A_FAULT ** sum(turns if fault.oversight else 1 for fault, turns in faults.items())


def _turning_points(own: Sequence[tuple[int, Finding]], faults: Collection[Fault]) -> tuple[TurningPoint, ...]:
    """The worst case of each named fault has the first claim to room, then every oversight, then the costliest."""
    points = [
        TurningPoint(turn, finding.loss, finding.maker, finding.number, finding.fault)
        for turn, finding in own
        if finding.mistake
    ]
    ranked = sorted(range(len(points)), key=lambda index: -points[index].loss)
    examples = [
        next(index for index in ranked if points[index].fault == fault and points[index].unaided) for fault in faults
    ]
    oversights = [index for index in ranked if (fault := points[index].fault) and fault.oversight]
    clear = sum(point.loss >= CLEAR_LOSS for point in points)
    usual = min(max(clear, FEW_TURNING_POINTS), MOST_TURNING_POINTS)
    costliest = [index for index in ranked[:usual] if points[index].loss >= HALF_A_POINT]
    shown = list(dict.fromkeys(examples + oversights + costliest))[:ROOM_ON_THE_GRAPH]
    return tuple(points[index] for index in sorted(shown))

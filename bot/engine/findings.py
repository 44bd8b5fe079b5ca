"""Going through a finished game, and judging each move from what its maker saw. This runs in worker processes."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any, Generic, Literal

from bot.engine.advice import CLOSE
from bot.engine.base import TABLE, Game, Move, State, View
from bot.engine.computer import BestChance, Computer, Fault, Judgement
from bot.engine.positions import after

Maker = Literal["person", "hint", "clock", "computer"]
"""`hint` is a person who was shown a hint in that turn."""

HALF_A_POINT = 0.005
"""A smaller loss would be rounded to none."""


@dataclass(frozen=True, slots=True)
class Made:
    seat: int
    notation: str
    maker: Maker
    number: int = 0
    """This is the move's place in the game, from 1."""


@dataclass(frozen=True, slots=True)
class Mistake(Generic[Move, View]):
    view: View
    played: Move | None
    """This is None if the better move was a chore that was never made, such as drawing a card."""
    judgement: Judgement[Move]
    reason: object
    faults: Mapping[Move, Fault] = field(default_factory=dict)
    """This has the fault of each judged move that has one."""


@dataclass(frozen=True, slots=True)
class Finding:
    seat: int
    turn: int
    maker: Maker
    chance: float | None
    """This is the seat's chance of winning before the move, or None for a missed chore."""
    loss: float
    stake: float = 0
    """This is what a move picked blindly from those worth trying would have lost."""
    mistake: Mistake[Any, Any] | None = None
    """A mistake is worked out only for the seats that are being reviewed."""
    part: int = 0
    fault: Fault | None = None
    """This is the kind of the move's mistake, if that has a name."""
    if_lost: "Finding | None" = None
    """If the hint took the same risk as this oversight, this finding replaces it where the seat lost before moving
    again.
    """
    number: int = 0
    """This is the number of the move that it is about."""


def examine(
    game: Game[State, Move, View, Any], state: State, moves: Sequence[Made], reviewed: Collection[int]
) -> tuple[State, list[Finding]]:
    """Judge some whole turns of a game, and return the state after them too.

    Raises a `Refusal` if the rules refuse a move.
    """
    decisions: list[tuple[int, Made, View, Move]] = []
    chores: list[Finding] = []
    for made in moves:
        move, before, turn = game.read(made.notation), state, game.turn(state)
        state, _ = game.play(before, made.seat, move)
        if made.seat == TABLE:
            continue
        chores += _missed_chores(game, before, state, made, reviewed)
        if game.simultaneous:
            decisions = [each for each in decisions if (each[0], each[1].seat) != (turn, made.seat)]
        view = game.view(before, made.seat)
        if move not in (game.chore(view), game.forced(view)):
            decisions.append((turn, made, view, move))
        # A move that returns to an earlier position takes back all that came between.
        views, now = [each[2] for each in decisions], game.view(state, made.seat)
        if not game.simultaneous and now in views:
            del decisions[views.index(now) :]
    judged = [_judged(game, *decision, reviewed) for decision in decisions]
    return state, sorted(chores + judged, key=lambda finding: finding.turn)


def examine_turn(
    game: Game[State, Move, View, Any], start: State, earlier: Sequence[Made], turn: Sequence[Made], seat: int
) -> list[Finding]:
    """Returns the seat's findings of one turn, with each that may replace one of them."""
    state = after(game, start, ((made.seat, made.notation) for made in earlier))
    own = [finding for finding in examine(game, state, turn, [seat])[1] if finding.seat == seat]
    return own + [finding.if_lost for finding in own if finding.if_lost]


def _judged(
    game: Game[Any, Move, View, Any], turn: int, made: Made, view: View, move: Move, reviewed: Collection[int]
) -> Finding:
    computer = game.computer
    judgement = computer.judge(view, move)
    loss, stake = judgement.losses[move], fmean(judgement.losses.values())
    finding = Finding(
        made.seat, turn, made.maker, judgement.chance, loss, stake, part=game.part(view), number=made.number
    )
    if made.seat not in reviewed or move == judgement.best:
        return finding
    if _is_oversight(computer, view, move) and _is_oversight(computer, view, judgement.best):
        safe = _without_oversight(computer, view, judgement)
        finding = replace(finding, if_lost=_explained(computer, view, move, safe, finding) if safe else None)
    return _explained(computer, view, move, judgement, finding)


def _explained(
    computer: Computer[Move, View], view: View, move: Move, judgement: Judgement[Move], finding: Finding
) -> Finding:
    """Returns the finding with its mistake added, if the move was one."""
    fault = _fault(computer, view, judgement, move)
    if not fault and finding.loss < CLOSE:
        return finding
    faults = {each: found for each in judgement.losses if (found := _fault(computer, view, judgement, each))}
    mistake = Mistake(view, move, judgement, _why_better(computer, view, judgement.best, move), faults)
    return replace(finding, mistake=mistake, fault=fault)


def _fault(computer: Computer[Move, View], view: View, judgement: Judgement[Move], move: Move) -> Fault | None:
    """An oversight counts unless the best move takes the same risk, and an omission always counts.

    Another fault must lose half a point at even chances. The bar is lower in a game that is nearly decided.
    """
    fault, chance = computer.fault(view, move, judgement.best), judgement.chance
    if fault and fault.oversight:
        return None if _is_oversight(computer, view, judgement.best) else fault
    matters = judgement.losses[move] > HALF_A_POINT * 4 * chance * (1 - chance)
    return fault if fault and (fault.omission or matters) else None


def _is_oversight(computer: Computer[Move, View], view: View, move: Move) -> bool:
    fault = computer.fault(view, move, move)
    return fault is not None and fault.oversight


def _without_oversight(
    computer: Computer[Move, View], view: View, judgement: Judgement[Move]
) -> Judgement[Move] | None:
    """Returns the judgement with the best move that is no oversight taken as the best of all."""
    losses = judgement.losses
    if not (safe := [move for move in losses if not _is_oversight(computer, view, move)]):
        return None
    best = min(safe, key=losses.__getitem__)
    return Judgement(best, judgement.chance, {move: max(loss - losses[best], 0) for move, loss in losses.items()})


def _why_better(computer: Computer[Move, View], view: View, best: Move, played: Move) -> object:
    """Returns why the best move is better.

    A reason that is just as true of the move that was played explains nothing.
    """
    reason = computer.reason(view, best)
    return reason if reason and reason != computer.reason(view, played) else BestChance()


def _missed_chores(
    game: Game[State, Move, View, Any], before: State, later: State, made: Made, reviewed: Collection[int]
) -> Iterator[Finding]:
    """Finds the chores that a move puts out of reach: another seat's, or its maker's own by ending the turn."""
    for seat in range(1, len(game.hands(before)) + 1) if game.waiting(later) else ():
        view = game.view(before, seat)
        if (chore := game.chore(view)) is None:
            continue
        if game.turn(later) > game.turn(before) if seat == made.seat else not game.chore(game.view(later, seat)):
            loss = game.computer.missed_chore(view)
            mistake = Mistake(view, None, Judgement(chore, 0, {chore: 0}), game.computer.reason(view, chore))
            shown = mistake if seat in reviewed else None
            yield Finding(seat, game.turn(before), "person", None, loss, mistake=shown, number=made.number)

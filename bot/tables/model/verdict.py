"""Who won a table, and why. The rules rank the seats; those who left are then put last."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.engine.base import Outcome
from bot.engine.record import Record
from bot.tables.model.table import Ending, PublicDetails


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Seats are given by number, in rising order."""

    winners: tuple[int, ...] = ()
    places: tuple[int, ...] = ()
    """This has the place of each seat's side: 1 is best, and ties share one. It is empty if the game does not count."""
    ended: Ending | None = None
    """This is None if the game was played to its end."""
    resigned: tuple[int, ...] = ()
    away: tuple[int, ...] = ()
    void: bool = False

    @property
    def counts(self) -> bool:
        return bool(self.places)

    @property
    def left(self) -> tuple[int, ...]:
        return tuple(sorted(self.resigned + self.away))


def decide(
    sides: Sequence[int],
    outcome: Outcome,
    *,
    resigned: Collection[int] = (),
    away: Collection[int] = (),
    computers: Collection[int] = (),
) -> Verdict | None:
    """Returns the verdict, or None while the game goes on.

    A leaver never wins, and costs teammates who stayed nothing.
    """
    side_of, left = dict(enumerate(sides, 1)), {*resigned, *away}
    people = side_of.keys() - computers
    holding_out = {side_of[seat] for seat in people if seat not in resigned}
    ended: Ending | None
    if outcome.over:
        ended, places = None, list(outcome.places)
    elif not holding_out and (unbeaten := set(sides) - {side_of[seat] for seat in people}):
        ended, places = "resigned", [1 if side in unbeaten else 2 for side in sides]
    elif people <= left:
        ended, places = "deserted", [1] * len(sides)
    elif len(holding_out) == 1 < len({side_of[seat] for seat in people}):
        ended, places = "resigned", [1 if side in holding_out else 2 for side in sides]
    else:
        return None
    places = _leavers_last(sides, places, {side for seat, side in side_of.items() if seat not in left})
    first = [seat for seat, place in enumerate(places, 1) if place == 1 and seat not in left]
    drawn = outcome.over and not outcome.winners and len({side_of[seat] for seat in first}) > 1
    return Verdict(
        winners=() if drawn or ended == "deserted" else tuple(first),
        places=tuple(places),
        ended=ended,
        resigned=tuple(sorted(resigned)),
        away=tuple(sorted(away)),
    )


def _leavers_last(sides: Sequence[int], places: Sequence[int], stayed: Collection[int]) -> list[int]:
    rank = {side: place if side in stayed else len(sides) + 1 for side, place in zip(sides, places, strict=True)}
    return [1 + sum(other < rank[side] for other in rank.values()) for side in sides]


def verdict_of(table: PublicDetails) -> Verdict:
    """Returns what `decide` said when this table ended, as its seats hold it."""
    seats = list(enumerate(table.seats, 1))
    return Verdict(
        winners=tuple(number for number, seat in seats if seat.won),
        places=tuple(seat.place for seat in table.seats if seat.place),
        ended=table.ended,
        resigned=tuple(number for number, seat in seats if seat.presence == "resigned"),
        away=tuple(number for number, seat in seats if seat.left and seat.presence != "resigned"),
        void=table.void,
    )


def recorded_winners(record: Record, sides: Sequence[int], outcome: Outcome) -> tuple[int, ...]:
    """Returns who won the table that a record came from, given the rules' outcome after its last move."""
    away = [seat for seat, how in record.left.items() if how == "away"]
    gave_up = record.left.keys() - away
    verdict = decide(sides, outcome, resigned=gave_up, away=away, computers=record.computers)
    if record.void or verdict is None or verdict.ended not in (None, record.ended):
        return ()
    return verdict.winners

"""When a table ends, and who then stands where."""

from bot.tables.model import own_play
from bot.tables.model.table import Ending, Table
from bot.tables.model.verdict import Verdict, decide, verdict_of


def stop(table: Table, reason: Ending, now: float) -> None:
    """End a table with no result. One that has already ended stays as it is."""
    if table.is_open:
        table.rated = False
        _close(table, reason, now)


def finish_if_decided(table: Table, now: float) -> None:
    if (table.waiting and not any(seat.left for seat in table.seats)) or _verdict(table) is None:
        return
    for seat in table.seats:
        if not seat.left and own_play.missed_too_many(seat):
            seat.presence = "away"
    verdict = _verdict(table)
    assert verdict is not None
    for (number, seat), place in zip(table.numbered(), verdict.places, strict=True):
        seat.place, seat.won = place, number in verdict.winners
    uncontested = own_play.is_uncontested(table)
    for seat in table.seats:
        seat.counts = not (seat.came_late or (uncontested and not seat.left and seat.place == 1))
    _close(table, verdict.ended, now)


def _verdict(table: Table) -> Verdict | None:
    out = [number for number, seat in table.numbered() if seat.gave_up]
    outcome = table.game.outcome(table.state)
    return decide(table.sides, outcome, resigned=out, away=verdict_of(table).away, computers=table.computers)


def void(table: Table) -> None:
    """Take back a finished table's result. Its moves stay."""
    table.void, table.rated = True, False
    for seat in table.seats:
        seat.place, seat.won, seat.rating = None, False, None


def _close(table: Table, reason: Ending | None, now: float) -> None:
    table.status = "closed" if table.status == "lobby" else "over"
    table.ended, table.ended_at = reason, now
    table.expires_at = table.paused_until = None
    table.votes = ()

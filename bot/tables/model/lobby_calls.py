"""Whom a lobby waits for, and when to tell them."""

from bot.tables.model import agreement, lobby
from bot.tables.model.table import Seat, TableInfo

LOOKED_AWAY_SECONDS = 30
"""Until the host has been still this long, they are taken to be looking, and may yet change the terms again."""
REST_SECONDS = 300
"""A lobby mentions nobody twice in so many seconds, so that coming and going or changing the terms pesters nobody."""


def waited_for(table: TableInfo) -> list[Seat]:
    """Returns the seats that have yet to agree.

    If there are none, it is the host, once others have joined and it can start.
    """
    if table.status != "lobby":
        return []
    ready = lobby.is_ready(table) and len(table.people) > 1 and len(table.seats) >= table.deals_at
    hosts = [seat for seat in table.seats if ready and seat.host and seat.lobby_call != "none"]
    return agreement.undecided(table) or hosts


def due_at(table: TableInfo) -> float | None:
    untold = [seat.lobby_called_at + REST_SECONDS for seat in waited_for(table) if seat.lobby_call != "made"]
    return max(table.host_seen_at + LOOKED_AWAY_SECONDS, *untold) if untold else None


def make(table: TableInfo, now: float) -> None:
    table.lobby_calls += 1
    for seat in waited_for(table):
        seat.lobby_call, seat.lobby_called_at = "made", now


def drop_answered(table: TableInfo) -> None:
    """Whoever is no longer waited for is told afresh the next time."""
    for seat in table.seats:
        if seat.lobby_call == "made" and seat not in waited_for(table):
            seat.lobby_call = "none"

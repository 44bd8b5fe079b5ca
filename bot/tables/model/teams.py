"""Choosing teams, and the order of the seats."""

from random import Random

from bot.engine.cards import cut
from bot.engine.errors import Refusal
from bot.i18n import msg, nmsg
from bot.tables.model.table import Cut, Seat, Table, TableInfo


def choose(table: Table, seat: Seat, team: int, teams: int, players: int) -> None:
    """Put a seat on a team. Team 0 leaves that to the draw."""
    if not teams or not 0 <= team <= teams:
        raise Refusal(msg("This table has no such team now."))
    size = players // teams
    if team and sum(other.team == team and other is not seat for other in table.seats) >= size:
        raise Refusal(nmsg("That team is full: it has {n} player.", "That team is full: it has {n} players.", size))
    seat.team, seat.agreed_teams = team, None


def shuffle(table: Table, teams: int, rng: Random) -> None:
    for place, seat in enumerate(rng.sample(table.seats, len(table.seats))):
        seat.team = place % teams + 1 if teams else 0


def kept(old: TableInfo) -> dict[int, int]:
    """Returns each person's team in a rematch: as they played, if anybody chose one."""
    if max(old.sides) == len(old.seats) or not any(seat.team for seat in old.seats):
        return {}
    return {seat.user_id: side for seat, side in zip(old.seats, old.sides, strict=True) if seat.user_id}


def seat_players(table: Table, teams: int, rng: Random) -> None:
    """In the order of joining, unless there are teams; then the cut turns the circle until the dealer is last.

    A seat's number decides its colour. So where colours were chosen, only the last colour's players cut.
    """
    if table.policy.fixed_seats:
        return
    chosen = any(0 < seat.team <= teams for seat in table.seats)
    if teams:
        table.seats = _by_team(table, rng)
    if table.game.cuts:
        stride, players = teams if chosen else 1, len(table.seats)
        lowest, card = cut(players // stride, rng)
        first = (lowest + 1) * stride
        table.seats, table.cut = table.seats[first:] + table.seats[:first], Cut(players, card)


def _by_team(table: Table, rng: Random) -> list[Seat]:
    """Returns the seats in the order of play. Those who chose a team get it, and the rest are drawn."""
    unplaced = rng.sample(table.seats, len(table.seats))
    placed: list[Seat | None] = []
    for side in table.sides:
        placed.append(chooser := next((seat for seat in unplaced if seat.team == side), None))
        if chooser:
            unplaced.remove(chooser)
    return [seat or unplaced.pop() for seat in placed]

"""Between a cup and its tables: the terms of a game, and what its end means for the match."""

from collections.abc import Mapping, Sequence

from bot.features.cups.model import matches
from bot.features.cups.model.cup import Cup, LiveGame, Match
from bot.tables.model import presence
from bot.tables.model.people import Person
from bot.tables.model.policy import TablePolicy
from bot.tables.model.table import Seat, Table, TableInfo
from bot.tables.model.verdict import verdict_of

KIND = "cup"


def seating(cup: Cup, match: Match) -> list[Person]:
    """Returns the people of a match's next game in the order of play, so partners sit apart."""
    sides = [cup.entrant(seed).members for seed in matches.next_seating(cup, match)]
    return [Person(member.user_id or 0, member.name) for row in zip(*sides, strict=True) for member in row]


def policy(cup: Cup, match: Match, people: Sequence[Person]) -> TablePolicy:
    return TablePolicy(
        kind=KIND,
        cup=cup.id,
        stage=cup.stage(match.round),
        place="thread",
        only_for=tuple(person.user_id for person in people),
        rating="always",
        limited=False,
        hints=False,
        may_abandon=False,
        may_rematch=False,
        fixed_seats=True,
    )


def record(cup: Cup, table: TableInfo) -> None:
    match = next((match for match in cup.matches if match.live and match.live.table_id == table.id), None)
    if match is None or match.live is None or not (verdict := verdict_of(table)).counts:
        matches.record(cup, table.id, {})
        return
    seeds = match.live.seeds
    seats = {seed: table.seats[at :: len(seeds)] for at, seed in enumerate(seeds)}
    matches.record(cup, table.id, dict(zip(seeds, verdict.places, strict=False)), _absent(match, seats))
    for seed, side in seats.items():
        if any(seat.own_turns or not (seat.missed_turns or seat.left) for seat in side):
            cup.entrant(seed).came = True


def _absent(match: Match, seats: Mapping[int, Sequence[Seat]]) -> list[int]:
    """The entrants who lose the whole match by this game, because they never came. Any other forfeit costs one game.

    If everyone stayed away, the match ends, and only someone who led it goes on. Resigning never wins a match.
    """
    everyone = [seat for side in seats.values() for seat in side]
    if not all(seat.left for seat in everyone):
        return [seed for seed, side in seats.items() if not match.games and all(map(_never_came, side))]
    if any(seat.presence == "resigned" for seat in everyone):
        return []
    return [seed for seed in seats if any(match.wins(other) >= match.wins(seed) for other in seats.keys() - {seed})]


def _never_came(seat: Seat) -> bool:
    return seat.left and seat.presence != "resigned" and not seat.own_turns


def yet_to_resign(cup: Cup, game: LiveGame) -> list[int]:
    """Returns those who have left the cup in the middle of this game."""
    return [seed for seed in game.seeds if cup.entrant(seed).out and seed not in game.resigned]


def resign(cup: Cup, game: LiveGame, table: Table, now: float) -> None:
    """Resign the seats of entrants who have left the cup.

    The game stays rated after a withdrawal, but not after a removal.
    """
    for seed in yet_to_resign(cup, game) if table.status == "live" else ():
        table.rated = table.rated and cup.entrant(seed).out != "removed"
        for seat in table.seats[game.seeds.index(seed) :: len(game.seeds)]:
            if seat.user_id and not seat.gave_up:
                presence.resign(table, seat.user_id, now)
                seat.removed = cup.entrant(seed).out == "removed"

"""Reaching the middle or the end of a game without showing every move."""

from bot.tables.model import presence, turns


async def skip_moves(club, stop=None, absent=None):
    """Play the newest table on, in one commit. `stop` cuts the rest of the game as a slice does: -8 leaves eight.

    A computer moves for the `absent` person.
    """

    def skip(table, now):
        rehearsal, moves = table.draft(), []
        while rehearsal.waiting and len(moves) != stop:
            seat = rehearsal.waiting[0]
            moves.append((seat, table.game.computer.choose(rehearsal.view(seat), "easy", club.rng)))
            turns.make(rehearsal, *moves[-1], "person")
        for seat, move in moves[:stop]:
            turns.make(table, seat, move, "computer" if absent and seat == table.number_of(absent.id) else "person")
        for user_id in set(table.people) - {absent and absent.id}:
            presence.heard_from(table, user_id, now)

    await club.change(skip)


async def skip_until(club, reached, table_id=None):
    """Play the newest table, or this one, on in one commit, until `reached(table)`."""

    def skip(table, now):
        while not reached(table):
            seat = table.waiting[0]
            turns.make(table, seat, table.game.computer.choose(table.view(seat), "easy", club.rng), "person")

    await club.change(skip, table_id)


async def play_three_turns(club, table_id=None):
    """Everyone at the newest table, or at this one, takes enough turns for a win to count."""
    await skip_until(club, lambda table: all(seat.own_turns >= 3 for seat in table.seats), table_id)

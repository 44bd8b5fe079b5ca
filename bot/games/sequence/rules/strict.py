"""The printed penalties, which need the house rule `strict`: loss of card, and table talk."""

from dataclasses import replace

from bot.engine.errors import Illegal
from bot.games.sequence.rules.events import CardLost, Forfeited, Penalised
from bot.games.sequence.rules.state import SequenceState
from bot.message import msg


def less(seats: tuple[int, ...], *removed: int | None) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat not in removed)


def owed_after_play(state: SequenceState, seat: int) -> tuple[int, ...]:
    """A card that the seat is still owed for its play before is lost."""
    return (*less(state.owed, seat), seat) if state.strict else ()


def draw(state: SequenceState, seat: int) -> tuple[SequenceState, CardLost | None]:
    if not state.strict:
        raise Illegal(msg("At this table your cards are drawn for you."))
    if seat not in state.owed:
        raise Illegal(
            msg("You are not owed a card: draw once after you play, before the next player has played and drawn.")
        )
    previous = (seat - 2) % state.players + 1
    late = previous if previous in state.owed[: state.owed.index(seat)] else None
    after = replace(state, piles=state.piles.after_draw(seat, state.seed), owed=less(state.owed, seat, late))
    return after, None if late is None else CardLost(late)


def penalise(state: SequenceState, team: int) -> tuple[SequenceState, Penalised]:
    if not state.strict:
        raise Illegal(msg("Table talk is penalised only under the strict rules."))
    if state.players == state.teams:
        raise Illegal(msg("Table talk is penalised only where teams have two or more players."))
    if not 1 <= team <= state.teams:
        raise Illegal(msg("There is no team {team}: this game has {teams} teams.", team=team, teams=state.teams))
    holders = tuple(seat for seat in range(team, state.players + 1, state.teams) if state.piles.hands[seat - 1])
    return replace(state, forfeiting=holders), Penalised(team)


def forfeit(state: SequenceState, seat: int, card: str) -> tuple[SequenceState, Forfeited]:
    if seat not in state.forfeiting:
        raise Illegal(msg("You have no penalty to pay."))
    piles = state.piles.after_discard(seat, card)
    return replace(state, piles=piles, forfeiting=less(state.forfeiting, seat)), Forfeited(seat, card)

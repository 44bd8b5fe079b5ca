"""The printed penalties, which need the house rule `strict`: loss of card, and table talk."""

from dataclasses import replace

from bot.games.errors import Illegal
from bot.games.sequence.events import CardLost, Forfeited, Penalised
from bot.games.sequence.state import SequenceState, discarded, drawn


def owing(state: SequenceState, seat: int) -> SequenceState:
    """With a card owed for the play that the seat has just made. One still owed for its play before is lost."""
    return replace(state, owed=(*_less(state.owed, seat), seat))


def no_longer_owing(state: SequenceState, *seats: int) -> SequenceState:
    return replace(state, owed=_less(state.owed, *seats))


def draw(state: SequenceState, seat: int) -> tuple[SequenceState, CardLost | None]:
    if not state.strict:
        raise Illegal("At this table your cards are drawn for you.")
    if seat not in state.owed:
        raise Illegal("You are not owed a card: draw once after you play, before the next player has played and drawn.")
    previous = (seat - 2) % state.players + 1
    if previous in state.owed[: state.owed.index(seat)]:
        return no_longer_owing(drawn(state, seat), seat, previous), CardLost(previous)
    return no_longer_owing(drawn(state, seat), seat), None


def penalise(state: SequenceState, team: int) -> tuple[SequenceState, Penalised]:
    if not state.strict:
        raise Illegal("Table talk is penalised only under the strict rules.")
    if state.players == state.teams:
        raise Illegal("Table talk is penalised only where teams have two or more players.")
    if not 1 <= team <= state.teams:
        raise Illegal(f"There is no team {team}: this game has {state.teams} teams.")
    holders = tuple(seat for seat in range(team, state.players + 1, state.teams) if state.hands[seat - 1])
    return replace(state, forfeiting=holders), Penalised(team)


def forfeit(state: SequenceState, seat: int, card: str) -> tuple[SequenceState, Forfeited]:
    if seat not in state.forfeiting:
        raise Illegal("You have no penalty to pay.")
    return replace(discarded(state, seat, card), forfeiting=_less(state.forfeiting, seat)), Forfeited(seat, card)


def _less(seats: tuple[int, ...], *removed: int) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat not in removed)

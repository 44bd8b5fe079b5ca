"""From final scores to an outcome."""

from collections.abc import Sequence

from bot.engine.base import Outcome


def ranked(scores: Sequence[int], *, lowest_wins: bool = False) -> Outcome:
    """Returns the outcome of a finished game in which equal scores share a place."""
    merits = [-score if lowest_wins else score for score in scores]
    places = tuple(1 + sum(other > merit for other in merits) for merit in merits)
    winners = tuple(seat for seat, place in enumerate(places, 1) if place == 1)
    return Outcome(over=True, scores=tuple(scores), winners=winners, places=places)

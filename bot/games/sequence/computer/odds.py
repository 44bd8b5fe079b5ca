"""What a player believes about the cards that it cannot see. The figures are weights tuned by self-play."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain

from bot.games.cards import DECK
from bot.games.sequence.view import SequenceView

# By how many copies of the card are unseen: none, one or two. With none, a jack can still fill the square.
_ALONE = (0.09, 0.13, 0.25)
_WITH_TEAMMATES = (0.13, 0.28, 0.42)
_RIVAL = (0.06, 0.55, 1.0)


@dataclass(frozen=True, slots=True)
class Odds:
    own: Mapping[str, float]
    """For each card, how far the team can count on playing it: 1 for a card in hand."""
    rival: Mapping[str, float]
    """For each card, how much a rival's playing it is to be feared."""
    just_played: int | None = None
    """The square of the only rival's last play. A four of theirs elsewhere is one that they could not complete."""


def guessed(view: SequenceView) -> Odds:
    """Any card might turn up anywhere."""
    own = dict.fromkeys(DECK, 0.9 * _own_weights(view)[2]) | dict.fromkeys(view.hand, 1.0)
    return Odds(own, dict.fromkeys(DECK, 0.85))


def counted(view: SequenceView) -> Odds:
    """From the copies of each card that are in neither the hand nor the discards, and from the rival's last play."""
    seen = Counter(chain(view.hand, *view.discards))
    weights = _own_weights(view)
    own = {card: weights[2 - seen[card]] for card in DECK} | dict.fromkeys(view.hand, 1.0)
    rival = {card: _RIVAL[2 - seen[card]] for card in DECK}
    return Odds(own, rival, view.last.square if view.last and view.players == 2 else None)


def _own_weights(view: SequenceView) -> tuple[float, ...]:
    return _ALONE if view.players == view.teams else _WITH_TEAMMATES

"""What a play is worth to `normal`: the change in every open five, weighed by the odds of filling its gaps."""

from math import prod

from bot.games.sequence.computer.prospects import Gaps, Prospects, prospects, wins
from bot.games.sequence.rules.board import FACES, ONE_EYED, SQUARES_OF, TWO_EYED, Five
from bot.games.sequence.rules.fives import apart
from bot.games.sequence.rules.moves import PlayCard
from bot.games.sequence.rules.view import SequenceView

# All were tuned by self-play. An open five is worth this, by its number of gaps, before the odds of filling them.
_OWN_FIVE = {1: 80, 2: 17, 3: 7, 4: 3, 5: 1.1}
_RIVAL_FIVE = {1: 500, 2: 5, 3: 1, 4: 0.45, 5: 0.4}
# These are the odds of filling a gap whose card is not in hand.
_ALONE, _WITH_TEAMMATES, _RIVAL_ODDS = 0.25, 0.42, 0.85
# These factors multiply a five's worth.
_ALL_IN_HAND = 5
_JACK_IN_HAND = 2.5
_WINNING_FOUR = 5
# These amounts are on the same scale as a five's worth.
_WIN = 20_000
_SEQUENCE = 3000
_TWO_EYED_JACK = 2000
_ONE_EYED_JACK = 40
_CARD_GONE = 0.13
"""These are the odds that a card's other square is filled, once the card has been played."""


class Appraisal:
    def __init__(self, view: SequenceView) -> None:
        self._view = view
        self._own, self._rivals = prospects(view)
        unheld = 0.9 * (_ALONE if view.players == view.teams else _WITH_TEAMMATES)
        self._own_odds = [1.0 if face in view.hand else unheld for face in FACES]
        self._lacking = _JACK_IN_HAND if any(jack in view.hand for jack in TWO_EYED) else 1

    def of_play(self, play: PlayCard) -> float:
        if play.card in ONE_EYED:
            return self._clearing(play.square) - _ONE_EYED_JACK
        cost = _TWO_EYED_JACK if play.card in TWO_EYED else self._forgone(play)
        return self._building(play) + self._blocking(play.square) - cost

    def of_card(self, card: str) -> float:
        """Returns what it is worth to keep a card."""
        if card in TWO_EYED or card in ONE_EYED:
            return _TWO_EYED_JACK if card in TWO_EYED else _ONE_EYED_JACK
        plays = [PlayCard(card, square) for square in SQUARES_OF[card] if not self._view.chips[square]]
        return max((self._building(play) + self._blocking(play.square) for play in plays), default=-1)

    def _building(self, play: PlayCard) -> float:
        fives = self._own.through(play.square)
        made = [five for five, gaps in fives if len(gaps) == 1]
        if not made:
            return sum(self._worth(_less(gaps, play.square)) - self._worth(gaps) for _, gaps in fives)
        if wins(self._view, play.square):
            return _WIN
        sequence = next((five for five in made if (five[0], five[-1]) == play.ends), made[0])
        return _SEQUENCE + self._left_beside(sequence)

    def _left_beside(self, sequence: Five) -> float:
        """Returns the worth of the fives that could share one square with a new sequence."""
        return sum(
            self._worth(_less(gaps, shared))
            for shared in sequence
            for five, gaps in self._own.through(shared)
            if apart(five, sequence)
        )

    def _blocking(self, square: int) -> float:
        return sum(self._threat(rival, gaps) for rival in self._rivals for _, gaps in rival.through(square))

    def _clearing(self, square: int) -> float:
        owner = next(rival for rival in self._rivals if rival.team == self._view.chips[square])
        broken = sum(self._threat(owner, _less(gaps, square)) for _, gaps in owner.through(square))
        opened = sum(self._worth(gaps) for _, gaps in self._own.through(square))
        return broken + opened - self._blocking(square)

    def _forgone(self, play: PlayCard) -> float:
        """Returns what the card would have done for the fives through its other square."""
        (other,) = _less(SQUARES_OF[play.card], play.square)
        if self._view.chips[other] or self._view.hand.count(play.card) == 2:
            return 0
        return sum(self._worth(gaps) - self._worth(gaps, _CARD_GONE) for _, gaps in self._own.through(other))

    def _worth(self, gaps: Gaps, doubt: float = 1) -> float:
        odds = doubt * prod([self._own_odds[gap] for gap in gaps])
        return _OWN_FIVE[len(gaps)] * (_ALL_IN_HAND if odds == 1 else odds * self._lacking)

    def _threat(self, rival: Prospects, gaps: Gaps) -> float:
        threat = _RIVAL_FIVE[len(gaps)] * prod([_RIVAL_ODDS] * len(gaps))
        if len(gaps) == 1 and self._view.score(rival.team) == self._view.needed - 1:
            threat *= _WINNING_FOUR
        return threat


def _less(squares: tuple[int, ...], square: int) -> tuple[int, ...]:
    place = squares.index(square)
    return squares[:place] + squares[place + 1 :]

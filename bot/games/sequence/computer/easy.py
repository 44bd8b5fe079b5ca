"""Two players that look at the board alone, and never at the rest of their hand. Each rates a list of plays."""

from bot.games.sequence.computer.prospects import Prospects, length_with, prospects
from bot.games.sequence.rules.board import JACKS, ONE_EYED, SIDE
from bot.games.sequence.rules.moves import PlayCard
from bot.games.sequence.rules.view import SequenceView

_STOPPING_A_FOUR = 4.5
"""The easy player values stopping a four above making a four, and below making a sequence."""

# Greedy counts this for each five that it brings to so many squares, or keeps a rival from bringing to so many.
_BUILDING = {1: 1, 2: 4, 3: 16, 4: 64, 5: 1000}
_BLOCKING = {1: 0, 2: 3, 3: 12, 4: 48, 5: 500}
_JACK = 400


def easy(view: SequenceView, plays: list[PlayCard]) -> list[float]:
    """Lengthens its longest line, with a jack if that is quicker, and notices a rival only at four."""
    own, rivals = prospects(view)

    def rating(play: PlayCard) -> float:
        if play.card in ONE_EYED:
            owner = next(rival for rival in rivals if rival.team == view.chips[play.square])
            return _STOPPING_A_FOUR if owner.longest(play.square) == 4 else -1
        stops = any(rival.longest(play.square) == 5 for rival in rivals)
        return max(_noticed(own, play.square), _STOPPING_A_FOUR * stops) - (play.card in JACKS) / 10

    return [rating(play) for play in plays]


def _noticed(own: Prospects, square: int) -> int:
    """Returns `longest` as a newcomer sees it, who overlooks a diagonal until it can be completed."""
    seen = (gaps for five, gaps in own.through(square) if len(gaps) == 1 or five[1] - five[0] in (1, SIDE))
    return max(map(length_with, seen), default=0)


def greedy(view: SequenceView, plays: list[PlayCard]) -> list[float]:
    """Adds up the fives that a play builds and blocks, and keeps jacks for making a sequence or stopping a four."""
    own, rivals = prospects(view)

    def rating(play: PlayCard) -> float:
        square = play.square
        if play.card in ONE_EYED:
            owner = next(rival for rival in rivals if rival.team == view.chips[square])
            return sum(_BLOCKING[length_with(gaps) + 1] for _, gaps in owner.through(square)) - _JACK
        built = sum(_BUILDING[length_with(gaps)] for _, gaps in own.through(square))
        blocked = sum(_BLOCKING[length_with(gaps)] for rival in rivals for _, gaps in rival.through(square))
        return built + blocked - _JACK * (play.card in JACKS)

    return [rating(play) for play in plays]

"""What kind of mistake a play is."""

from collections import Counter
from itertools import chain

from bot.engine.computer import WIN_PASSED_UP, Fault
from bot.games.sequence.computer.prospects import winning_squares
from bot.games.sequence.computer.reasons import Stops, reason
from bot.games.sequence.rules.board import FACES, JACKS, ONE_EYED, TWO_EYED, Chips
from bot.games.sequence.rules.legal import plays
from bot.games.sequence.rules.moves import PlayCard, SequenceMove
from bot.games.sequence.rules.view import SequenceView

WIN_LEFT_OPEN = Fault("win left open", oversight=True)
LINE_LEFT_OPEN = Fault("line left open")
JACK_WASTED = Fault("jack wasted")

_COPIES = 2
_LONG_LINE = 3


def fault(view: SequenceView, move: SequenceMove, best: SequenceMove) -> Fault | None:
    if not (isinstance(move, PlayCard) and isinstance(best, PlayCard)):
        return None
    if found := oversight(view, move):
        return found
    if move.card in JACKS and best.card not in JACKS:
        return JACK_WASTED
    match reason(view, best):
        case Stops(five=five, length=length) if length >= _LONG_LINE and move.square not in five:
            return LINE_LEFT_OPEN
    return None


def oversight(view: SequenceView, play: PlayCard) -> Fault | None:
    options, winning = plays(view), winning_squares(view, view.chips, view.team)
    if any(option.square in winning for option in options):
        return None if play.square in winning else WIN_PASSED_UP
    stoppable = _leaves_a_win(view, play) and not all(_leaves_a_win(view, option) for option in options)
    return WIN_LEFT_OPEN if stoppable else None


def _leaves_a_win(view: SequenceView, play: PlayCard) -> bool:
    chip = 0 if play.card in ONE_EYED else view.team
    return bool(threats(view, (*view.chips[: play.square], chip, *view.chips[play.square + 1 :])))


def threats(view: SequenceView, chips: Chips) -> set[int]:
    """Returns the squares on which a rival would win with a card that the seat cannot account for."""
    rivals = (team for team in range(1, view.teams + 1) if team != view.team)
    squares = {square for team in rivals for square in winning_squares(view, chips, team)}
    seen = Counter(chain(view.hand, *view.discards) if squares else ())
    return {square for square in squares if any(seen[card] < _COPIES for card in (FACES[square], *TWO_EYED))}

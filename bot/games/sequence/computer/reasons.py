"""One true reason for a move. A five's length counts the corner in it."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.deck import Cards
from bot.games.sequence.computer.prospects import Gaps, Prospects, length_with, prospects, wins
from bot.games.sequence.rules.board import FACES, JACKS, ONE_EYED, Five
from bot.games.sequence.rules.moves import Draw, Pass, PlayCard, SequenceMove, Trade
from bot.games.sequence.rules.view import SequenceView


@dataclass(frozen=True, slots=True)
class Wins:
    pass


@dataclass(frozen=True, slots=True)
class Completes:
    five: Five


@dataclass(frozen=True, slots=True)
class Builds:
    five: Five
    length: int
    in_hand: Cards
    """These other cards of the hand fill the five's gaps."""


@dataclass(frozen=True, slots=True)
class Stops:
    """A chip blocks a rival's five, or a jack takes one out of it."""

    how: Literal["blocks", "breaks"]
    five: Five
    length: int


@dataclass(frozen=True, slots=True)
class Clears:
    """A jack frees a square for a card in hand."""

    square: int


@dataclass(frozen=True, slots=True)
class Reopens:
    """A jack takes the only rival chip out of a five of the team's."""

    five: Five
    length: int


@dataclass(frozen=True, slots=True)
class Dead:
    card: str


@dataclass(frozen=True, slots=True)
class Owed:
    pass


@dataclass(frozen=True, slots=True)
class Stuck:
    pass


Reason = Wins | Completes | Builds | Stops | Clears | Reopens | Dead | Owed | Stuck


def reason(view: SequenceView, move: SequenceMove) -> Reason | None:
    match move:
        case PlayCard(card, square) if card in ONE_EYED:
            return _for_removing(view, square)
        case PlayCard():
            return _for_placing(view, move)
        case Trade(card):
            return Dead(card)
        case Draw():
            return Owed()
        case Pass():
            return Stuck()
    return None


def _for_placing(view: SequenceView, play: PlayCard) -> Reason | None:
    own, rivals = prospects(view)
    if made := [five for five, gaps in own.through(play.square) if len(gaps) == 1]:
        named = next((five for five in made if (five[0], five[-1]) == play.ends), made[0])
        return Wins() if wins(view, play.square) else Completes(named)
    builds = max(
        (_building(view, play, five, gaps) for five, gaps in own.through(play.square)), key=_reach, default=None
    )
    length, five = max(_longest(rival, play.square) for rival in rivals)
    reach = _reach(builds)[0] if builds else 0
    if length > 1 and (length == 4 or length >= reach):
        return Stops("blocks", five, length)
    return builds if reach > 1 else None


def _building(view: SequenceView, play: PlayCard, five: Five, gaps: Gaps) -> Builds:
    faces = {FACES[gap] for gap in gaps if gap != play.square} - {play.card, *JACKS}
    return Builds(five, length_with(gaps), tuple(card for card in dict.fromkeys(view.hand) if card in faces))


def _reach(builds: Builds) -> tuple[int, int]:
    return builds.length + len(builds.in_hand), builds.length


def _longest(team: Prospects, square: int) -> tuple[int, Five]:
    """Returns how many other squares the team holds in its best five through a square, and then that five."""
    return max(((length_with(gaps) - 1, five) for five, gaps in team.through(square)), default=(0, ()))


def _for_removing(view: SequenceView, square: int) -> Reason | None:
    theirs, their_five = _longest(Prospects(view, view.chips[square]), square)
    ours, our_five = _longest(Prospects(view, view.team), square)
    if theirs < 3 and FACES[square] in view.hand:
        return Clears(square)
    if theirs and theirs + 1 >= ours:
        return Stops("breaks", their_five, theirs + 1)
    return Reopens(our_five, ours) if ours > 1 else None

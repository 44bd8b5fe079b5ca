"""One true reason for a move. A line's length counts the corner in it."""

from bot.games.cards import pretty
from bot.games.phrases import all_of
from bot.games.sequence.board import COLUMNS, FACES, JACKS, ONE_EYED, SIDE, TWO_EYED, Five, five_name, square_name
from bot.games.sequence.computer.prospects import Gaps, Prospects, length_with, prospects, wins
from bot.games.sequence.moves import Draw, Forfeit, Pass, Penalty, PlayCard, SequenceMove, Trade
from bot.games.sequence.view import TEAM_NAMES, SequenceView

_NUMBERS = {2: "two", 3: "three", 4: "four"}


def reason(view: SequenceView, move: SequenceMove) -> str:
    match move:
        case PlayCard(card, square) if card in ONE_EYED:
            return _for_removing(view, square)
        case PlayCard():
            return _for_placing(view, move)
        case Trade(card):
            return f"Both {pretty(card)} squares are covered, and trading it costs no turn."
        case Pass():
            return "You have nothing to play or trade."
        case Draw():
            return "You lose the card if you do not draw it in time."
        case Forfeit(card) if card in view.dead:
            return f"{pretty(card)} is dead anyway."
        case Forfeit() | Penalty():
            return "Table talk costs each player of the team a card."


def _for_placing(view: SequenceView, play: PlayCard) -> str:
    own, rivals = prospects(view)
    made = [five for five, gaps in own.through(play.square) if len(gaps) == 1]
    if made and wins(view, play.square):
        return "Wins the game."
    if made:
        return f"Completes the sequence {five_name(play.ends or made[0])}."
    built, building = _building(view, own, play)
    blocked, blocking = max(_blocking(rival, play.square) for rival in rivals)
    deed = blocking if blocked >= max(built, 2) else building
    keeps = play.card not in JACKS and any(jack in view.hand for jack in TWO_EYED)
    return f"{deed}, and keeps your jack." if keeps else f"{deed}."


def _building(view: SequenceView, own: Prospects, play: PlayCard) -> tuple[int, str]:
    """The length of the best line that a play adds to, and the words for it."""

    def in_hand(gaps: Gaps) -> list[str]:
        faces = {FACES[gap] for gap in gaps if gap != play.square} - {play.card}
        return [card for card in dict.fromkeys(view.hand) if card in faces]

    fives = own.through(play.square)
    if not fives:
        return 0, f"Spends {pretty(play.card)} for a new card"
    five, gaps = min(fives, key=lambda each: (len(each[1]) - len(in_hand(each[1])), len(each[1])))
    length = length_with(gaps)
    deed = f"Makes {_NUMBERS[length]} of five {_where(five)}" if length > 1 else f"Starts a line {_where(five)}"
    return length, f"{deed}, where you also hold {all_of(map(pretty, in_hand(gaps)))}" if in_hand(gaps) else deed


def _blocking(rival: Prospects, square: int) -> tuple[int, str]:
    """The length of the rival's best line that a chip would block, and the words for it."""
    length, five = max(((length_with(gaps) - 1, five) for five, gaps in rival.through(square)), default=(0, ()))
    return (length, f"Blocks {TEAM_NAMES[rival.team]}'s {_NUMBERS[length]} {_where(five)}") if length > 1 else (0, "")


def _for_removing(view: SequenceView, square: int) -> str:
    owner = Prospects(view, view.chips[square])
    length, five = max(((length_with(gaps), five) for five, gaps in owner.through(square)), default=(0, ()))
    if length < 4 and FACES[square] in view.hand:
        return f"Clears {square_name(square)} for your {pretty(FACES[square])}."
    if length > 1 and length >= Prospects(view, view.team).longest(square) - 1:
        return f"Breaks {TEAM_NAMES[owner.team]}'s {_NUMBERS[length]} {_where(five)}."
    if fives := Prospects(view, view.team).through(square):
        return f"Opens a line for you {_where(min(fives, key=lambda each: len(each[1]))[0])}."
    return f"Takes a {TEAM_NAMES[owner.team]} chip off the board."


def _where(five: Five) -> str:
    if five[1] - five[0] == 1:
        return f"in row {five[0] // SIDE + 1}"
    if five[1] - five[0] == SIDE:
        return f"in column {COLUMNS[five[0] % SIDE]}"
    return f"on the diagonal {five_name(five)}"

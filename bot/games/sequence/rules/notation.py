"""Moves as text: `play 7S G1 C1-G1`, `dead 7S`, `pass`, `draw`, `penalty 2`, `forfeit 7S`."""

import re

from bot.engine.errors import Malformed
from bot.engine.reading import CARD, read_card
from bot.games.sequence.rules.board import SQUARE_NAMED, five_name, square_name
from bot.games.sequence.rules.moves import Draw, Forfeit, Pass, Penalty, PlayCard, SequenceMove, Trade
from bot.message import msg

_SQUARE = r"([A-J] ?(?:10|[1-9T]))"
_PLAY = re.compile(rf"PLAY ?({CARD}) ?{_SQUARE}(?: ?{_SQUARE} ?- ?{_SQUARE})?")
_GIVE_UP = re.compile(rf"(DEAD|FORFEIT) ?({CARD})")
_PENALTY = re.compile(r"PENALTY ?([0-9])")
_USAGE = {
    "PLAY": msg("Name a card and a square from A1 to J10, as in `play 7S G1`; to choose a five, `play 7S G1 C1-G1`."),
    "DEAD": msg("Name one card to trade, as in `dead 7S`."),
    "FORFEIT": msg("Name one card to give up, as in `forfeit 7S`."),
    "PENALTY": msg("Name a team by its number, as in `penalty 2`."),
    "": msg("That is not a Sequence move: try `play 7S G1`, `dead 7S`, `pass`, `draw` or `forfeit 7S`."),
}
"""This says how to write a move, by the verb that the text starts with."""


def parse(tidied: str) -> SequenceMove:
    if found := _PLAY.fullmatch(tidied):
        return PlayCard(read_card(found[1]), _read_square(found[2]), _read_ends(found[3], found[4]))
    if found := _GIVE_UP.fullmatch(tidied):
        return (Trade if found[1] == "DEAD" else Forfeit)(read_card(found[2]))
    if found := _PENALTY.fullmatch(tidied):
        return Penalty(int(found[1]))
    if tidied in ("PASS", "DRAW"):
        return Pass() if tidied == "PASS" else Draw()
    raise Malformed(_USAGE[next(filter(tidied.startswith, _USAGE))])


def as_play(tidied: str) -> str:
    """Turn a card and a square, in either order and with or without the verb, into notation.

    Other text stays as it is.
    """
    tidied = re.sub(rf"^((?:PLAY )?{CARD}) ?- ?", r"\1 ", tidied)
    if found := re.fullmatch(rf"(?:PLAY ?)?{_SQUARE} ?({CARD})(.*)", tidied):
        return f"PLAY {found[2]} {found[1]}{found[3]}"
    return f"PLAY {tidied}" if re.match(CARD, tidied) else tidied


def _read_square(text: str) -> int:
    return SQUARE_NAMED[text.replace(" ", "").replace("T", "10")]


def _read_ends(one: str | None, other: str | None) -> tuple[int, int] | None:
    if one is None or other is None:
        return None
    first, last = sorted((_read_square(one), _read_square(other)))
    return first, last


def write(move: SequenceMove) -> str:
    match move:
        case PlayCard(card, square, ends):
            return f"play {card} {square_name(square)}" + (f" {five_name(ends)}" if ends else "")
        case Trade(card):
            return f"dead {card}"
        case Pass():
            return "pass"
        case Draw():
            return "draw"
        case Penalty(team):
            return f"penalty {team}"
        case Forfeit(card):
            return f"forfeit {card}"

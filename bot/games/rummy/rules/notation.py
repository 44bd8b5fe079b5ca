"""Moves as text."""

import re

from bot.engine.cards import JOKER
from bot.engine.reading import CARD, read_card, read_cards
from bot.games.rummy.rules.moves import DRAW, TAKE, UNDO, Add, Discard, End, Lay, Move, Swap, Undo
from bot.games.rummy.rules.refusals import NotAMove

_BARE: dict[str, Move] = {"DRAW": DRAW, "TAKE": TAKE, "UNDO": UNDO}
_ENDS: dict[str | None, End] = {"LOW": "low", "HIGH": "high"}
_CARDS = rf"((?: ?{CARD})+)"
_TARGET = rf" ?#?([0-9]+) ?({CARD})"
_VERBS = ("MELD", "ADD", "SWAP", "DISCARD", *_BARE)


def parse(text: str) -> Move:
    if text in _BARE:
        return _BARE[text]
    if found := re.fullmatch(f"MELD{_CARDS}", text):
        return Lay(read_cards(found[1]))
    if found := re.fullmatch(f"ADD{_TARGET} ?(LOW|HIGH)?", text):
        return Add(int(found[1]), read_card(found[2]), _ENDS.get(found[3]))
    if found := re.fullmatch(f"SWAP{_TARGET}", text):
        return Swap(int(found[1]), read_card(found[2]))
    if found := re.fullmatch(f"DISCARD{_CARDS}", text):
        return Discard(tuple(sorted(read_cards(found[1]), key=lambda card: card != JOKER)))
    raise NotAMove(next(filter(text.startswith, _VERBS), ""))


def write(move: Move) -> str:
    match move:
        case Lay(cards):
            return f"meld {' '.join(cards)}"
        case Add(number, card, end):
            return f"add {number} {card} {end or ''}".rstrip()
        case Swap(number, card):
            return f"swap {number} {card}"
        case Discard(cards):
            return f"discard {' '.join(cards)}"
        case Undo():
            return "undo"
    return move.kind

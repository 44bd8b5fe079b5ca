"""Moves as text."""

import re

from bot.engine.cards import JOKER
from bot.engine.errors import Malformed
from bot.engine.reading import CARD, read_card, read_cards
from bot.games.rummy.rules.moves import DRAW, TAKE, UNDO, Add, Discard, End, Lay, Move, Swap, Undo
from bot.message import msg

_BARE: dict[str, Move] = {"DRAW": DRAW, "TAKE": TAKE, "UNDO": UNDO}
_ENDS: dict[str | None, End] = {"LOW": "low", "HIGH": "high"}
_CARDS = rf"((?: ?{CARD})+)"
_TARGET = rf" ?#?([0-9]+) ?({CARD})"
_USAGE = {
    "MELD": msg("Write `meld` and then its cards, like `meld 6S 7S 8S`."),
    "ADD": msg("Write `add`, the meld's number and one card, like `add 2 9S` or `add 2 JK low`."),
    "SWAP": msg("Write `swap`, the meld's number and one card, like `swap 2 7S`."),
    "DISCARD": msg("Write `discard` and then the card, like `discard 4D`, or `discard JK 4D` to cover a joker."),
    **{verb: msg("Write `{verb}` with nothing after it.", verb=verb.lower()) for verb in _BARE},
    "": msg("A Rummy move is `draw`, `take`, `meld 6S 7S 8S`, `add 2 9S`, `swap 2 7S`, `undo` or `discard 4D`."),
}
"""This says how to write a move, by the verb that the text starts with."""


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
    raise Malformed(_USAGE[next(filter(text.startswith, _USAGE))])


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

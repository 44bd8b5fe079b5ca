"""Reading moves as people type them on a phone."""

import re
import unicodedata

from bot.engine.cards import JOKER
from bot.engine.deck import Cards
from bot.engine.errors import Malformed
from bot.message import COURT_LETTERS, msg

LONGEST_MOVE = 200

CARD = r"(?:JOKER|JK|(?:10|[2-9ATJQK]) ?[SHDC])"
"""This pattern matches one playing card in tidied text. Join patterns with ` ?`, since spaces are optional."""

_SUIT_SPELLINGS = {"S": "♠♤", "H": "♥♡❤", "D": "♦♢", "C": "♣♧"}
_SUIT_OF = {symbol: suit for suit, symbols in _SUIT_SPELLINGS.items() for symbol in symbols}
_TRANSLATION = str.maketrans(
    dict.fromkeys("\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys(",、،·", " ")
    | {"🃏": " JK "}
)
_SUITS_AS_LETTERS = str.maketrans(_SUIT_OF)
_EMOJI_NAME = re.compile(r":(?:(S)PADES|(H)EARTS?|(D)IAMONDS|(C)LUBS):")
_SYMBOL, _RANK = f"[{''.join(_SUIT_OF)}]", "(?:10|[2-9ATJQK])"
_RANK_FIRST = re.compile(rf"(?<![A-Z0-9]){_RANK}{_SYMBOL}")
_SUIT_FIRST = re.compile(rf"({_SYMBOL})({_RANK})(?!\d)")
_RANK_FIRST_OR_NOT = re.compile(rf"(?P<card>{_RANK} ?{_SYMBOL})|(?P<suit>{_SYMBOL}) ?(?P<rank>10|[1-9ATJQK])")


def tidy(text: str) -> str:
    """Returns the text in upper case, with each suit as a letter after its rank, plain hyphens, no commas and single
    spaces.
    """
    if len(text) > LONGEST_MOVE:
        raise Malformed(
            msg("A move is at most {limit} characters; that one has {length}.", limit=LONGEST_MOVE, length=len(text))
        )
    text = unicodedata.normalize("NFKC", text).upper().translate(_TRANSLATION)
    text = _EMOJI_NAME.sub(lambda name: _SUIT_SPELLINGS[name[name.lastindex or 0]][0], " ".join(text.split()))
    return " ".join((text if text.isascii() else _ranks_first(text).translate(_SUITS_AS_LETTERS)).split())


def _ranks_first(text: str) -> str:
    """`♥3` is the three of hearts. Left as it is, it would turn into the square H3."""
    suits = len(re.findall(_SYMBOL, text))
    if len(_RANK_FIRST.findall(text)) == suits:
        return _RANK_FIRST.sub(r"\g<0> ", text)
    if len(_SUIT_FIRST.findall(text)) == suits:
        return _SUIT_FIRST.sub(r" \2\1 ", text)
    return _RANK_FIRST_OR_NOT.sub(lambda found: found["card"] or f" {found['rank']}{found['suit']} ", text)


def read_card(text: str) -> str:
    """Returns the record's spelling of text that matched `CARD`."""
    text = text.replace(" ", "")
    return JOKER if text in ("JOKER", JOKER) else text.replace("T", "10")


def read_cards(text: str) -> Cards:
    """Returns every card in text that matched a row of `CARD`s."""
    return tuple(read_card(card) for card in re.findall(CARD, text))


def with_english_letters(text: str, language: str) -> str:
    """Returns typed text with that language's court cards as the notation has them: `D♠` and `DS` become queens."""
    if (letters := COURT_LETTERS.get(language)) is None:
        return text
    suit = f"{_SYMBOL}[\ufe0e\ufe0f]?"
    before_suit = rf"(?<![A-Z0-9])[{letters}](?= ?(?:{_SYMBOL}|:(?:SPADES|HEARTS?|DIAMONDS|CLUBS):)|[SHDC](?![A-Z]))"
    after_suit = rf"{suit}[{letters}](?![A-Z0-9])"
    english = str.maketrans(letters + letters.lower(), "JQK" * 2)
    return re.sub(f"{before_suit}|{after_suit}", lambda found: found[0].translate(english), text, flags=re.IGNORECASE)

"""5211's cards and colours in words."""

import re
from functools import lru_cache

from bot.engine.deck import Cards
from bot.games.five211.rules.cards import KODODOS, colour_of, is_kododo, value_of
from bot.i18n import ENGLISH, Language, msg
from bot.i18n.folding import spellings

SWATCHES = {"B": "🟦", "G": "🟩", "Y": "🟨", "O": "🟧", "P": "🟪", KODODOS: "🦎"}
_SIGNS = {"B": "●", "G": "▲", "Y": "★", "O": "■", "P": "◆"}
_COLOURS = {"B": msg("blue"), "G": msg("green"), "Y": msg("yellow"), "O": msg("orange"), "P": msg("purple")}


@lru_cache(maxsize=64)
def colour_name(colour: str, lang: Language) -> str:
    return lang.say(_COLOURS[colour])


@lru_cache(maxsize=512)
def card_name(card: str, lang: Language) -> str:
    """Returns text such as `blue 2`, `green Kododo`."""
    colour = colour_name(colour_of(card), lang)
    if is_kododo(card):
        return lang.tr("{colour} Kododo", colour=colour)
    return lang.tr("{colour} {value}", colour=colour, value=value_of(card))


def card_names(cards: Cards, lang: Language) -> str:
    return ", ".join(card_name(card, lang) for card in cards)


@lru_cache(maxsize=1024)
def pick_label(cards: Cards, lang: Language) -> str:
    """Returns text such as `🟦 Blue 3 + 🟩 Green Kododo`."""
    return " + ".join(f"{SWATCHES[colour_of(card)]} {capital(card_name(card, lang))}" for card in cards)


def read_card_names(text: str, lang: Language) -> str:
    """Returns upper-case text with each card's name as its notation: `YELLOW 2` and `2 YELLOW` become `Y2`."""
    names = {
        spelling.upper(): colour
        for colour in _COLOURS
        for language in (ENGLISH, lang)
        for spelling in (*spellings(colour_name(colour, language)), SWATCHES[colour])
    }
    names |= {
        each.upper(): "1"
        for language in (ENGLISH, lang)
        for each in spellings(language.tr("{colour} Kododo", colour=""))
    }
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    compact = re.sub(r"([BGYOP])\1", r"\1", re.sub(pattern, lambda name: names[name[0]], text).replace(" ", ""))
    return re.sub(r"(\d)([BGYOP])", r"\2\1", compact) if compact[:1].isdigit() else compact


def with_sign(card: str, lang: Language) -> str:
    """Returns a card with its colour's sign, as the picture has it: the initial in English, and else a shape."""
    return card if lang.code == "en" else _SIGNS[colour_of(card)] + card[1:]


def pretty_all(cards: Cards, lang: Language) -> str:
    return " ".join(SWATCHES[colour_of(card)] + with_sign(card, lang) for card in cards)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]

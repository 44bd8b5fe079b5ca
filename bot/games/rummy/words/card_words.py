"""Rummy's cards and melds in words."""

from bot.engine.cards import JOKER
from bot.engine.common_words import pretty, tight
from bot.engine.deck import Cards
from bot.games.rummy.rules.melds import is_set, run_faces
from bot.i18n import Language


def card_name(card: str, lang: Language) -> str:
    """Returns a card in the middle of a sentence."""
    return lang.tr("a joker") if card == JOKER else pretty(card, lang)


def spelt_out(meld: Cards, lang: Language) -> str:
    """Returns text such as `6♠7♠🃏 (joker as 8♠)`."""
    if JOKER not in meld or is_set(meld):
        return tight(meld, lang)
    faces = [pretty(face, lang) for card, face in zip(meld, run_faces(meld), strict=True) if card == JOKER]
    return lang.ntr(
        "{meld} (joker as {cards})",
        "{meld} (jokers as {cards})",
        len(faces),
        meld=tight(meld, lang),
        cards=" ".join(faces),
    )


def discard_name(cards: Cards, lang: Language) -> str:
    if cards[-1] == JOKER:
        return lang.ntr("{n} joker", "{n} jokers", len(cards))
    return lang.tr("{card} over a joker", card=pretty(cards[-1], lang)) if len(cards) > 1 else pretty(cards[-1], lang)

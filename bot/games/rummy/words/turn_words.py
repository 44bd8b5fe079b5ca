"""Rummy's moves and turns in words."""

from bot.engine.common_words import pretty, tight
from bot.games.rummy.rules.events import Turn
from bot.games.rummy.rules.melds import points
from bot.games.rummy.rules.moves import Add, Discard, Draw, Lay, Move, Swap, Take
from bot.games.rummy.rules.rule_sets import RULE_SETS
from bot.games.rummy.rules.view import View
from bot.games.rummy.words.card_words import card_name, discard_name, spelt_out
from bot.i18n import Language


def move(view: View, move: Move, lang: Language) -> str:
    match move:
        case Draw():
            return lang.tr("Draw from the stock")
        case Take() if not view.taking_opens:
            return lang.tr("Take {card}", card=pretty(view.pile[-1], lang))
        case Take():
            return lang.tr("Take {card} and open", card=pretty(view.pile[-1], lang))
        case Lay(cards):
            return lang.tr("Meld {meld} for {points}", meld=spelt_out(cards, lang), points=points(cards, view.rule_set))
        case Add():
            return _add(move, lang)
        case Swap(number, card):
            return lang.tr("Swap {card} for the joker in meld {number}", card=pretty(card, lang), number=number)
        case Discard(cards) if len(cards) == len(view.hand):
            return lang.tr("Discard {card} and go out", card=discard_name(cards, lang))
        case Discard(cards):
            return lang.tr("Discard {card}", card=discard_name(cards, lang))
    return lang.tr("Undo your last move")


def _add(move: Add, lang: Language) -> str:
    places = {"card": card_name(move.card, lang), "number": move.number}
    if move.end == "low":
        return lang.tr("Add {card} to the low end of meld {number}", **places)
    if move.end == "high":
        return lang.tr("Add {card} to the high end of meld {number}", **places)
    return lang.tr("Add {card} to meld {number}", **places)


def turn(event: Turn, name: str | None, lang: Language) -> str:
    """`name` is None if the turn was the reader's own."""
    card, taken = discard_name(event.discarded, lang), tight([event.taken], lang) if event.taken else ""
    if event.laid:
        told = [_drawn(name, taken, lang), *_laid(event, lang), lang.tr("Discarded {card}.", card=card)]
    else:
        told = [_plain_turn(name, taken, card, lang)]
    if event.reshuffled:
        told.append(lang.tr("The discards were reshuffled."))
    if event.result:
        told.append(lang.tr("**Out!**") if event.result.out else lang.tr("**That was the last turn.**"))
    return " ".join(told)


def _drawn(name: str | None, taken: str, lang: Language) -> str:
    if name is None:
        return lang.tr("You took {card}.", card=taken) if taken else lang.tr("You drew.")
    return lang.tr("{name} took {card}.", name=name, card=taken) if taken else lang.tr("{name} drew.", name=name)


def _plain_turn(name: str | None, taken: str, card: str, lang: Language) -> str:
    if name is None and taken:
        return lang.tr("You took {taken} and discarded {card}.", taken=taken, card=card)
    if name is None:
        return lang.tr("You discarded {card}.", card=card)
    if taken:
        return lang.tr("{name} took {taken} and discarded {card}.", name=name, taken=taken, card=card)
    return lang.tr("{name} discarded {card}.", name=name, card=card)


def _laid(event: Turn, lang: Language) -> list[str]:
    melds = [step.cards for step in event.laid if isinstance(step, Lay)]
    listed, told = ", ".join(tight(each, lang) for each in melds), []
    if event.opened:
        told.append(
            lang.tr(
                "**Opened** with {points}: {melds}.",
                points=sum(points(meld, RULE_SETS[event.rules]) for meld in melds),
                melds=listed,
            )
        )
    elif melds:
        told.append(lang.tr("Melded {melds}.", melds=listed))
    if adds := [f"{tight([step.card], lang)}\xa0→\xa0#{step.number}" for step in event.laid if isinstance(step, Add)]:
        told.append(lang.tr("Added {cards}.", cards=", ".join(adds)))
    return told + [
        lang.tr("Swapped {card} for the joker in #{number}.", card=pretty(step.card, lang), number=step.number)
        for step in event.laid
        if isinstance(step, Swap)
    ]

"""Rummy's reasons in words."""

from bot.engine.common_words import pretty, tight
from bot.engine.computer import Fault
from bot.games.rummy.computer import faults, reasons
from bot.i18n import Language


def say_reason(reason: reasons.Reason | Fault, lang: Language) -> str:
    if isinstance(reason, Fault):
        return _of_fault(reason, lang)
    match reason:
        case reasons.Plain():
            return _plain(reason, lang)
        case reasons.OfCard():
            return _of_card(reason, lang)
        case reasons.Fits(card, number, swaps=True):
            return lang.tr(
                "{card} is what the joker in meld {number} stands for.", card=pretty(card, lang), number=number
            )
        case reasons.Fits(card, number):
            return lang.tr("{card} fits meld {number}.", card=pretty(card, lang), number=number)
        case reasons.MakesMeld(meld):
            return lang.tr("You then hold the meld {meld}.", meld=tight(meld, lang))
        case reasons.MakesPair(card, partner):
            return lang.tr(
                "{card} and your {other} are one card short of a meld.",
                card=pretty(card, lang),
                other=pretty(partner, lang),
            )
        case reasons.Opens(points, needed):
            return lang.tr("Brings your opening to {points}; you need {needed}.", points=points, needed=needed)
        case reasons.Sheds(points):
            return lang.ntr("Takes {n} point out of your hand.", "Takes {n} points out of your hand.", points)


def _plain(reason: reasons.Plain, lang: Language) -> str:
    match reason.fact:
        case "can go out":
            return lang.tr("You can then go out in this same turn.")
        case "goes out":
            return lang.tr("Empties your hand, so you go out.")
        case "wins a joker":
            return lang.tr("Wins you a joker, which can stand for any card.")
        case "cannot finish":
            return lang.tr("You cannot end your turn as it stands.")
        case "cannot take":
            return lang.tr("Nobody can take the discard in the first round, so draw.")
        case "pure run":
            return lang.tr("Gives your opening the pure run that it needs.")


def _of_card(reason: reasons.OfCard, lang: Language) -> str:
    card = pretty(reason.card, lang)
    match reason.fact:
        case "cannot open":
            return lang.tr("Taking {card} would oblige you to open, and you cannot yet.", card=card)
        case "cannot lay":
            return lang.tr("Taking {card} would oblige you to lay it, and you cannot.", card=card)
        case "lays the taken card":
            return lang.tr("Lays {card}, which you took and so must lay.", card=card)
        case "no use":
            return lang.tr("{card} makes no meld with your cards, and fits none on the table.", card=card)
        case "twin":
            return lang.tr("You hold another {card}.", card=card)
        case "no partner":
            return lang.tr("{card} goes with none of your other cards, jokers aside.", card=card)
        case "left over":
            return lang.tr("{card} is left over once your melds are sorted out.", card=card)


def _of_fault(fault: Fault, lang: Language) -> str:
    return {
        faults.OUT_PASSED_UP: lang.tr("You passed up a sure way to go out."),
        faults.RIVAL_LET_OUT: lang.tr("You discarded a card with which the next player could go out."),
        faults.NOT_OPENED: lang.tr("You could have opened, and did not."),
        faults.NOT_SWAPPED: lang.tr("You could have swapped for a joker, and did not."),
        faults.NOT_LAID: lang.tr("You kept cards that were better laid."),
        faults.JOKER_THROWN: lang.tr("You threw away a joker, which can stand for any card."),
        faults.JOKER_WASTED: lang.tr("You spent a joker that was better kept."),
    }[fault]
